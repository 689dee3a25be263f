"""Eigenvale's floors: steppe, mine, glacier, crystal, and the lava and sky that lie below them."""

from __future__ import annotations

from functools import partial

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.eigenvale.air import CLOUDS
from numerola.tools.art.landforms import INNER, patch_row, plain_row, toned
from numerola.tools.art.palette import (
    FLAME,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.voxel import speckle
from numerola.tools.art.world.tiles import (
    COLUMN,
    ROW,
    WATERY,
    Brush,
    TileArt,
    U,
    V,
    on_diamond,
    ripple,
)

BRUSH = Brush(
    {
        "steppe": OLIVE[2],
        "sedge": OLIVE[1],
        "track": PAPER[0],
        "snow": WHITE,
        "ice": WATER[4],
        "firn": TEAL[0],
    },
    "steppe",
)


def floor_rows() -> list[list[TileArt]]:
    brushed = {
        "steppe": partial(_combed, (OLIVE[1], OLIVE[2], FLAME[2])),
        "sedge": partial(_combed, OLIVE),
        "track": partial(_grainy, (WOOD[4], PAPER[0], PAPER[1])),
        "snow": partial(_combed, (WATER[4], WHITE, WHITE)),
        "ice": partial(_glazed, (WATER[3], WATER[4], WHITE)),
        "firn": partial(_glazed, (WATER[2], TEAL[0], WATER[3])),
    }
    laid = {
        "basalt": partial(_grainy, WOOD[:3]),
        "umber": partial(_grainy, (NIGHT[0], WOOD[0], WOOD[1])),
        "plate": partial(_plated, STONE),
        "deck": partial(_plated, (*STONE[1:], WHITE)),
        "crystal": partial(_faceted, (NIGHT[1], NIGHT[2], VIOLET[0], VIOLET[1])),
        "amethyst": partial(_faceted, (VIOLET[0], VIOLET[1], VIOLET[1], VIOLET[2])),
        "marble": partial(_faceted, (STONE[1], STONE[2], STONE[2], STONE[3])),
    }
    return [
        *(plain_row(name, texture, 8, brushed=True) for name, texture in brushed.items()),
        patch_row(brushed, "steppe", "sedge", OLIVE[2]),
        patch_row(brushed, "steppe", "track", WOOD[4]),
        patch_row(brushed, "snow", "ice", WATER[3]),
        patch_row(brushed, "snow", "firn", WATER[3]),
        *(plain_row(name, texture, 6) for name, texture in laid.items()),
    ]


def depth_rows() -> list[list[TileArt]]:
    """Draw the ground on which nobody can stand."""
    abyss = partial(_grainy, (NIGHT[1], WATER[0], WATER[0]))
    return [
        [
            TileArt(f"lava {n}", tuple(_lava(n, f) for f in range(4)), WATERY, frame_seconds=0.5)
            for n in range(8)
        ],
        [TileArt(f"abyss {n}", (on_diamond(abyss(n)),), WATERY) for n in range(2)],
        [
            TileArt(f"sky {n}", (_sky(n, 0), _sky(n, 1)), WATERY, frame_seconds=1.3, in_step=False)
            for n in range(24)
        ],
        [
            TileArt(f"{name} haze", (on_diamond(toned(ramp, ROW * 0)),), WATERY)
            for name, ramp in CLOUDS.items()
        ],
    ]


def _combed(ramp: Ramp, seed: int) -> Picture:
    """Lay short strokes that all run along x, as the wind does."""
    line = ROW - COLUMN // 2
    stroke = speckle(line, (COLUMN + speckle(line, seed) * 6) // 6, seed)
    return toned(ramp, np.digitize(stroke, (0.035, 0.94)))


def _grainy(ramp: Ramp, seed: int) -> Picture:
    grain = speckle(COLUMN // 2, ROW, seed) + ripple(seed) * INNER * 0.14
    return toned(ramp, np.digitize(grain, (0.05, 0.97)))


def _glazed(ramp: Ramp, seed: int) -> Picture:
    slant = COLUMN + ROW
    glint = (speckle(slant, seed) > 0.9) & (INNER + ripple(seed) * 0.5 > 0.7)
    crack = (np.abs(ripple(seed + 9)) < 0.06) & (INNER > 0.4) & (seed % 3 == 0)
    return toned(ramp, 1 + glint * 1 - crack)


def _plated(ramp: Ramp, seed: int) -> Picture:
    rivets = np.maximum(np.abs(np.abs(U - 0.53) - 0.3), np.abs(np.abs(V - 0.53) - 0.3)) < 0.045
    tread = (seed > 3) & (INNER == 1) & (U * 6 % 1 < 0.4)
    picture = toned(ramp, np.where(_joint(), 0, 1 + rivets * 2 - tread))
    picture[(ripple(seed) * INNER > 0.7) & (speckle(COLUMN, ROW) > 0.5)] = WOOD[2]
    return picture


def _faceted(ramp: Ramp, seed: int) -> Picture:
    facet = (U > V) if seed % 2 else (U + V > 1)
    glint = (np.abs(COLUMN + ROW - 17 - seed * 2) < 1) & (INNER > 0.8)
    return toned(ramp, np.where(_joint(), 3, np.where(glint, 3, 1 + facet)))


def _joint() -> Mask:
    return np.asarray(np.minimum(U, V) < 1 / 16)


def _lava(seed: int, frame: int) -> Picture:
    """Let the melt shimmer, and float a raft of crust on every third tile."""
    heat = ripple(seed + 20) * (0.4 + INNER * 0.6) + 0.2 * np.sin(2 * np.pi * (U + frame / 4))
    picture = toned((RED[2], *FLAME), np.digitize(heat, (-0.5, 0.45, 0.9)))
    if seed % 3 == 0:
        raft = np.hypot(U - 0.5, V - 0.5) + ripple(seed) * 0.1
        crust = toned((WOOD[0], *RED), np.digitize(raft, (0.2 + seed / 100, 0.32, 0.38)))
        picture[raft < 0.46] = crust[raft < 0.46]
    return on_diamond(picture)


def _sky(seed: int, frame: int) -> Picture:
    stars = speckle(COLUMN, ROW, seed)
    picture = toned((NIGHT[0], STONE[0], WATER[4]), np.digitize(stars, (0.997, 0.9992)))
    if seed < 2:
        across, down = np.abs(COLUMN - 13 - seed * 5), np.abs(ROW - 8)
        picture[(across * down == 0) & (across + down < 2 + frame)] = (WATER[3], FLAME[1])[seed]
        picture[across + down == 0] = WHITE
    return on_diamond(picture)
