"""The tops of cells: grasses, paths and cobbles with their edges, and laid floors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations, product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Picture, blank, drawn, stamp
from numerola.tools.art.palette import LEAF, OLIVE, PAPER, STONE, WOOD, Colour
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.tiles import (
    COLUMN,
    FLOOR,
    ROW,
    TileArt,
    U,
    V,
    blend,
    on_diamond,
    ripple,
)

TERRAINS = {
    "moss": LEAF[2],
    "grass": LEAF[3],
    "meadow": LEAF[4],
    "dirt": WOOD[4],
    "cobble": STONE[2],
}
# Any kinds of one family can meet in a tile.
_FAMILIES = (("moss", "grass", "dirt"), ("grass", "meadow", "dirt"), ("grass", "dirt", "cobble"))
_BLADES = ("l.l\n.d.", "l..\nd.l\n..d", ".l\nld", "l\nd", "l.l.l\n.d.d.", "ll")
_GRIT = ("ll\ndd", "d", "ll", "dd.\n..d", "l")


def ground_rows() -> list[list[TileArt]]:
    rows = [[_blended((kind,) * 4, variant) for variant in range(8)] for kind in TERRAINS]
    rows.append([_laid("soil", _soil, 0), _laid("soil", _soil, 1)])
    rows.append([_laid("flagstones", _flagstones, variant) for variant in range(4)])
    rows.append([_laid("planks", _planks, variant) for variant in range(2)])
    groups = (
        group for size in (2, 3) for kinds in _FAMILIES for group in combinations(kinds, size)
    )
    for group in dict.fromkeys(groups):
        mixes = [corners for corners in product(group, repeat=4) if len(set(corners)) == len(group)]
        variants = range(2 if len(group) == 2 else 1)
        rows.append([_blended(corners, variant) for variant in variants for corners in mixes])
    rows.append([_laid("mat", _mat, variant) for variant in range(2)])
    return rows


def turf(kind: str, seed: int) -> Picture:
    """Fill a tile's whole rectangle with one of the grasses."""
    tone = LEAF.index(TERRAINS[kind])
    tufts = seed % 3 if kind == "meadow" else 1 + seed % 4
    return _strewn(LEAF[tone], LEAF[tone + 1], LEAF[tone - 1], _BLADES, seed, tufts)


def _blended(corners: Sequence[str], variant: int) -> TileArt:
    seed = variant + 8 * sum(list(TERRAINS).index(kind) * 5**i for i, kind in enumerate(corners))
    # Edges wander differently in each tile, but agree where tiles meet.
    inner = np.clip(np.minimum(np.minimum(U, 1 - U), np.minimum(V, 1 - V)) * 4, 0, 1)
    wander = 0.11 * ripple(1) * (1 - inner) + 0.16 * ripple(seed) * inner
    blades = (speckle(COLUMN % 16, (ROW + COLUMN % 2) // 2 % 4) - 0.5) * 0.3

    def share(*kinds: str, v: Field = V, u: Field = U) -> Field:
        return blend([corner in kinds for corner in corners], u, v)

    picture = turf("grass", seed)
    for kind in ("moss", "meadow"):
        patch = share(kind) + wander + blades * 1.5 > 0.5
        picture[patch] = turf(kind, seed)[patch]
    bare = share("dirt", "cobble") + wander + blades * 0.5
    picture[(bare > 0.36) & (blades > 0.02)] = OLIVE[2]
    earth = _strewn(WOOD[4], PAPER[0], WOOD[3], _GRIT, seed, 3 + seed % 3)
    trodden = ripple(seed + 1) * inner + blades * 2
    earth[trodden > 0.62], earth[(trodden < -0.7) & (COLUMN % 2 == ROW % 2)] = PAPER[0], WOOD[3]
    picture[bare > 0.46] = earth[bare > 0.46]
    above = share("dirt", "cobble", u=U - 0.11, v=V - 0.07) + wander + blades * 0.5
    picture[(bare > 0.46) & (above <= 0.46)] = WOOD[3]
    if "cobble" in corners:
        _cobble(picture, [corner == "cobble" for corner in corners], seed)
    label = f"{corners[0] if len(set(corners)) == 1 else '-'.join(corners)} {variant}"
    return TileArt(label, (on_diamond(picture),), FLOOR, corners=tuple(corners))


def _strewn(
    base: Colour, light: Colour, dark: Colour, marks: Sequence[str], seed: int, count: int
) -> Picture:
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[:] = base
    chance = np.random.RandomState(seed)
    for _ in range(count):
        u, v = chance.uniform(0.15, 0.85, 2)
        mark = drawn(marks[chance.randint(len(marks))], {"l": light, "d": dark})
        stamp(picture, mark, int(15 + (u - v) * 16), int((u + v) * 8 - 1))
    return picture


def _cobble(picture: Picture, corners: Sequence[bool], seed: int) -> None:
    """Lay whole stones, so that the paving ends raggedly."""
    row = np.floor(V * 3)
    along = U * 3 + row * 0.37
    column = np.floor(along)
    middle = (column + 0.5 - row * 0.37) / 3
    shared = (middle < 1 / 6) | (middle > 5 / 6)  # These stones lie partly in the next tile.
    pick = np.where(shared, 0.3, speckle(column, row, seed))
    laid = blend(corners, middle, (row + 0.5) / 3) > 0.3 + 0.4 * speckle(column % 3, row, 7)
    a, b = along - column - 0.5, V * 3 - row - 0.5
    stone = laid & (np.abs(a) ** 3 + np.abs(b) ** 3 < 0.085)
    faces = np.array((STONE[3], PAPER[0], PAPER[1], STONE[2]))[np.digitize(pick, (0.55, 0.8, 0.9))]
    picture[laid] = STONE[2]
    picture[laid & (np.minimum(a, b) > 0.2)] = STONE[1]
    picture[laid & (speckle(COLUMN // 3, ROW // 2, seed) > 0.9)] = OLIVE[1]
    picture[stone] = faces[stone]


def _laid(name: str, painter: Callable[[int], Picture], variant: int) -> TileArt:
    return TileArt(f"{name} {variant}", (on_diamond(painter(variant)),), FLOOR)


def _soil(seed: int) -> Picture:
    furrow = np.sin(2 * np.pi * V * 2 - 1) + (speckle(COLUMN // 2, ROW, seed) - 0.5) * 1.1
    return np.array(WOOD, np.uint8)[np.digitize(furrow, (-0.45, 0.95)) + 1]


def _flagstones(seed: int) -> Picture:
    tones = np.digitize(speckle(U * 2, V * 2, seed), (0.55, 0.8))
    picture: Picture = np.array((PAPER[0], PAPER[1], STONE[3]), np.uint8)[tones]
    joint = (U * 2 % 1 < 0.125) | (V * 2 % 1 < 0.125)
    picture[joint] = WOOD[3]
    picture[joint & (speckle(COLUMN // 4, ROW // 2, seed) > 0.85)] = OLIVE[1]
    return picture


def _planks(seed: int) -> Picture:
    picture: Picture = np.array(WOOD, np.uint8)[3 + (speckle(U * 4, seed) > 0.5)]
    picture[U * 4 % 1 < 0.25] = WOOD[2]
    return picture


def _mat(seed: int) -> Picture:
    weave = (V if seed else U) * 16 % 4 < 1
    picture: Picture = np.array((OLIVE[2], PAPER[0]), np.uint8)[weave * 1]
    picture[(np.minimum(U, V) < 1 / 16) | (np.maximum(U, V) > 15 / 16)] = OLIVE[1]
    return picture
