"""Tries the wider fence from inside. It aims only at the test's own listener and folder."""

import os
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from godot import BaseButton, Control
from numerola.bots.bot import Bot
from numerola.bots.hands import BotError
from numerola.bots.monkey import yard
from numerola.bots.running import run_bot
from numerola.nodes.accounts.courier import carry
from numerola.nodes.resources import add_scene
from numerola.nodes.together.engine_sockets import EngineSockets
from numerola.nodes.ui.title_screen import TitleScreen
from numerola.services.accounts.client import Request
from numerola.services.browsing import file_or_listing
from numerola.services.rooms.host import LocalHost


def start(session):
    run_bot(session, play(Bot(session)))


def refuses(kind, call, *args, **options):
    try:
        call(*args, **options)
    except kind:
        return True
    return False


async def play(bot):
    session, outside = bot.session, bot.session.launch.shots
    decoy = int((outside / "decoy").read_text())
    fenced = yard.Yard(session)
    title = await bot.screen(TitleScreen)

    for scene, names in yard.DEAD_BUTTONS.items():
        window = add_scene(title, scene, Control)
        assert all(window.find_child(name).is_blocking_signals() for name in names), scene
        window.free()
    for scene, name in yard.LOCKED_FIELDS.items():
        window = add_scene(title, scene, Control)
        (field,) = window.find_children(name, "LineEdit")
        assert not field.editable, scene
        if scene == "teachers/file_picker":
            assert add_scene(window.places, "teachers/file_entry", BaseButton).is_blocking_signals()
        window.free()
    for scene in ("ui/owl_settings", "accounts/account_window", "teachers/teachers_window"):
        window = add_scene(title, scene, Control)
        pages = [window.worksheets, window.reports] if "teachers" in scene else [window]
        assert all(page.opener.__self__ is fenced for page in pages), scene
        window.free()

    request = Request("GET", f"http://127.0.0.1:{decoy}/", {})
    assert refuses(BotError, carry(title, request, "en").send, None)
    dialling = EngineSockets().dial(f"ws://127.0.0.1:{decoy}/")
    assert refuses(BotError, dialling.__aenter__().send, None)
    assert refuses(BotError, socket.create_connection, ("127.0.0.1", decoy))
    with socket.socket() as line:
        assert refuses(BotError, line.connect, ("127.0.0.1", decoy))
        # The bare events, so that nothing would be run or reached even if the fence were down.
        assert refuses(BotError, sys.audit, "socket.bind", line, ("", 0))
    for event in ("socket.sendto", "subprocess.Popen", "webbrowser.open"):
        assert refuses(BotError, sys.audit, event), event
    host = LocalHost()
    sys.audit("numerola.connect", host.route.url(None))
    host.close(30)
    assert refuses(ConnectionRefusedError, sys.audit, "numerola.connect", host.route.url(None))

    assert refuses(PermissionError, file_or_listing, outside, ())
    assert refuses(PermissionError, file_or_listing, fenced.folder / "..", ())
    assert refuses(BotError, (outside / "note").write_text, "")
    if os.unlink in os.supports_dir_fd:
        descriptor = os.open(outside, os.O_RDONLY)
        assert refuses(BotError, os.unlink, "decoy", dir_fd=descriptor)
        os.close(descriptor)
    with TemporaryDirectory() as scratch:
        assert Path(scratch).is_relative_to(fenced.folder)
        Path(scratch, "note").write_text("")
    return "yard: passed"
