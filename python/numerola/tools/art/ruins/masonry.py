"""What is left of the temple: walls, columns, arches, carved stones, braziers and the scales."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.tools.art.palette import FLAME, LEAF, NIGHT, STONE, TEAL, WATER, WHITE, WOOD
from numerola.tools.art.ruins.ground import SAND
from numerola.tools.art.ruins.signs import lettering
from numerola.tools.art.voxel import Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses

# Shade is cool at sunset, which parts whatever stands up from the warm paving.
BLOCK = Paint((NIGHT[1], NIGHT[2], STONE[0], STONE[1], *SAND[4:]), 4, outline=WOOD[0])
MARBLE = Paint((NIGHT[2], *STONE[:3], *SAND[5:]), 4, Finish.ROUND, WOOD[0])
RUNE = Paint((NIGHT[1], LEAF[0], *TEAL, WATER[4], WHITE), 4, Finish.GLOWING)
_BRONZE = Paint((*WOOD[:3], *FLAME[1:]), 3, Finish.ROUND, WOOD[0])
_IVY = Paint(LEAF, 2, Finish.FLAT, LEAF[0])


def ivy(m: Model, seed: int, amount: float) -> None:
    across = m.x - m.y
    vine = np.sin(across / 4.5 + seed * 2 + np.sin(m.z / 5)) + np.sin(m.z / 9 + seed) * 0.4
    leaves = speckle(across // 2, m.z // 2, (m.x + m.y) // 4, seed)
    m.coat(vine + leaves * 0.9 > 2 - amount, _IVY, (leaves * 7).astype(int) % 3)


def wall(height: int, seed: int) -> Model:
    m = Model(1, 1, height + 1)
    top = height - (speckle((m.x + 4) // 8, seed) * 2.4).astype(int) * 4
    stones = m.box((0, 16), (4, 12), (0, height)) & (m.z < top)
    m.add(stones, BLOCK, courses(m.x, m.z, 8, 4))
    ivy(m, seed, 0.8 * (seed % 2))
    return m


def wall_before_gate() -> Model:
    m = wall(20, 2)
    m.carve(m.x >= 10)
    return m


def wall_after_gate() -> Model:
    """Give the gate's near post a plinth, since this cell's ground hides the post's foot."""
    m = wall(16, 0)
    m.carve(m.x < 8)
    m.add(m.box((1, 10), (6, 15), (0, 4)), BLOCK)
    return m


