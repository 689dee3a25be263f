"""The caves' floors, rock faces, water, rails and litter."""

from __future__ import annotations

from itertools import product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art import landforms
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.landforms import INNER, litter_row, toned
from numerola.tools.art.palette import LEAF, NIGHT, PAPER, STONE, TEAL, VIOLET, WATER, WOOD
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.tiles import COLUMN, DIAMOND, ROW, Brush, TileArt, U, V, ripple
from numerola.tools.art.world.water import water_rows

BRUSH = Brush({"rock": STONE[1], "grit": WOOD[4], "lichen": TEAL[0]}, "rock")
GRANITE = (*NIGHT, *STONE)

_FALLING = (LEAF[0], *TEAL, WATER[4])
_PEBBLES = (".aa.\naabb\n.ccc", "ab\ncc", "aab\nccc")
_SHARDS = (".a..\n.ab.\naabb\n.cc.", "a.\nab\ncc", "...a\na.ab\nabab\n.cc.")
_CAPS = (".aa.\nabbb\n.c..\n.c..", "ab\nc.", ".a.\nabb\n.c.")


def floor_rows() -> list[list[TileArt]]:
    textures = {"rock": _rock, "grit": _grit, "lichen": _lichen}
    return [
        *(landforms.plain_row(name, paint, 8, brushed=True) for name, paint in textures.items()),
        landforms.patch_row(textures, "rock", "grit", STONE[2]),
        landforms.patch_row(textures, "rock", "lichen", STONE[0]),
        landforms.plain_row("shelf", lambda seed: _plates(seed, 5), 6),
        landforms.plain_row("scree", lambda seed: _plates(seed, 2), 6),
        landforms.plain_row("gloom", lambda seed: _plates(seed, 1), 6),
        landforms.plain_row("summit", lambda seed: _plates(seed, 6), 6),
    ]


def face_rows() -> list[list[TileArt]]:
    steps = landforms.labelled(cliff_rows(), "steps")
    return [
        landforms.brink_row("ledge", _ledge, STONE[3], NIGHT[1]),
        landforms.brink_row("wall", _cap, STONE[0], NIGHT[0]),
        landforms.foot_row("rock", _wall),
        [landforms.recoloured(tile, (*STONE, PAPER[1]), GRANITE[2:]) for tile in steps],
    ]


def pool_rows() -> list[list[TileArt]]:
    """Darken the meadow's water, which has no sky to mirror here."""
    water = water_rows()
    deep = (NIGHT[1], NIGHT[1], *WATER[:2], WATER[2])
    bright = (WATER[0], LEAF[0], *TEAL)
    still = landforms.labelled(water, "water ")
    return [
        [landforms.recoloured(tile, WATER, deep, "deep ") for tile in still],
        [landforms.recoloured(tile, WATER, bright, "bright ") for tile in still],
        [
            landforms.recoloured(fall, WATER, _FALLING)
            for fall in landforms.labelled(water, "waterfall")
        ],
    ]


def cover_rows() -> list[list[TileArt]]:
    bend = np.hypot(U, V)
    return [
        [
            _rails("rails x", U, V),
            _rails("rails y", V, U),
            _rails("rails -x -y", np.arctan2(U, V) / np.pi * 2, bend),
        ],
        litter_row("pebbles", _PEBBLES, {"a": STONE[2], "b": STONE[1], "c": NIGHT[2]}, 2),
        litter_row("shards", _SHARDS, {"a": WATER[4], "b": WATER[2], "c": NIGHT[2]}, 1),
        litter_row("amethysts", _SHARDS, {"a": VIOLET[3], "b": VIOLET[1], "c": NIGHT[2]}, 1),
        litter_row("caps", _CAPS, {"a": WATER[4], "b": TEAL[2], "c": STONE[2]}, 2),
    ]


def _plates(seed: int, tone: int) -> Picture:
    """Crack a floor into plates. The cracks fade towards the edges, so any tiles can meet."""
    points = np.random.RandomState(seed).uniform(0, 1, (2, 4))
    first, second = np.sort(np.hypot(U[..., None] - points[0], V[..., None] - points[1])).T[:2]
    crack = ((second - first).T < 0.06) & (INNER + ripple(seed) * 0.7 > 0.55 + seed % 4 * 0.3)
    lip = np.roll(crack, 1, axis=0) & ~crack & (speckle(COLUMN // 3, seed) > 0.5)
    pits = speckle(COLUMN // 2, ROW, seed) > 0.99
    return toned(GRANITE, tone + lip * 1 - (crack | pits))


def _rock(seed: int) -> Picture:
    return _plates(seed, 4)


def _grit(seed: int) -> Picture:
    grain = speckle(COLUMN // 2, ROW, seed) + ripple(seed) * INNER * 0.12
    return toned((WOOD[3], WOOD[4], PAPER[0]), np.digitize(grain, (0.04, 0.97)))


def _lichen(seed: int) -> Picture:
    tufts = speckle(COLUMN // 2, ROW, seed) + ripple(seed) * 0.2
    return toned((LEAF[0], *TEAL), np.digitize(tufts, (0.05, 0.85, 1.08)))


def _ribs(column: Field, drop: Field, seed: int) -> Field:
    """Split a face into leaning blocks: -1 in the cracks, 1 on lit shoulders and 0 elsewhere."""
    across = (column + np.sin(drop / 6 + seed * 2) * 1.6 + seed * 3) / 6.4
    down = (drop + speckle(across, seed) * 17) / 17
    crack = (across % 1 > 0.8) | (down % 1 > 0.92)
    shoulder = (down % 1 < 0.13) | ((across % 1 < 0.2) & (down % 1 < 0.55))
    return np.where(crack, -1, shoulder)


def _ledge(column: Field, drop: Field, seed: int) -> Picture:
    return toned(GRANITE, 2 + (column < TILE_WIDTH // 2) + _ribs(column, drop + 5, seed))


def _cap(column: Field, drop: Field, seed: int) -> Picture:
    """Hang a fringe of stalactites from the top of a wall."""
    length = 3 + speckle(column // 4, seed) * 6 - np.abs(column % 4 - 1.4) * 2.2
    sunlit = column < TILE_WIDTH // 2
    return toned(GRANITE, np.where(drop < length, 2 + sunlit + (column % 4 == 1), 1))


def _wall(column: Field, drop: Field, seed: int) -> Picture:
    overhung = drop < 1 + speckle(column // 2, seed) * 4
    picture = toned(GRANITE, 2 + (column < TILE_WIDTH // 2) + _ribs(column, drop, seed) - overhung)
    if seed % 2:
        picture[speckle(column, drop // 2, seed) > 0.992] = TEAL[2] if seed == 3 else VIOLET[3]
    return picture


def _rails(label: str, along: Field, across: Field) -> TileArt:
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    sleepers = DIAMOND & (np.abs(across - 0.5) < 0.42)
    picture[sleepers & (along * 2 % 1 < 0.5)] = WOOD[0]
    picture[sleepers & (along * 2 % 1 < 0.38)] = WOOD[1]
    for (lift, colour), offset in product(((0, NIGHT[1]), (-1, STONE[3])), (0.28, 0.78)):
        picture[np.roll(DIAMOND & (np.abs(across - offset) < 1 / 30), lift, axis=0)] = colour
    return TileArt(label, (picture,))
