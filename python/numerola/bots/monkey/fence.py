"""Keeps the monkey from everything outside the game: programs, the network and other files.

The buttons that lead out do nothing. Should one be missed, its window cannot be made; and should
that be missed too, Python refuses the call. The last two fail the run.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from godot import BaseButton, Node, SceneTree
from numerola.bots.hands import BotError
from numerola.nodes.app.session import Session
from numerola.nodes.resources import bar_scenes

BARRED_SCENES = (
    "accounts/",
    "teachers/file_picker",
    "teachers/teachers_window",
    "together/lobby",
    "ui/grown_ups_gate",
    "ui/owl_settings",
)
DEAD_BUTTONS = {
    "devlandia/hud/start_menu": ("Lobby", "Leaderboards", "Account"),
    "teahouse/set_up_card": ("Together",),
    "ui/pause_menu": ("ExportProgress",),
    "ui/settings_window": ("Owl",),
    "ui/title_screen": ("ExportProgress", "Teachers", "Quit"),
}

_REFUSED_CALLS = (
    "numerola.connect",
    "os.exec",
    "os.fork",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "socket.",
    "subprocess.",
    "webbrowser.",
)
_CHANGED_PATHS = {
    **dict.fromkeys(("os.chmod", "os.chown", "os.truncate", "os.utime"), 1),
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir"), 1),
    **dict.fromkeys(("os.link", "os.rename", "os.symlink"), 2),
}
"""How many of each audit event's first arguments are paths."""
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_NO_DESCRIPTOR = -1


def put_up(session: Session) -> None:
    """Fence in the rest of this process. Raises `BotError` if it was not started for a monkey."""
    sys.addaudithook(partial(audit, own_folder(session)))
    bar_scenes(*BARRED_SCENES)
    deaden(session.get_tree(), DEAD_BUTTONS)


def own_folder(session: Session) -> Path:
    """Claim the one place to write in. Raises `BotError` in a process that is not a monkey's."""
    folder = session.launch.data_dir
    if os.environ.get("PATH") or folder is None or any(folder.iterdir()):
        raise BotError("the monkey needs an empty PATH and an empty data folder")
    sys.dont_write_bytecode = True
    return folder.resolve()


def deaden(tree: SceneTree, buttons: Mapping[str, tuple[str, ...]]) -> None:
    """Make these buttons, named by their scenes, do nothing from now on."""

    def meet(node: Node) -> None:
        if isinstance(node, BaseButton) and node.name in buttons.get(scene_of(node), ()):
            node.set_block_signals(True)

    tree.node_added.connect(meet)
    for button in tree.root.find_children("*", "BaseButton", True, False):
        meet(button)


def scene_of(node: Node) -> str:
    """Name the scene that holds a node, as `add_scene` would."""
    path = node.owner.scene_file_path if node.owner else ""
    return path.removeprefix("res://scenes/").removesuffix(".tscn")


def audit(folder: Path, event: str, args: tuple[Any, ...]) -> None:
    """Raise `BotError` at a program, the network or a change outside `folder`."""
    if event.startswith(_REFUSED_CALLS):
        raise BotError(f"the fence refuses {event}")
    if event in ("os.remove", "os.rmdir") and args[1] != _NO_DESCRIPTOR:
        args = (_folder_behind(args[1], folder) / os.fsdecode(args[0]),)
    count = 1 if event == "open" and args[2] & _WRITING else _CHANGED_PATHS.get(event, 0)
    for path in args[:count]:
        if not (isinstance(path, int) or Path(os.fsdecode(path)).resolve().is_relative_to(folder)):
            raise BotError(f"the fence refuses {event} on {path}")


def _folder_behind(descriptor: int, folder: Path) -> Path:
    """`rmtree` names what it removes from an open folder."""
    opened = os.fstat(descriptor)
    for path, _, _ in os.walk(folder):
        with suppress(FileNotFoundError):
            if os.path.samestat(opened, Path(path).stat()):
                return Path(path)
    raise BotError("the fence refuses a removal from another folder")
