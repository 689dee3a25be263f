"""The coast's sand, turf, chalk, basalt and decks, with their faces, ramps and litter."""

from __future__ import annotations

import numpy as np

from numerola.rules.isometry import LEVEL_HEIGHT, TILE_HEIGHT, TILE_WIDTH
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
    ROSE,
    STONE,
    TEAL,
    WHITE,
    WOOD,
)
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.cover import cover_rows
from numerola.tools.art.world.ground import ground_rows, turf
from numerola.tools.art.world.tiles import COLUMN, DIAMOND, FLOOR, ROW, Brush, TileArt, U, V, ripple

BRUSH = Brush(
    {"sand": PAPER[0], "turf": LEAF[3], "chalk": PAPER[1], "cobble": STONE[2], "heath": LEAF[2]},
    "sand",
)
_SLATE = (*NIGHT, *STONE)
_CHALK = (STONE[1], STONE[2], STONE[3], PAPER[1], WHITE)

_STARS = ("...a...\naaabaaa\n.aaaac.\n.ac.ac.\nac...ac", "..a..\naabaa\n.aac.\nac.ac")
_SHELLS = (".aa.\nabab\n.cc.", "ab\ncc", "aab.\n.cbb")
_WRACK = ("a..ab.\n.abc.a\n..c...", ".ab\nac.\n.cb", "ab.a\n..cb")
_FEATHERS = ("..aa\naab.\nc...", "aa..\n.bac")


def floor_rows() -> list[list[TileArt]]:
    textures = {"sand": _sand, "turf": _turf, "chalk": _chalk, "cobble": _setts, "heath": _heath}
    return [
        *(landforms.plain_row(name, paint, 8, brushed=True) for name, paint in textures.items()),
        landforms.patch_row(textures, "sand", "turf", OLIVE[2]),
        landforms.patch_row(textures, "turf", "chalk", LEAF[4]),
        landforms.patch_row(textures, "turf", "cobble", OLIVE[1]),
        landforms.patch_row(textures, "turf", "heath", LEAF[3]),
        landforms.plain_row("basalt", lambda seed: _rock(seed, 3), 8),
        landforms.plain_row("granite", lambda seed: _rock(seed, 5), 8),
        landforms.plain_row("deck", _deck, 12),
        landforms.plain_row("grating", _grating, 1),
        landforms.labelled(ground_rows(), "planks", "mat"),
    ]


def face_rows() -> list[list[TileArt]]:
    faces = (
        ("chalk", _chalk_face, LEAF[5], LEAF[1]),
        ("basalt", _columns, STONE[2], NIGHT[1]),
        ("quay", _blocks, PAPER[1], STONE[0]),
        ("hull", _strakes, WOOD[4], WOOD[0]),
    )
    rows = []
    for name, face, lit, dark in faces:
        rows.append(landforms.brink_row(f"{name} brink", face, lit, dark))
        rows.append(landforms.foot_row(name, face))
    ways = landforms.labelled(cliff_rows(), "steps", "beam")
    wooden = landforms.recoloured(ways[0], (*STONE, PAPER[1]), WOOD, "wooden ")
    return [*rows, [*ways, _ramp(), wooden], landforms.foot_row("ramp", _ramp_side)]


def litter_rows() -> list[list[TileArt]]:
    return [
        litter_row("starfish", _STARS, {"a": FLAME[0], "b": FLAME[2], "c": RED[1]}, 1),
        litter_row("shells", _SHELLS, {"a": WHITE, "b": ROSE[2], "c": WOOD[3]}, 1),
        litter_row("wrack", _WRACK, {"a": TEAL[1], "b": TEAL[0], "c": LEAF[0]}, 2),
        litter_row("feathers", _FEATHERS, {"a": WHITE, "b": STONE[3], "c": STONE[0]}, 1),
        landforms.labelled(cover_rows(), "daisies", "clover", "buttercups", "tufts", "pebbles"),
    ]


