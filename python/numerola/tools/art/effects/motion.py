"""What the effects share: timing, things that fly outward, twinkles and signs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, outlined, stamp
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.interface.shapes import Area, Point, faded, filled
from numerola.tools.art.palette import VIOLET, WHITE, Colour


@dataclass(frozen=True)
class Shard:
    """One of the pieces that an effect throws out. Speed and size are shares of the greatest."""

    angle: float
    speed: float
    size: float

    def at(self, x: float, y: float, reach: float, squash: float = 1) -> Point:
        far = reach * self.speed
        return x + cos(self.angle) * far, y + sin(self.angle) * far / squash


def shards(count: int, seed: int) -> list[Shard]:
    """Pieces spread all round, unevenly enough to look thrown."""
    random = Random(seed)
    return [
        Shard(
            (index + random.uniform(0, 0.6)) * tau / count,
            random.uniform(0.7, 1),
            random.uniform(0.65, 1),
        )
        for index in range(count)
    ]


def eased(time: float) -> float:
    """Fast at first and slow at the end, from 0 to 1."""
    return 1 - (1 - time) ** 2


def cooled(tones: Sequence[Colour], time: float) -> Colour:
    """The tone that something has reached, from the first at time 0 to the last at time 1."""
    return tones[min(int(time * len(tones)), len(tones) - 1)]


def puff(area: Area, x: float, y: float, radius: float, decay: float) -> Mask:
    """A ball of smoke that shrinks and thins out as `decay` goes from 0 to 1."""
    return area.disc(x, y, radius * (1 - 0.7 * decay)) & (
        area.dither() > (0.5 if decay > 0.8 else 0)
    )


def twinkle(picture: Picture, x: float, y: float, size: int, colour: Colour) -> None:
    area, x, y = Area(picture.shape[1], len(picture)), round(x), round(y)
    picture[area.line((x - size, y), (x + size, y)) | area.line((x, y - size), (x, y + size))] = (
        colour
    )
    if size > 2:
        picture[area.box(x - 1, y - 1, 3, 3)] = colour
        twinkle(picture, x, y, 1, WHITE)
    elif size:
        picture[area.box(x, y, 1, 1)] = WHITE


def sign(picture: Picture, text: str, x: float, y: float, colour: Colour) -> None:
    glyph = outlined(filled(np.pad(written(text), 1), colour), faded(VIOLET[0], 200))
    stamp(picture, glyph, round(x - glyph.shape[1] / 2), round(y - len(glyph) / 2))
