"""Moving water: streams with foam at their banks, waterfalls and puddles."""

from __future__ import annotations

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.palette import LEAF, WATER, WHITE, WOOD
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world import cliffs
from numerola.tools.art.world.ground import turf
from numerola.tools.art.world.tiles import COLUMN, ROW, WATERY, TileArt, U, V, on_diamond, ripple

_FRAMES = range(4)
_BANKS: dict[str, Field] = {
    "": np.ones_like(U),
    " bank-x": U,
    " bank-y": V,
    " bank-xy": np.minimum(U, V),
    " bank-corner": np.hypot(U, V),
}
# The cell of a puddle, by the directions in which the puddle goes on.
_PUDDLES = {
    "alone": (0.5, 0.5),
    "+x": (1.5, 0.5),
    "-x": (-0.5, 0.5),
    "+y": (0.5, 1.5),
    "-y": (0.5, -0.5),
}


def water_rows() -> list[list[TileArt]]:
    rows = [
        [
            TileArt(f"water{bank} {n}", tuple(_stream(away, n, f) for f in _FRAMES), WATERY)
            for n in range(4)
        ]
        for bank, away in _BANKS.items()
    ]
    falls = tuple(map(_fall, _FRAMES))
    spray = tuple(map(_spray, _FRAMES))
    rows.append(
        [
            TileArt("waterfall", falls, frame_seconds=0.11),
            TileArt("water spray", spray, WATERY, frame_seconds=0.14),
        ]
    )
    rows.append(
        [
            TileArt(f"puddle {name}", tuple(_puddle(end, f) for f in _FRAMES), WATERY)
            for name, end in _PUDDLES.items()
        ]
    )
    return rows


def _surface(seed: int, frame: int) -> Picture:
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[:] = WATER[2]
    chance = np.random.RandomState(seed)
    for glint, (x, y) in enumerate(((12, 4), (21, 8), (9, 8), (16, 11))):
        x, y, age = x + chance.randint(-2, 3), y + chance.randint(2), (frame + glint + seed) % 4
        reach = (1, 2, 3, 0)[age]
        picture[y, x - reach - age : x + reach - age] = WATER[3]
        if age == 2 and glint % 2:
            picture[y, x - 3 : x - 1] = WATER[4]
    return picture


def _stream(from_bank: Field, seed: int, frame: int) -> Picture:
    picture = _surface(seed, frame)
    lap = ripple(2) * np.cos(frame * np.pi / 2) + ripple(3) * np.sin(frame * np.pi / 2)
    picture[(from_bank < 0.4 + 0.1 * ripple(4)) & ((ROW % 2 == 0) | (from_bank < 0.3))] = WATER[1]
    picture[from_bank < 0.1 + 0.07 * lap] = WATER[3]
    picture[from_bank < 0.05 + 0.07 * lap] = WATER[4]
    return on_diamond(picture)


def _fall(frame: int) -> Picture:
    streak = (cliffs.DROP - 2 * frame + speckle(cliffs.COLUMN // 2) * 8) % 8
    strand = np.digitize(speckle(cliffs.COLUMN // 2, 3), (0.3, 0.75))
    tones = 1 + strand + (streak > 5) + cliffs.SUNLIT
    picture: Picture = np.array((*WATER, WHITE), np.uint8)[tones]
    return picture * cliffs.FACE[..., None]


def _spray(frame: int) -> Picture:
    picture = _surface(0, frame)
    froth = speckle((COLUMN + ROW) // 2, ROW, frame) * 0.7 + V
    for limit, colour in zip((1.15, 0.85, 0.6), (WATER[3], WATER[4], WHITE), strict=True):
        picture[froth < limit] = colour
    return on_diamond(picture)


def _puddle(end: tuple[float, float], frame: int) -> Picture:
    def from_middle(shift: float) -> Field:
        u, v = U + shift, V + shift
        across = np.clip(u, min(0.5, end[0]), max(0.5, end[0])) - u
        down = np.clip(v, min(0.5, end[1]), max(0.5, end[1])) - v
        waist = np.clip(
            np.maximum(np.abs(u - 0.5) - np.abs(across), np.abs(v - 0.5) - np.abs(down)), 0, 0.5
        )
        return np.asarray(np.hypot(across, down) + waist**2 * 0.4 + 0.035 * ripple(5))

    picture, wet = turf("grass", 0), from_middle(0) < 0.46
    picture[from_middle(0) < 0.53] = LEAF[2]
    picture[wet] = _surface(1, frame)[wet]
    for shift, colour in ((0.07, WATER[3]), (-0.15, WATER[1]), (-0.06, WOOD[1])):
        picture[wet & (from_middle(shift) > 0.46)] = colour
    return on_diamond(picture)
