"""Turns a drawing that depends on time into an effect's animation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.shapes import Area
from numerola.tools.art.sprite_frames import Animation

#: Draws one frame, at a time from 0 to 1.
Frame: TypeAlias = Callable[[Picture, float], None]


def played(area: Area, draw: Frame, count: int, seconds: float, loop: bool = False) -> Animation:
    frames = [area.blank() for _ in range(count)]
    for index, picture in enumerate(frames):
        draw(picture, index / count)
    return Animation("default", frames, seconds, loop)
