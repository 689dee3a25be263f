"""The sea. A tile's label gives its depth at the top, right, bottom and left corners."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from numerola.tools.art.canvas import Picture
from numerola.tools.art.landforms import INNER, toned
from numerola.tools.art.palette import LEAF, NIGHT, PAPER, TEAL, WATER, WHITE, WOOD, Ramp
from numerola.tools.art.voxel import speckle
from numerola.tools.art.world.tiles import COLUMN, ROW, WATERY, TileArt, U, V, on_diamond, ripple

# From the deepest water to the foam.
SUNNY: Ramp = (WATER[1], WATER[2], WATER[3], WATER[4], WHITE)
STORMY: Ramp = (NIGHT[1], LEAF[0], TEAL[0], TEAL[1], WATER[4])
MOONLIT: Ramp = (WATER[0], WATER[1], WATER[2], WATER[3], WHITE)

_FRAMES = 4
_DEEPEST = 3


def sea_rows(name: str, ramp: Ramp) -> list[list[TileArt]]:
    """Draw surf at depth 0, and water that darkens from there."""
    slopes = [
        [_tile(name, ramp, depths, 0) for depths in product((near, near + 1), repeat=4)][:-1]
        for near in range(_DEEPEST)
    ]
    level = [
        _tile(name, ramp, (depth,) * 4, seed)
        for depth, count in ((2, 4), (_DEEPEST, 12))
        for seed in range(1, count)
    ]
    return [*slopes, level]


def beach_row() -> list[TileArt]:
    """Draw sand at depth 0. A cell with sand at every corner holds a round pool."""
    shores = list(product((0, 1), repeat=4))[:-1]
    return [_tile("beach", SUNNY, depths, 0, sandy=True) for depths in shores]


def _tile(name: str, ramp: Ramp, depths: Sequence[int], seed: int, sandy: bool = False) -> TileArt:
    frames = tuple(_water(ramp, depths, seed, frame, sandy) for frame in range(_FRAMES))
    return TileArt(f"{name} {''.join(map(str, depths))} {seed}", frames, WATERY, frame_seconds=0.35)


def _water(ramp: Ramp, depths: Sequence[int], seed: int, frame: int, sandy: bool) -> Picture:
    top, right, bottom, left = depths
    depth = (top * (1 - U) + right * U) * (1 - V) + (left * (1 - U) + bottom * U) * V
    if not any(depths):
        depth = np.clip(0.95 - np.hypot(U - 0.5, V - 0.5) * 1.8, 0, 1)
    phase = frame * 2 * np.pi / _FRAMES
    lap = depth + 0.05 * ripple(2) + 0.05 * np.sin(phase)
    streaks = (speckle(COLUMN // 4 % 4, ROW % 8) - 0.5) * 0.6
    tones = 2 - np.digitize(depth + streaks, (1.0, 2.45))

    # Each crest is one period of a sine wave, which rises, travels and sinks.
    age = (frame + seed + sum(depths)) % _FRAMES
    along = COLUMN - 14 - seed % 5 - age
    crest = np.rint(6 + seed % 4 + np.sin(along * 0.6 + seed) * 0.9) == ROW
    crest &= (np.abs(along) < (3, 6, 5, 2)[age]) & (INNER > 0.2) & (seed % 3 < 2)
    tones += crest * (1 + ((age == 1) & (seed % 4 == 1) & (np.abs(along) < 3)))

    swell = np.abs(lap - 0.85 + 0.1 * frame) < 0.035
    tones[swell & (streaks > -0.12) & (depth < 0.95)] = 3
    if not sandy:
        tones[lap + streaks * 0.5 < 0.42] = 3
        tones[lap + streaks * 0.4 < 0.24] = 4
        return on_diamond(toned(ramp, tones))
    picture = toned(ramp, tones)
    picture[lap < 0.3], picture[lap < 0.2] = WATER[4], WHITE
    picture[lap < 0.14], picture[depth + 0.03 * ripple(3) < 0.05] = WOOD[4], PAPER[0]
    return on_diamond(picture)
