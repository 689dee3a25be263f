"""The woods and mountains that stand between the landmarks."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, outlined, stamp
from numerola.tools.art.interface.shapes import Area, Field, shifted, shrunk
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.world_map.chart import CHART, MARGIN, blurred, on_chart, oval, plateau
from numerola.tools.art.world_map.ground import farmland, fresh_water

_Standing = tuple[int, int, Picture]
"""The foot of a thing on the chart, and its picture."""

_GREEN, _PINE = (*LEAF[:1], *LEAF[2:5]), LEAF[:4]
_DUSK, _AUTUMN = (INK, *VIOLET[1:]), (WOOD[0], RED[1], *FLAME[:2])
_BLOSSOM, _LAGOON = (*ROSE, WHITE), (LEAF[0], *TEAL)
_GLOOM, _FROST = (INK, NIGHT[1], NIGHT[2], STONE[1]), (WATER[0], TEAL[0], TEAL[1], WHITE)

# An oval, how many trees try to grow in it, whether they are spruces, and their colours.
_WOODS: tuple[tuple[tuple[int, int, int], int, bool, tuple[Ramp, ...]], ...] = (
    ((92, 90, 92), 420, False, (_DUSK, _DUSK, _DUSK, _LAGOON, (INK, *ROSE), _AUTUMN)),
    ((230, 50, 74), 70, True, (_GLOOM,)),
    ((180, 130, 44), 90, True, (_PINE,)),
    ((250, 146, 62), 36, False, (_BLOSSOM,)),
    ((232, 196, 36), 36, False, (_GREEN, _GREEN, _AUTUMN)),
    ((382, 136, 36), 50, True, (_PINE,)),
    ((268, 102, 36), 40, True, (_PINE,)),
    ((400, 86, 66), 36, True, (_FROST,)),
    ((100, 236, 34), 14, False, (_GREEN,)),
    ((462, 226, 52), 40, False, (_LAGOON, _GREEN)),
    ((260, 180, 260), 60, False, (_GREEN,)),
    ((-40, 116, 34), 20, True, (_PINE,)),
    ((156, 342, 40), 20, False, (_GREEN, _AUTUMN)),
    ((470, 336, 20), 8, False, (_LAGOON,)),
    ((120, -24, 24), 10, True, (_PINE,)),
    ((18, 176, 8), 4, False, (_GREEN,)),
    ((-52, 250, 12), 4, False, (_GREEN,)),
)
# The foot and the height.
_PEAKS = (
    (322, 36, 30), (352, 32, 36), (392, 34, 40), (424, 46, 32), (304, 58, 26), (332, 60, 28),
    (408, 62, 26), (440, 60, 18), (298, 82, 18), (420, 84, 16), (530, -18, 18),
)  # fmt: skip
# Room for the markers and the road of scenes/ui/world_map.tscn.
_CLEARINGS = (
    (152, 208, 54), (112, 226, 28), (100, 102, 42), (114, 76, 28), (346, 224, 50),
    (366, 86, 36), (232, 68, 42), (462, 236, 38),
    (240, 156, 34), (452, 138, 42),
)  # fmt: skip
_ROADS = (
    ((128, 190), (138, 156), (112, 130)),
    ((186, 220), (250, 226), (314, 228)),
    ((326, 200), (336, 154), (362, 116)),
)


def paint_scenery(picture: Picture) -> None:
    things = [*_trees(), *((x + MARGIN[0], y + MARGIN[1], _peak(h, x)) for x, y, h in _PEAKS)]
    shade = np.zeros(picture.shape[:2], bool)
    for x, y, thing in things:
        shade[y - 2 : y + 1, x - 1 : x + thing.shape[1] // 2 + 2] = True
    shade &= plateau()
    picture[shade, :3] = picture[shade, :3] * 0.7 + np.array(WATER[0][:3]) * 0.2
    for x, y, thing in sorted(things, key=lambda thing: thing[1]):
        stamp(picture, thing, x - thing.shape[1] // 2, y - len(thing) + 1)


def _soil() -> Mask:
    taken = blurred(fresh_water() | farmland(), 2) > 0.02
    for clearing in _CLEARINGS:
        taken |= oval(*clearing)
    for road in _ROADS:
        taken |= blurred(CHART.line(*on_chart(*road)), 5) > 0.012
    return shrunk(plateau(), 3) & ~taken


def _trees() -> Iterator[_Standing]:
    random, soil = Random(5), _soil()
    for bounds, count, spruces, colours in _WOODS:
        rows, columns = np.nonzero(oval(*bounds))
        for _ in range(count):
            spot = random.randrange(len(rows))
            x, y = int(columns[spot]), int(rows[spot])
            if soil[y, x]:
                soil[y - 3 : y + 4, x - 5 : x + 6] = False
                grow = _spruce if spruces else _broadleaf
                yield x, y, grow(random.choice(colours), random)


def _broadleaf(tones: Ramp, random: Random) -> Picture:
    edge, dark, middle, light = tones
    area, radius = Area(15, 16), random.uniform(3.6, 4.8)
    tree, y = area.blank(), 11.5 - radius
    tree[10:15, 7] = WOOD[1]
    crown = area.disc(7.5, y, radius) | area.disc(4.5, y + 2, 3) | area.disc(10.5, y + 2, 3)
    tree[crown] = dark
    tree[crown & area.disc(6, y - 1, radius)] = middle
    tree[crown & area.disc(5.5, y - 2, radius / 2.2)] = light
    tree[int(y) + random.randint(0, 2), random.randint(7, 9)] = light
    return outlined(tree, edge)


def _spruce(tones: Ramp, random: Random) -> Picture:
    edge, dark, middle, light = tones
    area, height = Area(13, 18), random.randint(10, 14)
    tree, below = area.blank(), area.y - (15 - height)
    tree[14:17, 6] = WOOD[1]
    boughs = (below > 0) & (area.y < 15) & (abs(area.x - 6.5) < below * 0.24 + below % 4 * 0.5)
    tree[boughs] = dark
    tree[boughs & (area.x < 7)] = middle
    tree[boughs & (area.x < 7) & ~shifted(boughs, 0, 1)] = light
    return outlined(tree, edge)


def _peak(height: int, seed: int) -> Picture:
    random, area = Random(seed), Area(2 * height + 6, height + 6)

    def wobble(size: float) -> list[float]:
        return [random.uniform(-size, size) for _ in range(height // 4 + 3)]

    def down_the_slope(knots: list[float]) -> Field:
        return np.interp(area.y / 4, range(len(knots)), knots)

    across, below = area.x - area.width / 2, area.y - 1
    rock = (abs(across + down_the_slope(wobble(1.6))) < below * 0.9) & (below > 0)
    rock &= below < height + 3 - abs(across) / 5
    lit = across < down_the_slope(wobble(3)) * below / height * 1.6 + below * 0.12
    gully = abs(abs(across) - below * 0.5 + down_the_slope(wobble(2))) < below / 16
    snow = below < height * 0.42 + abs(area.x % 7 - 3.5) * 1.6
    peak = area.blank()
    peak[rock], peak[rock & gully] = STONE[0], NIGHT[2]
    peak[rock & lit], peak[rock & lit & gully] = STONE[2], STONE[1]
    peak[rock & snow], peak[rock & snow & lit] = WATER[3], WHITE
    edged = outlined(peak, NIGHT[2])
    edged[~rock & (below > height * 0.8)] = 0
    return edged
