"""A wider fence, for the windows that lead outside. They reach only what the monkey has started.

No address or path can be typed, and nothing opens a browser. Behind that, Python refuses any
connection but to the monkey's own listeners, and any folder but its own.
"""

from __future__ import annotations

import socket
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from weakref import ref

from godot import BaseButton, Error, LineEdit, Node
from numerola.bots.hands import BotError
from numerola.bots.monkey import fence
from numerola.nodes.accounts.account_window import AccountWindow
from numerola.nodes.app.session import Session
from numerola.nodes.teachers.page import Page
from numerola.nodes.ui.owl_settings import OwlSettings
from numerola.rules.rooms.codes import LETTERS
from numerola.services.rooms.routes import LOOPBACK, port_of

DEAD_BUTTONS = {
    "together/door": ("Network",),  # It listens on every interface.
    "ui/owl_settings": ("SuggestAddress",),  # It suggests the ports of real servers.
    "ui/title_screen": ("Quit",),
}
LOCKED_FIELDS = {
    "accounts/account_window": "Address",
    "teachers/file_picker": "Field",
    "together/door": "Address",
    "ui/owl_settings": "Address",
}

_ROOM_PORTS = frozenset(map(port_of, LETTERS))


class Yard:
    def __init__(self, session: Session) -> None:
        """Fence in the rest of this process, whose `bot_server` must be its own, on loopback."""
        self.folder = fence.own_folder(session)
        self.server = session.launch.bot_server or ""
        self.opened: list[str] = []
        """What would have gone to a browser."""
        url = urlsplit(self.server)
        if url.hostname != LOOPBACK or not url.port:
            raise BotError("the monkey needs a server of its own on loopback")
        self._server_port = url.port
        self._bound: list[ref[socket.socket]] = []
        (scratch := self.folder / ".scratch").mkdir()
        tempfile.tempdir = str(scratch)
        sys.addaudithook(self._audit)
        fence.deaden(session.get_tree(), DEAD_BUTTONS)
        session.get_tree().node_added.connect(self._tame)

    def _tame(self, node: Node) -> None:
        if isinstance(node, AccountWindow | OwlSettings | Page):
            node.opener = self._open
        elif isinstance(node, LineEdit) and node.name == LOCKED_FIELDS.get(fence.scene_of(node)):
            node.editable = False
        elif isinstance(node, BaseButton):
            row = node.get_parent()
            if row.name == "Places" and fence.scene_of(row) == "teachers/file_picker":
                node.set_block_signals(True)

    def _open(self, uri: str) -> Error:
        self.opened.append(uri)
        return Error.OK

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        match event:
            case "socket.__new__":
                pass
            case "socket.bind" if args[1][0] == LOOPBACK:
                self._bound.append(ref(args[0]))
            case "socket.connect":
                self._allow(args[1][0], args[1][1])
            case "socket.getaddrinfo":
                self._allow(args[0], args[1])
            case "numerola.connect":
                url = urlsplit(args[0])
                self._allow(url.hostname, url.port)
            case "numerola.browse" if not Path(args[0]).is_relative_to(self.folder):
                raise PermissionError(f"{args[0]} is outside the monkey's folder")
            case _:
                fence.audit(self.folder, event, args)

    def _allow(self, host: object, port: object) -> None:
        if host == LOOPBACK and (port == self._server_port or self._listens_at(port)):
            return
        if host == LOOPBACK and port in _ROOM_PORTS:
            # A random code may name the port of somebody's real game, so it is never dialled.
            raise ConnectionRefusedError("the monkey has no room there")
        raise BotError(f"the fence refuses a connection to {host}, port {port}")

    def _listens_at(self, port: object) -> bool:
        for listener in filter(None, (each() for each in self._bound)):
            with suppress(OSError):  # It has been closed.
                if listener.getsockname() == (LOOPBACK, port):
                    return True
        return False
