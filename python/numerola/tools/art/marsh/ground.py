"""The marsh's firm footing: sedge, moss and mud, the banks of hummocks, and boardwalks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from numerola.rules.isometry import LEVEL_HEIGHT, TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Picture, blank, drawn, stamp
from numerola.tools.art.palette import LEAF, NIGHT, OLIVE, WOOD
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world import cliffs
from numerola.tools.art.world.tiles import (
    COLUMN,
    DIAMOND,
    FLOOR,
    ROW,
    TileArt,
    U,
    V,
    blend,
    on_diamond,
    ripple,
)

TERRAINS = {"sedge": OLIVE[1], "moss": LEAF[2], "mud": WOOD[2]}
# The marks that each kind is strewn with, and their light and dark colours.
_MARKS = {
    "sedge": (
        ("l.l\nd.d\n.d.", "l..\nd.l\n.dd", ".l\nld", "ll", "l.l.l\n.ddd."),
        OLIVE[2],
        OLIVE[0],
    ),
    "moss": ((".ll.\nl..l\n.dd.", "ll\n.d", "l.l", ".l.\nldl"), LEAF[3], LEAF[1]),
    "mud": (("lll.\n.ddd", "dd", "ll", "dd..\n..dd"), WOOD[3], WOOD[1]),
}
_CUSHIONS = (
    "..ddd..\n.ddccc.\ndccccbb\ncccbbbb\n.bbbbba\n..a.aa.",
    "d..d...\n.d.c.d.\n.cdcdc.\nbcccccb\n.bbbbb.",
    "\n.......\n.ddc...\ndcccdc.\ncbbcccb\n.abbbba\n.b..ba.\n.a..a..",
)
_HEADROOM = 4  # For what grows on a bank's far edge.
# How far each pixel of a cell's top lies from the side that faces each way.
_SIDES = {"+x": 1 - U, "+y": 1 - V, "-x": U, "-y": V}


def ground_rows() -> list[list[TileArt]]:
    rows = [[_blended((kind,) * 4, variant) for variant in range(6)] for kind in TERRAINS]
    for group in (*combinations(TERRAINS, 2), tuple(TERRAINS)):
        mixes = [corners for corners in product(group, repeat=4) if len(set(corners)) == len(group)]
        rows.append([_blended(corners, 0) for corners in mixes])
    rows.append([_boards(axis, variant) for axis in "xy" for variant in range(3)])
    return rows


def bank_rows() -> list[list[TileArt]]:
    drops = [sides for count in range(1, 5) for sides in combinations(_SIDES, count)]
    return [[_hummock(sides, variant) for sides in drops] for variant in range(2)]


def patch(corners: Sequence[bool], seed: int) -> Field:
    """Spread the corners' truth raggedly, so that edges agree where tiles meet."""
    inner = np.clip(np.minimum(np.minimum(U, 1 - U), np.minimum(V, 1 - V)) * 4, 0, 1)
    wander = 0.12 * ripple(1) * (1 - inner) + 0.18 * ripple(seed) * inner
    return np.asarray(blend(corners) + wander)


def _surface(kind: str, seed: int) -> Picture:
    marks, light, dark = _MARKS[kind]
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[:] = TERRAINS[kind]
    if seed % 2:
        clump = ripple(seed) - 2.2 * np.hypot(U - 0.5, V - 0.5) + speckle(COLUMN, ROW) * 0.7
        picture[(clump > 0.1) & (COLUMN % 2 == ROW % 2)] = light if kind == "moss" else dark
    chance = np.random.RandomState(seed)
    for u, v in chance.uniform(0.15, 0.85, (2 + seed % 3, 2)):
        mark = drawn(marks[chance.randint(len(marks))], {"l": light, "d": dark})
        stamp(picture, mark, int(15 + (u - v) * 16), int((u + v) * 8 - 1))
    return picture


