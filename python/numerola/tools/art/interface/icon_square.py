"""The 24×24 square on which large icons are drawn, and the strokes that they share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from numerola.tools.art.canvas import Mask, Picture, outlined, stamp
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.interface.shapes import Area, emboss, filled
from numerola.tools.art.palette import FLAME, Colour

Drawing: TypeAlias = Callable[[Picture], None]

AREA = Area(24, 24)
X, Y = AREA.x, AREA.y
GOLD = FLAME


def twinkle(x: int, y: int, size: int = 1) -> Mask:
    return AREA.line((x - size, y), (x + size, y)) | AREA.line((x, y - size), (x, y + size))


def lay(picture: Picture, mask: Mask, tones: Sequence[Colour]) -> None:
    """Emboss a shape with an outline of its own, which parts it from what lies under it."""
    piece = AREA.blank()
    emboss(piece, mask, tones)
    stamp(picture, outlined(piece), 0, 0)


def write(picture: Picture, text: str, x: int, y: int, colour: Colour) -> None:
    stamp(picture, filled(written(text), colour), x, y)
