"""Saves one picture of each distinct screen that a bot meets."""

from __future__ import annotations

from pathlib import Path

from godot import Error, RenderingServer
from numerola.bots.hands import BotError, Hands
from numerola.nodes.app.thrift import thrift_of

_EASING_FRAMES = 24


class Album:
    def __init__(self, hands: Hands, folder: Path | None) -> None:
        self._hands, self._folder = hands, folder
        self._taken: set[str] = set()
        # Drawing is the slow part without a GPU, so only photographed frames are drawn.
        RenderingServer.render_loop_enabled = False

    async def shoot(self, name: str, after_frames: int = _EASING_FRAMES) -> None:
        """Take a picture, unless one has that name. The wait is the same without a folder."""
        if name in self._taken:
            return
        self._taken.add(name)
        await self._hands.wait(after_frames)
        if self._folder is None:
            return
        path = self._folder / f"{len(self._taken):02}-{name}.png"
        if thrift_of(self._hands.tree.root).photograph().save_png(str(path)) != Error.OK:
            raise BotError(f"cannot write {path}")
