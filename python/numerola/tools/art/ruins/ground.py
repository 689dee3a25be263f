"""The ruins' paving, dry grass, terrace walls, sunset water and litter."""

from __future__ import annotations

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art import landforms
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.landforms import INNER, litter_row, toned
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    SKIN,
    STONE,
    TEAL,
    WATER,
    WOOD,
    Colour,
)
from numerola.tools.art.ruins.signs import glyph
from numerola.tools.art.voxel import SHADOW, Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.tiles import COLUMN, DIAMOND, ROW, Brush, TileArt, U, V, ripple
from numerola.tools.art.world.water import water_rows

BRUSH = Brush({"paving": PAPER[0], "grass": OLIVE[1]}, "paving")
SAND = (*WOOD, *PAPER)
_SHADED = (*NIGHT, STONE[0], STONE[1])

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
        landforms.plain_row("white slab", lambda seed: _slab(seed, PAPER[1], PAPER[2]), 6),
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
    sunset = (WATER[0], WATER[0], WATER[1], WATER[2], SKIN[2])
    glitter = (WATER[0], WATER[0], WATER[1], FLAME[1], FLAME[2])
    return [
        [landforms.recoloured(tile, WATER, sunset) for tile in still],
        [landforms.recoloured(tile, WATER, glitter, "gilded ") for tile in still],
    ]


def cover_rows() -> list[list[TileArt]]:
    return [
        litter_row("gold leaves", _LEAVES, {"a": FLAME[1], "b": WOOD[2], "c": FLAME[0]}, 4),
        litter_row("red leaves", _LEAVES, {"a": RED[2], "b": RED[0], "c": RED[1]}, 4),
        litter_row("chips", _CHIPS, {"a": PAPER[1], "b": WOOD[4], "c": WOOD[2]}, 2),
        litter_row("weeds", _TUFTS, {"a": FLAME[2], "b": OLIVE[2], "c": OLIVE[0]}, 2),
        [_inlay(sign) for sign in "x=123456789"],
    ]


def long_shadows() -> list[TileArt]:
    """Draw the strip that a column shades in the low sun, which runs along x, and its end."""
    tiles = []
    for label, reach in (("long shadow", 2.0), ("long shadow end", 0.7)):
        picture = blank(TILE_WIDTH, TILE_HEIGHT)
        picture[DIAMOND & (np.abs(V - 0.5) < 0.32) & (np.abs(V - 0.4) < reach - U)] = SHADOW
        tiles.append(TileArt(label, (picture,)))
    return tiles


def _cracks(seed: int) -> Field:
    return (np.abs(ripple(seed) * 0.16 + (U, V, U + 0.5 - V)[seed % 3] - 0.5) < 0.035) & (INNER > 0)


def _paving(seed: int) -> Picture:
    """Lay one, two or four flags with worn corners, in stone of slightly different shades."""
    across, down = ((2, 2), (1, 2), (2, 1), (2, 2), (1, 1))[seed % 5]
    u, v = U * across % 1 / across, V * down % 1 / down
    shade = np.digitize(speckle(U * across, V * down, seed), (0.2, 0.9))
    picture = toned(SAND, 4 + shade - (speckle(COLUMN // 2, ROW, seed) > 0.985))
    joint = (np.minimum(u, v) < 1 / 16) | (u + v < 4 / 16)
    picture[joint | (_cracks(seed) & (seed % 5 > 2))] = WOOD[3]
    picture[joint & (speckle(COLUMN // 5, ROW // 3, seed) > 0.8)] = OLIVE[1]
    return picture


def _slab(seed: int, *tones: Colour) -> Picture:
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
    return toned(OLIVE, np.digitize(blades, (0.02, 0.96)))


def _ashlar(column: Field, drop: Field, seed: int) -> Picture:
    along, sunlit = column + drop // 4 * 4, column < TILE_WIDTH // 2
    joint = (drop % 4 == 3) | (along % 8 == 0)
    tones = np.where(joint, 1, 2 + (speckle(along // 8, drop // 4, seed) > 0.7))
    picture = toned(SAND, tones + 1)
    picture[~sunlit] = toned(_SHADED, tones + 1)[~sunlit]
    if seed % 3 == 2:
        ivy = drop < 12 * speckle(column // 2, seed) * np.sin(column * np.pi / 16) ** 2 - 1
        picture[ivy] = toned(LEAF, 1 + sunlit + (speckle(column, drop // 2) > 0.6))[ivy]
    return picture


def _strata(column: Field, drop: Field, seed: int) -> Picture:
    bed = (drop + np.sin(column * np.pi / 8) * 0.9 + speckle(column // 5, seed) * 1.6) / 4
    tones = 1 + (column < TILE_WIDTH // 2) + (speckle(bed, 5) > 0.5) - (bed % 1 > 0.75)
    return toned((*WOOD[:3], *SKIN), tones)


def _inlay(sign: str) -> TileArt:
    """Set a glowing sign into a dark flagstone. It stands upright on the screen, to be legible."""
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    ring = np.maximum(np.abs(U - 0.5), np.abs(V - 0.5))
    picture[ring < 7 / 16], picture[ring < 6 / 16] = FLAME[1], TEAL[0]
    rows, columns = np.nonzero(glyph(sign))
    picture[rows - rows.max() // 2 + 7, columns - columns.max() // 2 + 15] = TEAL[2]
    return TileArt(f"inlay {sign}", (picture,))
