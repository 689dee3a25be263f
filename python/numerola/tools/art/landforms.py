"""Ground, cliffs, steps and litter for any place, made from that place's own textures."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import TypeAlias

import numpy as np

from numerola.rules.isometry import LEVEL_HEIGHT, TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Mask, Picture, blank, drawn, stamp
from numerola.tools.art.palette import Colour, Ramp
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

Texture: TypeAlias = Callable[[int], Picture]
"""Fills a tile's whole rectangle, differently for each seed."""
Face: TypeAlias = Callable[[Field, Field, int], Picture]
"""Colours a cliff from each pixel's column, its depth below the brink, and a seed."""

INNER: Field = np.clip(np.minimum(np.minimum(U, 1 - U), np.minimum(V, 1 - V)) * 4, 0, 1)
"""0 at a cell's edges and 1 in its middle, where tiles are free to differ."""

_SIDES = {"+x": 1 - U, "+y": 1 - V, "-x": U, "-y": V}
_DEEPEST_FOOT = 5


def toned(ramp: Ramp, tones: Field) -> Picture:
    picture: Picture = np.array(ramp, np.uint8)[np.clip(tones, 0, len(ramp) - 1).astype(int)]
    return picture


def plain_row(name: str, texture: Texture, count: int, *, brushed: bool = False) -> list[TileArt]:
    corners = (name,) * 4 if brushed else ()
    return [
        TileArt(f"{name} {n}", (on_diamond(texture(n)),), FLOOR, corners=corners)
        for n in range(count)
    ]


def patch_row(textures: Mapping[str, Texture], base: str, kind: str, rim: Colour) -> list[TileArt]:
    """Draw the ragged edges of `kind` where it lies on `base`, for each choice of corners."""
    tiles = []
    mixes = [corners for corners in product((base, kind), repeat=4) if len(set(corners)) == 2]
    for seed, (variant, corners) in enumerate(product(range(2), mixes)):
        share = blend([corner == kind for corner in corners])
        share = share + 0.1 * ripple(1) * (1 - INNER) + 0.17 * ripple(seed) * INNER
        share += (speckle(COLUMN // 2 % 8, ROW % 8) - 0.5) * 0.22
        picture = textures[base](seed)
        picture[share > 0.42] = rim
        picture[share > 0.52] = textures[kind](seed)[share > 0.52]
        label = f"{'-'.join(corners)} {variant}"
        tiles.append(TileArt(label, (on_diamond(picture),), FLOOR, corners=corners))
    return tiles


def brink_row(name: str, face: Face, lit: Colour, dark: Colour) -> list[TileArt]:
    """Draw the top level of a cell, for each choice of sides on which the ground drops."""
    drops = [sides for count in range(1, 5) for sides in combinations(_SIDES, count)]
    tiles = []
    for variant, sides in product(range(3), drops):
        picture = _side(face, 1, variant)
        picture[np.where(cliffs.SUNLIT, "+y" not in sides, "+x" not in sides)] = 0
        for side in sides:
            width = 1 + ("+" in side) * (speckle(U * 5, V * 5, variant) > 0.5)
            brink = DIAMOND & (_SIDES[side] < width / 16)
            picture[:TILE_HEIGHT][brink] = lit if "+" in side else dark
        tiles.append(TileArt(f"{name} {' '.join(sides)} {variant}", (picture,)))
    return tiles


def foot_row(name: str, face: Face) -> list[TileArt]:
    """Draw what lies under a brink. One tile reaches down as many levels as its label says."""
    return [
        TileArt(f"{name} foot {levels} deep {n}", (_side(face, levels, n + 3),))
        for levels, n in product(range(1, _DEEPEST_FOOT + 1), range(4))
    ]


def litter_row(
    name: str, marks: Sequence[str], legend: Mapping[str, Colour], count: int
) -> list[TileArt]:
    """Scatter about `count` hand-placed marks over a cell, in four ways."""
    tiles = []
    for variant in range(4):
        chance = np.random.RandomState([variant, *name.encode()])
        picture = blank(TILE_WIDTH, TILE_HEIGHT + 4)
        places = chance.permutation([(15, 4), (9, 7), (22, 7), (16, 8), (13, 11), (19, 11)])
        for x, y in sorted(places[: count + variant % 2].tolist(), key=lambda place: place[1]):
            mark = drawn(marks[chance.randint(len(marks))], legend)
            stamp(picture, mark, x + chance.randint(-1, 2) - mark.shape[1] // 2, y + 5 - len(mark))
        anchor = TILE_WIDTH // 2, TILE_HEIGHT // 2 + 4
        tiles.append(TileArt(f"{name} {variant}", (picture,), anchor=anchor))
    return tiles


def labelled(rows: Sequence[Sequence[TileArt]], *beginnings: str) -> list[TileArt]:
    """Borrow the tiles of another TileSet whose labels begin in one of these ways."""
    return [tile for row in rows for tile in row if tile.label.startswith(beginnings)]


def recoloured(tile: TileArt, old: Ramp, new: Ramp, prefix: str = "") -> TileArt:
    frames = tuple(frame.copy() for frame in tile.frames)
    for frame, original in zip(frames, tile.frames, strict=True):
        for before, after in zip(old, new, strict=True):
            frame[(original == before).all(axis=-1)] = after
    return replace(tile, label=prefix + tile.label, frames=frames)


def _side(face: Face, levels: int, seed: int) -> Picture:
    row, column = np.mgrid[: TILE_HEIGHT + levels * LEVEL_HEIGHT, :TILE_WIDTH]
    drop = row + cliffs.DROP[0]
    shown: Mask = (drop >= 0) & (drop < levels * LEVEL_HEIGHT)
    return face(column, drop, seed) * shown[..., None]
