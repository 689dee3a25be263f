"""The ruins' paving, dry grass, terrace walls, sunset water and litter."""

from __future__ import annotations

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art import landforms
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.landforms import INNER, litter_row, toned
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    WATER,
    WOOD,
)
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.tiles import COLUMN, DIAMOND, ROW, Brush, TileArt, U, V, ripple
from numerola.tools.art.world.water import water_rows

BRUSH = Brush({"paving": PAPER[0], "grass": OLIVE[1]}, "paving")
SAND = (*WOOD, *PAPER)

_LEAVES = ("aa.\n.ab", ".c\ncb", "ab", "cc")
_CHIPS = (".aa.\naabb\n.ccc", "ab\ncc", "aab\nccc")
_TUFTS = ("..a..\na.b.a\nb.bab\n.cbc.", "a...a\n.b.b.\n.cbc.", ".a..\n.b.a\nab.b\n.ccc")


def floor_rows() -> list[list[TileArt]]:
    textures = {"paving": _paving, "grass": _grass}
    return [
        *(landforms.plain_row(name, paint, 12, brushed=True) for name, paint in textures.items()),
        landforms.patch_row(textures, "paving", "grass", OLIVE[2]),
        landforms.plain_row("pale slab", lambda seed: _slab(seed, PAPER[0], PAPER[1]), 6),
        landforms.plain_row("red slab", lambda seed: _slab(seed, SKIN[0], SKIN[1]), 6),
        landforms.plain_row("mosaic", _mosaic, 4),
    ]


def face_rows() -> list[list[TileArt]]:
    steps = landforms.labelled(cliff_rows(), "steps")
    return [
        landforms.brink_row("wall", _ashlar, PAPER[1], WOOD[2]),
        landforms.foot_row("wall", _ashlar),
        landforms.brink_row("bluff", _strata, OLIVE[2], OLIVE[0]),
        landforms.foot_row("bluff", _strata),
        [landforms.recoloured(tile, STONE, SAND[2:6]) for tile in steps],
    ]


def lake_rows() -> list[list[TileArt]]:
    still = landforms.labelled(water_rows(), "water ")
    sunset = (WATER[0], WATER[0], WATER[1], ROSE[1], FLAME[2])
    return [[landforms.recoloured(tile, WATER, sunset) for tile in still]]


def cover_rows() -> list[list[TileArt]]:
    return [
        litter_row("gold leaves", _LEAVES, {"a": FLAME[1], "b": WOOD[2], "c": FLAME[0]}, 4),
        litter_row("red leaves", _LEAVES, {"a": RED[2], "b": RED[0], "c": RED[1]}, 4),
        litter_row("chips", _CHIPS, {"a": PAPER[1], "b": WOOD[4], "c": WOOD[2]}, 2),
        litter_row("weeds", _TUFTS, {"a": FLAME[2], "b": OLIVE[2], "c": OLIVE[0]}, 2),
        [_inlay(sign) for sign in "x=123456789"],
    ]


def _cracks(seed: int) -> Field:
    return (np.abs(ripple(seed) * 0.16 + (U, V, U + 0.5 - V)[seed % 3] - 0.5) < 0.035) & (INNER > 0)


def _paving(seed: int) -> Picture:
    along = U + np.floor(V * 2) * 0.5
    whole = (V < 0.5) & (speckle(seed, 1) > 0.55)  # The other stones run on into the next tile.
    picture = toned(SAND, 4 + whole + (speckle(COLUMN // 2, ROW, seed) > 0.96))
    joint = (along % 1 < 1 / 16) | (V * 2 % 1 < 1 / 8)
    picture[joint | (_cracks(seed) & (seed % 4 == 3))] = WOOD[3]
    picture[joint & (speckle(COLUMN // 4, ROW // 2, seed) > 0.86)] = OLIVE[1]
    return picture


def _slab(seed: int, *tones: tuple[int, int, int, int]) -> Picture:
    bevel = (np.minimum(U, V) < 2 / 16) & (speckle(U * 5, V * 5, seed) > 0.3)
    picture = toned(tones, bevel | (speckle(COLUMN // 2, ROW, seed) > 0.975))
    picture[(np.minimum(U, V) < 1 / 16) | (_cracks(seed) & (seed > 3))] = WOOD[3]
    return picture


def _mosaic(seed: int) -> Picture:
    ring = np.maximum(np.abs(U - 0.5), np.abs(V - 0.5))
    picture = toned((FLAME[1], TEAL[0], PAPER[1], SKIN[0]), np.digitize(ring, (0.12, 0.25, 0.37)))
    picture[ripple(seed) * seed > 1.1] = WOOD[4]
    return picture


def _grass(seed: int) -> Picture:
    blades = speckle(COLUMN, (ROW + COLUMN % 2) // 2, seed) + ripple(seed) * INNER * 0.1
    return toned(OLIVE, np.digitize(blades, (0.04, 0.92)))


def _ashlar(column: Field, drop: Field, seed: int) -> Picture:
    along, sunlit = column + drop // 4 * 4, column < TILE_WIDTH // 2
    joint = (drop % 4 == 3) | (along % 8 == 0)
    picture = toned(
        SAND, np.where(joint, 1, 2 + (speckle(along // 8, drop // 4, seed) > 0.7)) + sunlit
    )
    if seed % 3 == 2:
        ivy = drop < 12 * speckle(column // 2, seed) * np.sin(column * np.pi / 16) ** 2 - 1
        picture[ivy] = toned(LEAF, 1 + sunlit + (speckle(column, drop // 2) > 0.6))[ivy]
    return picture


def _strata(column: Field, drop: Field, seed: int) -> Picture:
    bed = (drop + np.sin(column * np.pi / 8) * 0.9 + speckle(column // 5, seed) * 1.6) / 4
    tones = 1 + (column < TILE_WIDTH // 2) + (speckle(bed, 5) > 0.5) - (bed % 1 > 0.75)
    return toned((*WOOD[:3], *SKIN), tones)


def _inlay(sign: str) -> TileArt:
    """Set a glowing sign into the floor, to be read from the left."""
    glyph = np.pad(written(sign), 6)
    rows, columns = (
        np.clip((axis - 0.5) * 9 + size / 2, 0, size - 1).astype(int)
        for axis, size in zip((V, U), glyph.shape, strict=True)
    )
    ink = glyph[rows, columns] & DIAMOND
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[np.roll(ink, -1, axis=0)], picture[ink] = TEAL[0], TEAL[2]
    return TileArt(f"inlay {sign}", (picture,))
