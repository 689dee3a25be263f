"""The field seen from above: grass, soil, fence and crop, and the farmyard around it."""

from __future__ import annotations

import numpy as np
from numpy.random import RandomState

from numerola.tools.art.canvas import Picture, drawn, outlined, sheet, stamp
from numerola.tools.art.interface.shapes import Area, emboss, faded, rim, shifted
from numerola.tools.art.palette import FLAME, INK, LEAF, PAPER, RED, ROSE, WATER, WHITE, WOOD
from numerola.tools.art.sprite_frames import Animation
from numerola.tools.art.world import farm
from numerola.tools.art.world.foliage import bush_rows, tree_rows

_TILE = 28
_PLANTS = ("oak 2", "apple 0", "birch 1", "cherry 0", "bush 2", "rose bush 0")


def pictures() -> dict[str, Picture]:
    plants = {tile.label: tile.frames[0] for row in tree_rows() + bush_rows() for tile in row}
    things = (farm.scarecrow, farm.haystack, farm.sunflowers, farm.beehive, farm.cart)
    return {
        "grass": _grass(),
        "soil": sheet([[_soil(seed) for seed in range(4)]]),
        "crop": sheet([[_crop(stage) for stage in range(4)]]),
        "fence_across": _fence_across(),
        "fence_down": _fence_down(),
        "way_count": _way("count"),
        "way_split": _way("split"),
        "way_subtract": _way("subtract"),
        **{label.split()[0]: plants[label] for label in _PLANTS},
        **{thing.__name__: thing().render().picture for thing in things},
    }


def animals() -> dict[str, Animation]:
    hen = [farm.hen(pecking).render().picture for pecking in (False, False, True, False, True)]
    sheep = [farm.sheep(grazing).render().picture for grazing in (False, True)]
    return {"hen": Animation("idle", hen, 2, True), "sheep": Animation("idle", sheep, 4.4, True)}


def _grass() -> Picture:
    """A meadow that joins up with itself on every side."""
    area, chance = Area(256, 256), RandomState(3)
    picture = area.blank()
    waves = ((1, 2), (2, -1), (3, 1), (-2, 3), (5, -3), (2, 7))
    swell = sum(
        np.sin(2 * np.pi * ((a * area.x + b * area.y) / 256 + chance.rand())) for a, b in waves
    )
    picture[:] = LEAF[3]
    picture[swell + area.dither() > 2.6] = LEAF[4]
    tuft = "a...a\n.a.a.\n.aaa."
    for tone in (LEAF[2], LEAF[2], LEAF[4]):
        for x, y in chance.randint(0, 250, (50, 2)):
            stamp(picture, drawn(tuft, {"a": tone}), x, y)
    for petal in (WHITE, ROSE[2], WATER[4]):
        flower = drawn(".p.\npyp\n.p.\n.s.", {"p": petal, "y": FLAME[1], "s": LEAF[1]})
        for x, y in chance.randint(0, 250, (9, 2)):
            stamp(picture, flower, x, y)
    return picture


def _soil(seed: int) -> Picture:
    """A raised bed with a ditch around it, so that the tiles are easy to count."""
    area, chance = Area(_TILE, _TILE), RandomState(seed)
    picture = area.blank()
    picture[:] = WOOD[0]
    bed = area.rounded(4) & area.box(1, 1, _TILE - 2, _TILE - 2)
    emboss(picture, bed, WOOD[1:4])
    for y in (7, 13, 19):
        furrow = area.box(4, y, _TILE - 8, 1) & (chance.rand(_TILE, _TILE) < 0.8)
        picture[furrow] = WOOD[1]
        picture[shifted(furrow, 0, 2) & (chance.rand(_TILE, _TILE) < 0.35)] = WOOD[3]
    return picture


def _crop(stage: int) -> Picture:
    """A turnip, from two seed leaves to ripe."""
    area = Area(_TILE, _TILE)
    picture, size = area.blank(), (2.2, 3.2, 4.2, 4.6)[stage]
    ground = 20 if stage < 3 else 15
    leaves = ((-1.1, 1.2), (1.1, 1.2), (0, 2.1))[: 2 if stage < 2 else 3]
    for across, up in reversed(leaves):
        x, y = 14 + across * size, ground - up * size
        emboss(picture, area.disc(x, y, size, 1.4 if across else 1), LEAF[3:6])
        picture[area.line((14, ground), (x, y))] = LEAF[2]
    if stage == 3:
        root = area.disc(14, 19, 6, 1.25)
        emboss(picture, root, PAPER)
        emboss(picture, root & (area.y < 19), ROSE)
    picture = outlined(picture, LEAF[0])
    picture[area.disc(15, 23, 3 + 2 * stage, 3) & (picture[..., 3] == 0)] = faded(INK, 70)
    return picture


def _fence_across() -> Picture:
    area = Area(_TILE + 6, 14)
    picture = area.blank()
    for y in (4, 8):
        picture[area.box(3, y, _TILE, 2)], picture[area.box(3, y, _TILE, 1)] = PAPER[0], WHITE
    for x in (1, _TILE + 1):
        emboss(picture, area.box(x, 1, 4, 12), PAPER)
    return outlined(picture, WOOD[0])


def _fence_down() -> Picture:
    area = Area(6, _TILE + 14)
    picture = area.blank()
    picture[area.box(2, 6, 2, _TILE)] = PAPER[0]
    for y in (1, _TILE + 1):
        emboss(picture, area.box(1, y, 4, 12), PAPER)
    return outlined(picture, WOOD[0])


def _way(name: str) -> Picture:
    """A small L that shows a way of measuring."""
    area = Area(32, 32)
    picture = area.blank()
    top, bottom, corner = area.box(1, 1, 15, 15), area.box(1, 16, 30, 15), area.box(17, 1, 14, 14)
    picture[top | bottom] = FLAME[2]
    if name == "count":
        lines = (area.x.astype(int) % 15 == 0) | (area.y.astype(int) % 15 == 0)
        picture[(top | bottom) & lines] = WOOD[3]
        for x, y in ((8, 8), (8, 23), (23, 23)):
            tick = area.line((x - 4, y), (x - 1, y + 3), (x + 3, y - 3))
            picture[tick | shifted(tick, 0, -1)] = LEAF[1]
    if name == "split":
        picture[top], picture[bottom], picture[area.box(1, 15, 15, 2)] = WATER[3], LEAF[4], INK
    picture = outlined(picture)
    if name == "subtract":
        picture[rim(corner) & ((area.x + area.y) % 4 < 2)] = WHITE
        picture[area.box(20, 7, 8, 3)] = RED[2]
    return picture
