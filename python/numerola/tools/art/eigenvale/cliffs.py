"""The sides of raised cells: ochre strata, mine walls, sheared ice and the spire's keel."""

from __future__ import annotations

from functools import partial

import numpy as np

from numerola.rules.isometry import TILE_WIDTH
from numerola.tools.art.canvas import Picture
from numerola.tools.art.landforms import brink_row, foot_row, labelled, toned
from numerola.tools.art.palette import (
    FLAME,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.tiles import TileArt

_MIDDLE = TILE_WIDTH // 2


def face_rows() -> list[list[TileArt]]:
    ochre = partial(_strata, (*WOOD[1:], PAPER[0]))
    seam = partial(_strata, (NIGHT[0], *WOOD[:4]))
    return [
        brink_row("ochre", ochre, FLAME[2], OLIVE[0]),
        foot_row("ochre", ochre),
        brink_row("seam", seam, WOOD[2], NIGHT[0]),
        foot_row("seam", partial(_veined, (NIGHT[0], *WOOD[:4]))),
        brink_row("girder", _girder, FLAME[1], NIGHT[1]),
        foot_row("girder", partial(_strata, (WOOD[0], *RED, FLAME[0]))),
        brink_row("serac", _icicles, WHITE, WATER[3]),
        foot_row("serac", _sheared),
        brink_row("rim", _rim, VIOLET[3], VIOLET[3]),
        foot_row("rim", _keel),
        labelled(cliff_rows(), "steps"),
    ]


def _strata(ramp: Ramp, column: Field, drop: Field, seed: int) -> Picture:
    bed = (drop + speckle(column // 5, seed) * 2) / 5
    block = (column + speckle(bed, seed) * 11) / 11
    relief = np.where((bed % 1 > 0.8) | (block % 1 > 0.9), -1, speckle(bed, block, seed) > 0.75)
    return toned(ramp, 1 + (column < _MIDDLE) + relief)


def _veined(ramp: Ramp, column: Field, drop: Field, seed: int) -> Picture:
    picture = _strata(ramp, column, drop, seed)
    picture[speckle(column // 2, drop // 2, seed) > 0.988] = ROSE[1] if seed % 2 else FLAME[1]
    return picture


def _girder(column: Field, drop: Field, seed: int) -> Picture:
    steel = (drop < 2) | (drop > 6) | (np.abs(np.abs(column % 16 - 7.5) - drop) < 1.1)
    rivet = (drop == 1) & ((column + seed) % 4 == 0)
    return toned((*NIGHT, *STONE), np.where(steel, 3 + (column < _MIDDLE) + rivet, 0))


def _sheared(column: Field, drop: Field, seed: int) -> Picture:
    band = (column + drop * 0.6 + seed * 3) / 6
    streak = np.where(band % 1 < 0.18, 1, -1 * (speckle(band, seed) > 0.7))
    return toned(WATER, 2 + (column < _MIDDLE) + streak - (drop + column % 2 * 2) // 13)


def _icicles(column: Field, drop: Field, seed: int) -> Picture:
    picture = _sheared(column, drop, seed)
    picture[drop < 2 + speckle(column // 2, seed) ** 2 * 6] = WATER[4]
    picture[(drop < 1 + speckle(column // 3, seed) * 2) & (column < _MIDDLE)] = WHITE
    return picture


def _rim(column: Field, drop: Field, seed: int) -> Picture:
    picture = toned(VIOLET, (column < _MIDDLE) * 1 + ((column + seed) % 8 < 2))
    picture[(drop == 2) | ((np.abs(drop - 3) < 3) & (column % 16 == 8))] = FLAME[1]
    return picture


def _keel(column: Field, drop: Field, seed: int) -> Picture:
    """Hang pointed prisms, so that the platform floats."""
    across = column % 8 - 3.5
    length = 18 + speckle(column // 8, seed) * 22 - np.abs(across) * 3
    tones = 1 + (column < _MIDDLE) + (across < 0) + (length - drop < 4) - (drop < 4)
    return np.asarray(toned((NIGHT[1], *VIOLET), tones) * (drop < length)[..., None])
