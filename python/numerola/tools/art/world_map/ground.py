"""The bare land: each region's colours, the cliffs, the glacier, the river and the fields."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, grown
from numerola.tools.art.interface.shapes import Point, shifted
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
    Ramp,
)
from numerola.tools.art.voxel import speckle
from numerola.tools.art.world_map.chart import (
    CHART,
    X,
    Y,
    blurred,
    cliffs,
    noise,
    on_chart,
    oval,
    paint_bands,
    plateau,
    ragged,
)

# Each is an oval, and its tones from hollow to hilltop. Later ones lie over earlier ones.
_REGIONS: tuple[tuple[tuple[int, int, int], Ramp], ...] = (
    ((90, 88, 92), (LEAF[0], TEAL[0], TEAL[0], TEAL[1])),
    ((100, 98, 46), (VIOLET[1], ROSE[0], ROSE[0])),
    ((230, 50, 76), (NIGHT[2], STONE[0], OLIVE[0], OLIVE[0])),
    ((356, 226, 62), (OLIVE[1], OLIVE[2], OLIVE[2], PAPER[0])),
    ((462, 132, 54), (OLIVE[1], LEAF[4], LEAF[4], LEAF[5])),
    ((378, 54, 112), (STONE[0], STONE[1], STONE[1], STONE[2])),
    ((378, 48, 98), (WATER[4], WHITE, WHITE)),
    ((456, 234, 66), (PAPER[0], PAPER[1], PAPER[1])),
    ((462, 226, 42), (LEAF[3], LEAF[4], LEAF[5])),
    ((600, 58, 84), (NIGHT[2], TEAL[0], STONE[0])),
    ((610, 144, 80), (NIGHT[2], STONE[0], STONE[1])),
    ((600, 232, 78), (WOOD[1], STONE[0], OLIVE[0])),
)
_MEADOW = (LEAF[2], LEAF[3], LEAF[3], LEAF[4], LEAF[4])
_RIVER = (
    (322, 104),
    (306, 116),
    (304, 132),
    (288, 150),
    (290, 176),
    (274, 196),
    (280, 216),
    (268, 252),
)
_FIELDS = (
    ((80, 200), FLAME[1]),
    ((66, 212), LEAF[5]),
    ((198, 237), FLAME[1]),
    ((230, 236), WOOD[3]),
)


def ground() -> Picture:
    picture, top = CHART.blank(), plateau()
    relief = 0.5 + noise(34, 11) * 0.36 + noise(9, 12) * 0.16
    paint_bands(picture, top, relief, np.array(_MEADOW, np.uint8))
    tufts = top & (speckle(CHART.x, CHART.y, 3) < 0.012)
    picture[top & (tufts | shifted(tufts, 2, 0) | shifted(tufts, 1, 1))] = LEAF[2]
    for flower, colour in enumerate((WHITE, FLAME[2], ROSE[2])):
        picture[top & (speckle(X, Y, flower) < 0.04) & (noise(20, 20 + flower) > 0.6)] = colour
    for seed, (bounds, tones) in enumerate(_REGIONS):
        region = blurred(ragged(oval(*bounds), 30 + seed), 2) > CHART.dither()
        paint_bands(picture, top & region, relief, np.array(tones, np.uint8))
    for corner, crop in _FIELDS:
        _field(picture, corner, crop)
    _glacier(picture)
    _cliffs(picture)
    _river(picture)
    _bridge(picture, 277, 221)
    return picture


def fresh_water() -> Mask:
    stream = blurred(CHART.line(*on_chart(*_RIVER)), 2) + noise(8, 3) * 0.03 > 0.07
    return stream | ragged(oval(290, 156, 21), 9, reach=3)


def farmland() -> Mask:
    plots: Mask = np.logical_or.reduce([_plot(corner) for corner, _ in _FIELDS])
    return plots


def _plot(corner: Point) -> Mask:
    x, y = corner
    return CHART.polygon(on_chart((x, y - 8), (x + 18, y + 1), (x + 4, y + 8), (x - 14, y - 1)))


def _field(picture: Picture, corner: Point, crop: Colour) -> None:
    plot = _plot(corner) & plateau()
    picture[grown(plot) & plateau()] = WOOD[1]
    picture[plot] = WOOD[2]
    picture[plot & ((Y * 2 - X) % 6 < 4)] = crop


def _glacier(picture: Picture) -> None:
    tongue = on_chart((330, 62), (352, 78), (346, 96), (330, 110), (312, 106), (316, 84))
    ice = ragged(CHART.polygon(tongue), 4, reach=2)
    picture[shifted(ice, 0, 3)] = WATER[2]
    picture[shifted(ice, 0, 3) & (X % 3 < 1)] = WATER[3]
    picture[ice] = WATER[4]
    crevasses = ice & ((Y + noise(7, 2) * 2 + (X - 328) ** 2 / 70) % 6 < 1)
    picture[crevasses] = WATER[3]
    picture[shifted(crevasses, 0, 1) & ice] = WHITE


def _cliffs(picture: Picture) -> None:
    top, rock = plateau(), cliffs()
    facets = 0.55 + noise(3, 14, squash=0.25) * 0.4
    facets += 0.3 * ~shifted(top | rock, 3, 0) - 0.3 * ~shifted(top | rock, -2, -2)
    cold = (X > 520) | ((X > 170) & (Y < 100))
    paint_bands(picture, rock & ~cold, facets, np.array(WOOD[1:], np.uint8))
    paint_bands(picture, rock & cold, facets, np.array((NIGHT[2], *STONE[:3]), np.uint8))
    lip = rock & shifted(top, 0, 1)
    picture[lip] = WOOD[0]
    picture[rock & ~shifted(top | rock, 0, -1)] = NIGHT[1]
    picture[top & ~(shifted(top, 0, 1) & shifted(top, 1, 0) & shifted(top, -1, 0))] = LEAF[0]


def _river(picture: Picture) -> None:
    water = fresh_water() & plateau() & (Y > 108)
    picture[grown(water) & plateau() & (Y > 110)] = LEAF[1]
    picture[water] = WATER[3]
    picture[water & ~shifted(water, 1, 2)] = WATER[2]
    picture[water & (noise(4, 9, squash=4) > 0.62)] = WATER[4]
    falls = fresh_water() & cliffs()
    picture[falls] = WATER[4]
    picture[falls & (X % 2 < 1)] = WHITE


def _bridge(picture: Picture, x: int, y: int) -> None:
    across, down = abs(X - x), Y - y - (X - x) ** 2 / 60
    deck = (across < 11) & (abs(down + 1) < 4)
    picture[grown(deck | shifted(deck, 0, 1))] = WOOD[0]
    picture[deck] = WOOD[2]
    picture[deck & (X % 3 < 2)] = WOOD[3]
