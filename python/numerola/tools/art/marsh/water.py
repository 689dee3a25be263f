"""Still, murky water, with its shores and what floats or lies in it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Picture, blank, drawn, grown, stamp
from numerola.tools.art.marsh.ground import patch
from numerola.tools.art.palette import FLAME, LEAF, OLIVE, ROSE, STONE, TEAL, WHITE, WOOD
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.tiles import (
    COLUMN,
    FLOOR,
    ROW,
    WATERY,
    TileArt,
    U,
    V,
    on_diamond,
    ripple,
)

DEPTHS = {"shallow": TEAL[0], "deep": LEAF[0]}
_FRAMES = range(4)
_NEIGHBOURS = {
    "+x": (1, 0),
    "+y": (0, 1),
    "-x": (-1, 0),
    "-y": (0, -1),
    "+x+y": (1, 1),
    "-x+y": (-1, 1),
    "+x-y": (1, -1),
    "-x-y": (-1, -1),
}
_LILY = """
    ...a...
    a.aba.a
    abacaba
    .bbbbb.
"""
_BLOOMS = {"pink": (ROSE[2], ROSE[1], FLAME[2]), "white": (WHITE, STONE[3], FLAME[1])}
# Each pixel's place from the middle of the cell, as if seen from straight above.
_ACROSS, _DOWN = COLUMN - 15.5, (ROW - 7.5) * 2


def water_rows() -> list[list[TileArt]]:
    mixes = [corners for corners in product(DEPTHS, repeat=4) if len(set(corners)) > 1]
    return [
        *([_water((depth,) * 4, variant) for variant in range(6)] for depth in DEPTHS),
        [_water(corners, 0) for corners in mixes],
        [_stepping_stone(variant) for variant in range(3)],
    ]


def shore_rows() -> list[list[TileArt]]:
    """Draw the rim of a water cell, for each choice of the neighbours that are land."""
    shores = []
    for choice in product((False, True), repeat=len(_NEIGHBOURS)):
        land = [name for name, on in zip(_NEIGHBOURS, choice, strict=True) if on]
        # A corner matters only where neither side beside it is land.
        if land and not any(name[:2] in land or name[2:] in land for name in land if name[2:]):
            shores.append(land)
    return [[_shore(land, variant) for land in shores] for variant in range(3)]


def floating_rows() -> list[list[TileArt]]:
    choices = [corners for corners in product((False, True), repeat=4) if any(corners)]
    return [
        *([_duckweed(corners, variant) for corners in choices] for variant in range(2)),
        [_lily_pad(bloom, variant) for bloom in ("plain", *_BLOOMS) for variant in range(2)],
        [_small_pads(variant) for variant in range(4)],
        [_puddle(variant) for variant in range(3)],
    ]


def _water(corners: Sequence[str], variant: int) -> TileArt:
    frames = tuple(on_diamond(_surface(corners, variant, frame)) for frame in _FRAMES)
    label = f"{corners[0] if len(set(corners)) == 1 else '-'.join(corners)} {variant}"
    return TileArt(label, frames, WATERY, frame_seconds=0.4, in_step=False, corners=tuple(corners))


def _surface(corners: Sequence[str], seed: int, frame: int) -> Picture:
    depth = patch([corner == "deep" for corner in corners], seed) + (ROW % 2 - 0.5) * 0.3
    tones = (depth < 0.5) * 1
    chance = np.random.RandomState(seed)
    for glint in range(seed % 3):
        x, y, age = chance.randint(11, 21), 5 + glint * 4, (frame + glint * 2) % 4
        reach = (1, 3, 4, 2)[age]
        tones[y, x - reach + age : x + reach + age] += 1
    if seed == 3 and frame:  # A bubble bursts, and its ring spreads.
        ring = np.abs(np.hypot(_ACROSS, _DOWN) - frame * 2.6) < 0.8
        tones += ring & ((frame < 3) | (COLUMN % 2 == 0))
    picture: Picture = np.array((LEAF[0], TEAL[0], TEAL[1]), np.uint8)[tones]
    return picture


def _stepping_stone(seed: int) -> TileArt:
    def slab(lift: int) -> Field:
        u, v = U - 0.5 + lift / 16, V - 0.5 + lift / 16
        return np.asarray((np.abs(u) ** 3 + np.abs(v) ** 3) ** (1 / 3) + 0.025 * ripple(seed))

    frames = []
    for frame in _FRAMES:
        picture = _surface(("shallow",) * 4, 0, frame)
        picture[slab(-1) < (0.4, 0.44, 0.47, 0.44)[frame]] = TEAL[1]
        picture[slab(-1) < 0.38] = LEAF[0]
        picture[slab(0) < 0.37] = STONE[0]
        picture[slab(2) < 0.37] = STONE[3]
        picture[(slab(2) < 0.37) & (slab(1) < 0.37)] = STONE[2]
        picture[(slab(2) < 0.37) & (ripple(seed + 4) > 0.6)] = OLIVE[1]
        frames.append(on_diamond(picture))
    return TileArt(f"stepping stone {seed}", tuple(frames), FLOOR, frame_seconds=0.4)


def _shore(land: Sequence[str], variant: int) -> TileArt:
    def from_land(lift: int) -> Field:
        u, v = U - 0.5 - lift / 16, V - 0.5 - lift / 16
        gaps = [
            np.hypot(np.maximum(np.abs(u - x) - 0.5, 0), np.maximum(np.abs(v - y) - 0.5, 0))
            for x, y in (_NEIGHBOURS[name] for name in land)
        ]
        # A soft minimum rounds the bays.
        nearest = -np.log(np.exp(-5 * np.array(gaps)).sum(axis=0)) / 5
        # A straight shore bulges by its variant, but not where it meets the next tile.
        along = {"x": v, "y": u}.get(" ".join(land)[1:], 0.5)
        bulge = np.cos(np.clip(along, -0.5, 0.5) * np.pi) ** 2 * (-0.08, 0.1, 0.26)[variant]
        return np.asarray(nearest - bulge + 0.07 * np.roll(ripple(7), lift, axis=0))

    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[(from_land(0) < 0.24) & (ripple(8) > -0.3)] = TEAL[1]
    for lift, colour in ((4, LEAF[0]), (2, WOOD[0]), (1, WOOD[1])):
        picture[from_land(lift) < 0.16] = colour
    picture[from_land(0) < 0.16] = OLIVE[0]
    picture[from_land(0) < 0.1] = OLIVE[1]
    return TileArt(f"shore {' '.join(land)} {variant}", (on_diamond(picture),))


def _duckweed(corners: Sequence[bool], seed: int) -> TileArt:
    thickness = patch(corners, seed + 3) - speckle(COLUMN // 2, ROW, seed) * 0.55
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[thickness > 0.15] = LEAF[1]
    picture[(thickness > 0.1) & (speckle(COLUMN // 2, ROW, seed, 1) > 0.84)] = LEAF[2]
    picture[(thickness > 0.3) & (speckle(COLUMN, ROW, seed, 2) > 0.97)] = LEAF[3]
    name = "".join(str(int(on)) for on in corners)
    return TileArt(f"duckweed {name} {seed}", (on_diamond(picture),))


def _lily_pad(bloom: str, variant: int) -> TileArt:
    """Draw one pad to a cell, so that an array of them can be counted."""
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    _float_pad(picture, 0, 0, 8.3, 0.7 + variant * 1.6)
    if bloom in _BLOOMS:
        stamp(picture, drawn(_LILY, dict(zip("abc", _BLOOMS[bloom], strict=True))), 12, 3)
    return TileArt(f"lily pad {bloom} {variant}", (picture,))


def _small_pads(seed: int) -> TileArt:
    picture, chance = blank(TILE_WIDTH, TILE_HEIGHT), np.random.RandomState(seed)
    for x, y in chance.permutation([(-7, 0), (6, -2), (1, 6), (-1, -8)])[: 2 + seed % 2]:
        _float_pad(picture, x, y, chance.uniform(3, 4.6), chance.uniform(0, 3))
    return TileArt(f"small pads {seed}", (picture,))


def _puddle(seed: int) -> TileArt:
    """Draw a splash of water that is plainly small enough to step in."""
    wet = np.hypot(_ACROSS + seed * 2 - 2, _DOWN * 1.2) + 2 * ripple(seed + 11) < 5.5
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[grown(wet)] = OLIVE[0]
    picture[wet] = TEAL[0]
    picture[wet & ~np.roll(wet, -1, axis=0)] = TEAL[1]
    return TileArt(f"puddle {seed}", (picture,))


def _float_pad(picture: Picture, x: int, y: int, radius: float, notch: float) -> None:
    out, angle = np.hypot(_ACROSS - x, _DOWN - y), np.arctan2(_DOWN - y, _ACROSS - x)
    pad = (out < radius) & (np.abs(angle - notch) > 0.3)
    picture[np.roll(pad, 1, axis=0)] = LEAF[0]
    picture[pad] = LEAF[3]
    picture[pad & (out > 2) & (out < radius - 2) & (angle * 1.1 % 1 < 0.25)] = LEAF[2]
    picture[pad & ~np.roll(pad, (1, 1), axis=(0, 1))] = LEAF[4]
