"""What grows in the marsh: willows, dead trees, cattails and tussocks."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, outlined, stamp
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Colour,
    Ramp,
)
from numerola.tools.art.voxel import SHADOW, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.tiles import LOW, TALL, TileArt, prop

_WIDTH, _HEIGHT = 88, 96
_FOOT = _WIDTH // 2, _HEIGHT - 10
# Each pixel's height above the ground, and its distance to the right of the trunk.
_UP, _ACROSS = np.mgrid[_FOOT[1] : _FOOT[1] - _HEIGHT : -1, -_FOOT[0] : _FOOT[0]] + 0.5
# From the outline to the brightest leaf.
_WILLOWS = {
    "willow": (LEAF[0], LEAF[1], LEAF[2], LEAF[3], LEAF[4], LEAF[5]),
    "blue willow": (NIGHT[0], LEAF[0], LEAF[1], TEAL[0], TEAL[1], TEAL[2]),
    "old willow": (LEAF[0], LEAF[1], OLIVE[0], OLIVE[1], OLIVE[2], FLAME[2]),
}
# Each bough's place beside the trunk, its top and its half-width, as shares of the tree's height.
_BOUGHS = (
    (-0.36, 0.66, 0.15),
    (0.36, 0.63, 0.15),
    (-0.22, 0.6, 0.14),
    (0.23, 0.56, 0.13),
    (0.24, 0.85, 0.19),
    (-0.24, 0.87, 0.2),
    (0.03, 0.76, 0.17),
    (0.0, 1.0, 0.23),
)
_DEADWOOD = Paint((NIGHT[1], NIGHT[2], *STONE), 3, Finish.ROUND, NIGHT[0])
_BEARD = Paint((OLIVE[0], OLIVE[1], OLIVE[2]), 1, Finish.FLAT, None)
# The colours of the blades, and of the heads that some of them carry.
_REEDS: dict[str, tuple[int, Ramp, tuple[Colour, ...]]] = {
    "cattails": (21, LEAF[1:5], (WOOD[3], WOOD[2], WOOD[2], WOOD[2], WOOD[1])),
    "reeds": (24, (LEAF[1], *OLIVE), (PAPER[1], PAPER[0], PAPER[0], WOOD[3])),
    "irises": (13, LEAF[1:5], (VIOLET[3], VIOLET[2], FLAME[2])),
    "cotton grass": (11, (LEAF[1], *OLIVE), (WHITE, STONE[3])),
    "tussock": (11, (LEAF[1], *OLIVE), ()),
}


def tree_rows() -> list[list[TileArt]]:
    rows = [[_willow(kind, n) for n in range(3)] for kind in _WILLOWS]
    return [*rows, [prop(f"dead tree {n}", TALL, _dead_tree(n)) for n in range(3)]]


def reed_rows() -> list[list[TileArt]]:
    return [[_reeds(kind, variant) for variant in range(3)] for kind in _REEDS]


def _willow(kind: str, size: int) -> TileArt:
    ramp, height = _WILLOWS[kind], 50 + size * 11
    chance = np.random.RandomState([size, *kind.encode()])
    crown = blank(_WIDTH, _HEIGHT)
    for index, (side, top, half) in enumerate(np.array(_BOUGHS) * height):
        across = (_ACROSS - side - chance.uniform(-2, 2)) / half
        below = top + chance.uniform(-2, 2) - _UP
        dome = half * 0.85 * (1 - np.sqrt(np.clip(1 - across**2, 0, 1)))
        strand = speckle(_ACROSS // 2, index, size)
        hem = height * ((0.34 if index < 4 else 0.2) + 0.2 * strand)
        leafy = (np.abs(across) < 1) & (below > dome + strand * 1.5) & (below < hem)
        leafy &= (below < hem - 5) | (_ACROSS % 2 < 1)
        leaves = speckle(_ACROSS, (_UP + _ACROSS // 1 * 2) // 3, index)
        light = 0.85 - below / hem * 0.75 - across * 0.22 - side / height * 0.5
        light += (leaves - 0.5) * 0.3 + (strand - 0.5) * 0.2 + (top / height - 0.8) * 0.5
        crown[np.roll(leafy, 2, axis=0) & (crown[..., 3] > 0)] = ramp[1]
        crown[leafy] = np.array(ramp)[1 + np.digitize(light[leafy], (0.05, 0.3, 0.58, 0.86))]
    picture = blank(_WIDTH, _HEIGHT)
    picture[np.hypot(_ACROSS - 3, _UP * 2.4) < height * 0.3] = SHADOW
    stamp(picture, _gnarled_trunk(height), 0, 0)
    stamp(picture, outlined(crown, ramp[0]), 0, 0)
    return TileArt(f"{kind} {size}", (picture,), TALL, _FOOT)


def _gnarled_trunk(height: int) -> Picture:
    half = height / 19 * (1 + 1.3 * np.exp(-np.maximum(_UP, 0) / 3))
    across = (_ACROSS - np.sin(_UP / 7) * 2) / half
    wood = (np.abs(across) < 1) & (height * 0.7 > _UP) & (np.abs(across) * 3 - 3 < _UP)
    tones = 2 - (across > 0) + (across < -0.55) - (np.sin(across * 6 + _UP / 2.5) > 0.6)
    picture: Picture = np.array(WOOD, np.uint8)[tones] * wood[..., None]
    return outlined(picture, NIGHT[0])


def _dead_tree(seed: int) -> Model:
    height, lean = 34 + seed * 7, (-1) ** seed
    m = Model(1, 1, height + 8)

    def limb(start: tuple[float, float], end: tuple[float, float], radius: float) -> None:
        (a, low), (b, high) = start, end
        a, b = a * lean / 2, b * lean / 2
        m.add(m.rod((8 + a, 8 - a, low), (8 + b, 8 - b, high), radius), _DEADWOOD, bark)

    bark = -1 * (speckle(m.x - m.y, m.z // 5, seed) > 0.75)
    for root in (-8, 7):
        limb((root, 0), (0, 6), 1.5)
    limb((0, 0), (3, height * 0.4), 2.8)
    limb((3, height * 0.4), (-2, height * 0.75), 2)
    limb((-2, height * 0.75), (2, height + 4), 0.9)
    for side, share in ((1, 0.38), (-1, 0.55), (0.6, 0.78)):
        elbow = side * 13, height * share + 5
        limb((1, height * share), elbow, 1.1)
        limb(elbow, (side * 21, elbow[1] + 7), 0.75)
        limb(elbow, (side * 10, elbow[1] + 9), 0.75)
        for out, length in ((8, 9), (11, 6), (13, 11)):
            x, z = round(side * out * lean / 2), round(height * share + out / 3)
            m.add(m.box((8 + x, 9 + x), (9 - x, 10 - x), (z - length, z)), _BEARD, m.z % 3 == 0)
    m.coat(m.z < speckle((m.x - m.y) // 2, seed) * 6, paints.GREENERY.shifted(-1))
    return m


def _reeds(kind: str, variant: int) -> TileArt:
    frames = tuple(_blades(kind, variant, sway) for sway in (0, 1.4))
    return TileArt(f"{kind} {variant}", frames, LOW, _FOOT, frame_seconds=1.3, in_step=False)


def _blades(kind: str, variant: int, sway: float) -> Picture:
    length, ramp, head = _REEDS[kind]
    chance = np.random.RandomState([variant, *kind.encode()])
    picture = blank(_WIDTH, _HEIGHT)
    picture[np.hypot(_ACROSS, _UP * 2.6) < 9] = SHADOW
    for index in range(18):
        root, headed = chance.uniform(-6, 6), bool(head) and index % 4 == 1
        reach = length * (chance.uniform(0.75, 1) if headed else chance.uniform(0.4, 0.8))
        bend = root * (0.3 if headed else 0.8) + chance.uniform(-1.5, 1.5) + sway
        for step in range(int(reach)):
            x = round(_FOOT[0] + root + bend * (step / reach) ** 2)
            y = _FOOT[1] - 2 + index // 4 - step
            picture[y, x + 1] = ramp[0] if step < reach * 0.6 else picture[y, x + 1]
            picture[y, x] = ramp[min(int(step / reach * 2.6 + index / 12), len(ramp) - 1)]
        for drop, colour in enumerate(head if headed else ()):
            picture[y + drop, x : x + 2] = colour, head[min(drop + 1, len(head) - 1)]
    return picture