def _sand(seed: int) -> Picture:
    wave = (V * 2 + np.sin(U * 2 * np.pi) * 0.16) % 1
    ridged = ripple(seed) * INNER + speckle(COLUMN // 3, ROW, seed) * 0.5 > 0.3
    return toned((WOOD[4], *PAPER), 1 + ridged * ((wave < 0.14) * 1 - (np.abs(wave - 0.22) < 0.07)))


def _turf(seed: int) -> Picture:
    return turf("grass", seed)


def _heath(seed: int) -> Picture:
    picture = turf("moss", seed)
    heather = (ripple(seed) * INNER > 0.3) & (speckle(COLUMN, ROW, seed) > 0.6)
    picture[heather] = toned(ROSE, 1 + ROW % 2)[heather]
    return picture


def _chalk(seed: int) -> Picture:
    grit = speckle(COLUMN // 2, ROW, seed) + ripple(seed) * INNER * 0.2
    return toned((PAPER[0], PAPER[1], STONE[3]), np.digitize(grit, (0.12, 0.95)))


def _setts(seed: int) -> Picture:
    along = U * 2 + np.floor(V * 4) % 2 / 2
    shade = np.digitize(speckle(along % 2, V * 4, seed), (0.1, 0.88))
    picture = toned((PAPER[0], STONE[3], PAPER[1]), shade)
    picture[(along % 1 < 0.125) | (V * 4 % 1 < 0.25)] = STONE[2]
    return picture


def _rock(seed: int, tone: int) -> Picture:
    lumps, above = ripple(seed) * INNER, np.roll(ripple(seed) * INNER, 1, axis=0)
    ledge = ((lumps > 0.25) & (above <= 0.25)) * 1 - ((lumps <= 0.25) & (above > 0.25))
    return toned(_SLATE, tone + ledge)


def _deck(seed: int) -> Picture:
    board = np.floor(V * 3)
    picture = toned((WOOD[4], PAPER[0]), speckle(COLUMN // 4, ROW, seed) < 0.9)
    butt = (np.abs(U - speckle(board, seed) * 2) < 0.04) | (V * 3 % 1 < 0.19)
    picture[butt] = WOOD[3]
    if seed > 8:
        picture[ripple(seed) * INNER > 0.45] = OLIVE[1]
    return picture


def _grating(_seed: int) -> Picture:
    return toned((WOOD[4], WOOD[0]), (U * 4 % 1 > 0.45) & (V * 4 % 1 > 0.45))


def _chalk_face(column: Field, drop: Field, seed: int) -> Picture:
    gully = speckle((column + drop // 9) // 2, seed, drop // 14) > 0.72
    flint = (drop % 16 == 11) & (speckle(column // 2, seed) > 0.55)
    return toned(_CHALK, np.where(column < TILE_WIDTH // 2, 4, 2) - gully - 2 * flint)


def _columns(column: Field, drop: Field, seed: int) -> Picture:
    joint = (drop + speckle(column // 4, seed) * 12).astype(int) % 12 == 0
    tones = 2 + (column < TILE_WIDTH // 2) + (speckle(column // 4, seed, 1) > 0.6)
    return toned(_SLATE, tones - (joint | (column % 4 == 3)))


def _blocks(column: Field, drop: Field, seed: int) -> Picture:
    along = column + drop // 4 * 4
    joint = (drop % 4 == 3) | (along % 8 == 0)
    tones = np.where(joint, 2, 3 + (speckle(along // 8, drop // 4, seed) > 0.6))
    return toned(_SLATE, tones + (column < TILE_WIDTH // 2))


def _strakes(column: Field, drop: Field, seed: int) -> Picture:
    picture = toned(WOOD, 1 + (column < TILE_WIDTH // 2) - (drop % 4 == 3))
    if seed < 3:
        picture[(drop > 3) & (drop < 7)] = RED[1]
    elif seed == 3:
        porthole = np.hypot(column % 16 - 7.5, drop - 4)
        picture[porthole < 3.8], picture[porthole < 2.6] = OLIVE[1], TEAL[2]
    picture[drop > 10 + speckle(column, seed) * 7] = WOOD[0]
    return picture


def _ramp_side(column: Field, _drop: Field, _seed: int) -> Picture:
    return toned(RED, 1 + (column < TILE_WIDTH // 2))


def _ramp() -> TileArt:
    """Draw a slope that falls one level along x, so that its side is a right triangle."""
    picture = blank(TILE_WIDTH, TILE_HEIGHT + LEVEL_HEIGHT)
    boards = toned(WOOD, 4 - (U * 4 % 1 < 0.25))
    boards[V > 15 / 16] = WOOD[2]
    rows, columns = np.nonzero(DIAMOND)
    sink = (U[DIAMOND] * LEVEL_HEIGHT).astype(int)
    for depth in range(LEVEL_HEIGHT, 1, -1):
        picture[rows + np.minimum(sink + depth, LEVEL_HEIGHT), columns] = RED[2]
    for depth in (1, 0):
        picture[rows + sink + depth, columns] = boards[DIAMOND]
    return TileArt("ramp", (picture,), FLOOR)