def column(height: int, seed: int, *, whole: bool = False) -> Model:
    m = Model(1, 1, height + 4)
    m.add(m.box((1, 15), (1, 15), (0, 3)), BLOCK)
    m.add(m.column(8, 8, 6.2, (3, 5)), MARBLE)
    jagged = height + (m.x - m.y) * (-1) ** seed * 0.4 - speckle(m.x // 3, m.y // 3, seed) * 3
    shaft = m.column(8, 8, 5, (5, height + 4)) & (m.z < (height if whole else jagged))
    m.add(shaft, MARBLE, -1 * ((m.x - m.y) % 4 == 2))
    if whole:
        m.add(m.column(8, 8, 6.2, (height - 3, height)), MARBLE)
        m.add(m.box((1, 15), (1, 15), (height, height + 3)), BLOCK.shifted(1))
    ivy(m, seed, 0.75 * (seed % 2))
    return m


def fallen_column() -> Model:
    m = Model(2, 1, 12)
    for start, end, y in ((1, 17, 7), (20, 30, 9)):
        drum = (np.hypot(m.y - y, m.z - 4.5) < 5.2) & (m.x >= start) & (m.x < end)
        m.add(drum, MARBLE, -1 * ((m.y - m.z) % 4 == 0))
    ivy(m, 2, 0.6)
    return m


def rubble(seed: int) -> Model:
    m = Model(1, 1, 12)
    for x, y, z, size in ((1, 2, 0, 9), (9, 8, 0, 6), (2, 11, 0, 4), (3, 3, 5, 6))[: 2 + seed]:
        m.add(m.box((x, x + size), (y, y + size - 1), (z, z + 5 - x % 2)), BLOCK)
    ivy(m, seed, 0.5)
    return m.turned() if seed % 2 else m


def arch(*, broken: bool) -> Model:
    m = Model(3, 1, 54)
    span = np.hypot(m.x - 23.5, np.maximum(m.z - 28, 0))
    stones = m.box((2, 46), (4, 12), (0, 54)) & (span > 13) & (span < 22)
    wedge = np.arctan2(m.z - 28, m.x - 23.5) * 3.5 % 1 < 0.2
    m.add(
        stones,
        MARBLE.finished(Finish.FACETED),
        np.where(m.z > 28, -1 * wedge, courses(m.x, m.z, 9, 5)),
    )
    for x in (1, 36):
        m.add(m.box((x, x + 11), (3, 13), (0, 28)) & ((m.z < 4) | (m.z > 24)), BLOCK.shifted(1))
    if broken:
        m.carve((m.x > 22 + speckle(m.z // 4) * 6) & (m.z > 17 + speckle(m.x // 4) * 6))
    ivy(m, 4 + broken, 0.7)
    return m


def stele(sign: str) -> Model:
    m = Model(1, 1, 26)
    m.add(m.box((0, 16), (3, 13), (0, 3)), BLOCK)
    m.add(m.box((1, 15), (5, 10), (3, 26)) & (m.z < 25 - (m.x - 7.5) ** 2 / 12), BLOCK)
    m.coat(m.box((3, 13), (9, 10), (6, 19)), RUNE, -3)
    m.coat(lettering(m, sign, 8, 9) & (m.y == 9), RUNE, 1)
    return m


def brazier(frame: int) -> Model:
    m = Model(1, 1, 26)
    m.add(m.box((3, 13), (3, 13), (0, 2)) | m.box((5, 11), (5, 11), (0, 7)), BLOCK)
    m.add(m.ball((8, 8, 12), (6, 6, 5)) & (m.z < 11), _BRONZE, -1)
    m.coat(m.column(8, 8, 4.6, (10, 11)), paints.LAMPLIGHT, -3)
    across = m.x - m.y + np.sin(m.z / 2 - frame * np.pi / 2) * (m.z - 10) / 7
    heat = 1 - np.abs(across) / 7 - np.abs(m.z - 12) / (12 + frame % 2 * 2)
    flame = (np.abs(m.x + m.y - 16.5) < 1) & (heat > 0.1) & (m.z > 10)
    fire = replace(paints.LAMPLIGHT, outline=None)
    m.add(flame, fire, np.digitize(heat, (0.22, 0.42, 0.6, 0.82)) - 3)
    return m


def scales() -> Model:
    """Balance an x against a number, on a beam five cells long."""
    m = Model(5, 1, 58)
    stone = MARBLE.finished(Finish.FACETED).shifted(1)
    m.add(m.box((27, 53), (0, 16), (0, 3)) | m.box((31, 49), (2, 14), (0, 15)), stone)
    m.coat(m.box((34, 46), (13, 14), (4, 13)), RUNE, -3)
    m.coat(lettering(m, "=", 40, 7) & (m.y == 13), RUNE, 1)
    m.add(m.column(40, 8, 5.5 - m.z / 24, (15, 48)), MARBLE, -1 * ((m.x - m.y) % 4 == 2))
    taper = np.abs(m.x - 39.5) / 14
    m.add(m.box((5, 75), (6, 11), (43, 50)) & (m.z < 49 - taper), stone)
    m.add(m.ball((40, 9, 48), (6, 4, 6)), _BRONZE)
    m.add(m.ball((40, 12, 48), (3, 2, 3)), RUNE, 1)
    for x, sign in ((9, "x"), (71, "7")):
        for side in (-8, 8):
            m.add(
                m.rod((x, 8, 44), (x + side, 8 - side, 14), 0.8), _BRONZE.finished(Finish.GLOWING)
            )
        m.add(m.ball((x, 8, 15), (12, 12, 7)) & (m.z < 14), MARBLE, 1)
        m.add(m.box((x - 6, x + 6), (5, 13), (14, 25)), RUNE.finished(Finish.FACETED), -2)
        m.coat(lettering(m, sign, x, 16) & (m.y == 12), RUNE, 2)
    return m
