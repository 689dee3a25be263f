"""The map's frame and coastline, and the noise that all its layers use.

Points are given in the 640×360 that every screen shows. The picture reaches `MARGIN` beyond that.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.interface.shapes import Area, Field, Point, shifted
from numerola.tools.art.voxel import speckle

MARGIN = (100, 60)
CHART = Area(640 + 2 * MARGIN[0], 360 + 2 * MARGIN[1])
X, Y = CHART.x - MARGIN[0], CHART.y - MARGIN[1]
CLIFF_HEIGHT = 7

# fmt: off
_MAINLAND = (
    (30, 96), (44, 58), (84, 38), (138, 44), (164, 62), (184, 34), (232, 18), (284, 26), (316, 10),
    (380, 6), (436, 20), (462, 50), (440, 82), (470, 96), (498, 122), (490, 152), (446, 166),
    (404, 156), (378, 172), (384, 204), (392, 232), (356, 250), (306, 244), (268, 238), (232, 250),
    (196, 246), (160, 256), (108, 250), (62, 236), (48, 208), (72, 184), (98, 168), (84, 148),
    (44, 134),
)
_ISLANDS = (
    (462, 228, 50), (430, 244, 20), (574, 62, 44), (590, 146, 42), (576, 228, 42),
    (18, 176, 13), (-46, 110, 28), (-24, 128, 14), (-52, 250, 16),
    (552, 76, 22), (616, 132, 22), (604, 238, 24), (24, 26, 12),
    (150, 340, 30), (188, 352, 14), (470, 336, 20), (120, -24, 24), (530, -22, 18), (690, 200, 26),
)
# fmt: on


def noise(wavelength: float, seed: int, squash: float = 1.6) -> Field:
    """Smooth hills between -1 and 1, foreshortened as the ground is."""
    x, y = CHART.x / wavelength, CHART.y * squash / wavelength
    across, down = (part**2 * (3 - 2 * part) for part in (x % 1, y % 1))
    top, bottom = (
        speckle(x, row, seed) * (1 - across) + speckle(x + 1, row, seed) * across
        for row in (y, y + 1)
    )
    hills: Field = (top * (1 - down) + bottom * down) * 2 - 1
    return hills


def blurred(mask: Mask, reach: int) -> Field:
    """The share of each pixel's surroundings that lies in the mask."""
    field = mask.astype(np.float64)
    for axis in (0, 1, 0, 1):
        rolled = (np.roll(field, step, axis) for step in range(-reach, reach + 1))
        field = sum(rolled, np.zeros_like(field)) / (2 * reach + 1)
    return field


def on_chart(*points: Point) -> list[Point]:
    return [(x + MARGIN[0], y + MARGIN[1]) for x, y in points]


def oval(x: float, y: float, radius: float) -> Mask:
    return CHART.disc(x + MARGIN[0], y + MARGIN[1], radius, squash=1.7)


def ragged(mask: Mask, seed: int, reach: int = 6) -> Mask:
    """Give a plain shape the edge of something that grew."""
    return blurred(mask, reach) + noise(17, seed) * 0.24 + noise(6, seed + 1) * 0.1 > 0.5


def paint_bands(picture: Picture, mask: Mask, height: Field, tones: Picture) -> None:
    """Colour a mask by a field from 0 to 1, in flat bands with dithered seams."""
    steps = height * len(tones) + (CHART.dither() - 0.5) * 0.3
    picture[mask] = tones[np.clip(steps.astype(int), 0, len(tones) - 1)][mask]


@cache
def plateau() -> Mask:
    """The top of the land."""
    outline = CHART.polygon(on_chart(*_MAINLAND))
    for island in _ISLANDS:
        outline |= oval(*island)
    return ragged(outline, 1, reach=4)


@cache
def cliffs() -> Mask:
    """The rock that shows under the land's southern edges."""
    drop = np.logical_or.reduce([shifted(plateau(), 0, down + 1) for down in range(CLIFF_HEIGHT)])
    return np.asarray(drop & ~plateau())