def _blended(corners: Sequence[str], variant: int) -> TileArt:
    seed = variant + 6 * sum(list(TERRAINS).index(kind) * 3**i for i, kind in enumerate(corners))
    blades = (speckle(COLUMN // 2, ROW, seed) - 0.5) * 0.3
    picture = _surface("sedge", seed)
    for kind in ("moss", "mud"):
        share = patch([corner == kind for corner in corners], seed) + blades
        if kind in corners:
            picture[share > 0.38] = OLIVE[0] if kind == "mud" else LEAF[3]
            picture[share > 0.52] = _surface(kind, seed)[share > 0.52]
    label = f"{corners[0] if len(set(corners)) == 1 else '-'.join(corners)} {variant}"
    return TileArt(label, (on_diamond(picture),), FLOOR, corners=tuple(corners))


def _boards(axis: str, seed: int) -> TileArt:
    """Lay weathered planks across a walk that runs along `axis`."""
    along, across = (U, V) if axis == "x" else (V, U)
    plank = speckle(along * 4, seed, ord(axis))
    picture: Picture = np.array(WOOD, np.uint8)[2 + np.digitize(plank, (0.15, 0.72))]
    picture[speckle(along * 16, across * 3, seed) > 0.9] = WOOD[2]
    picture[(ripple(seed + 9) > 0.75) & (speckle(COLUMN, ROW) > 0.3)] = OLIVE[1]
    picture[along * 4 % 1 < 0.25] = WOOD[1]
    return TileArt(f"boards {axis} {seed}", (on_diamond(picture),), FLOOR)


def _hummock(sides: tuple[str, ...], seed: int) -> TileArt:
    """Draw a bank of peat, with moss hanging over it, where the ground drops towards `sides`."""
    column, drop, sunlit = cliffs.COLUMN, cliffs.DROP, cliffs.SUNLIT
    roots = speckle((column + drop // 2) // 2, drop // 3, seed) > 0.7
    peat = np.array((NIGHT[0], *WOOD), np.uint8)[1 + sunlit + roots]
    hang = 2.2 + np.sin(column * np.pi / 4 + seed * 2) * 1.3 + speckle(column, seed) * 2
    moss = np.array(LEAF, np.uint8)[1 + sunlit - (drop > hang - 1.5) + (drop < 1)]
    picture: Picture = np.where((drop < hang)[..., None], moss, peat)
    picture[drop >= LEVEL_HEIGHT - speckle(column, seed, 1) * 2.6 + 0.5] = OLIVE[0]
    picture[~cliffs.FACE | np.where(sunlit, "+y" not in sides, "+x" not in sides)] = 0
    top = picture[:TILE_HEIGHT]
    for side in sides:
        top[DIAMOND & (_SIDES[side] < 0.17 + 0.1 * ripple(seed))] = LEAF[3]
    for side in sides:
        top[DIAMOND & (_SIDES[side] < 1 / 16)] = LEAF[3] if "+" in side else LEAF[1]
    picture = np.vstack((blank(TILE_WIDTH, _HEADROOM), picture))
    for side in sides:
        _fringe(picture, side, seed)
    anchor = TILE_WIDTH // 2, TILE_HEIGHT // 2 + _HEADROOM
    return TileArt(f"hummock {' '.join(sides)} {seed}", (picture,), anchor=anchor)


def _fringe(picture: Picture, side: str, seed: int) -> None:
    """Break up a bank's straight edge with cushions of moss."""
    chance = np.random.RandomState([seed, *side.encode()])
    edge = 0.95 if "+" in side else 0.05
    for along in np.array((0.22, 0.5, 0.78)) + chance.uniform(-0.1, 0.1, 3):
        u, v = (edge, along) if "x" in side else (along, edge)
        shape = _CUSHIONS[chance.randint(len(_CUSHIONS))]
        cushion = drawn(shape, dict(zip("abcd", LEAF[1:5], strict=True)))
        stamp(picture, cushion, int(13 + (u - v) * 16), int((u + v) * 8) + _HEADROOM - 3)
