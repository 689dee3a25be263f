"""What stands in the forest: boulders, stumps, number stones, mushrooms and a camp."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.tools.art.canvas import drawn, stamp
from numerola.tools.art.palette import LEAF, TEAL, WATER
from numerola.tools.art.voxel import Finish, Model, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.tiles import TALL, TileArt, prop

# The digits 1 to 9, five pixels wide with a gap after each.
_DIGITS = """
    ..a....aaa..aaaa.....a..aaaaa..aaa..aaaaa..aaa...aaa.
    .aa...a...a.....a...aa..a.....a.........a.a...a.a...a
    ..a.......a.....a..a.a..aaaa..a........a..a...a.a...a
    ..a......a...aaa..a..a......a.aaaa....a....aaa...aaaa
    ..a.....a.......a.aaaaa.....a.a...a...a...a...a.....a
    ..a....a........a....a..a...a.a...a..a....a...a.....a
    .aaa..aaaaa.aaaa.....a...aaa...aaa...a.....aaa...aaa.
"""


def boulder(height: int, seed: int) -> Model:
    m = Model(1, 1, height + 2)
    chance = np.random.RandomState(seed)
    side = (-1) ** seed * height / 3
    for x, y, size in ((8, 7, height), (10 + side, 11 - side, height * 0.45)):
        rock = m.ball((x, y, size * 0.35), (2.5 + size * 0.42, 2.5 + size * 0.42, size * 0.8))
        for turn in range(6):  # Chip flat faces off the ball.
            angle = turn + chance.uniform(0, 0.6)
            out = (m.x - x) * np.cos(angle) + (m.y - y) * np.sin(angle)
            rock = rock & (out + chance.uniform(0, 0.3) * m.z < 1.8 + size * 0.42)
        m.add(rock & (m.z + (m.x - x) * 0.3 < size * 0.9), paints.ROCK)
    m.coat(
        np.abs(m.x - m.y - side / 2 + m.z // 3 % 2 + m.z / 3 - 2) + m.z // 9 < 0.6, paints.ROCK, -1
    )
    _moss(m, height * 0.8, seed)
    return m


def stump() -> Model:
    m = Model(1, 1, 14)
    around = np.arctan2(m.y - 7.5, m.x - 7.5)
    roots = (2 + np.cos(around * 5) * 1.6) * np.exp(-m.z / 2.5)
    bark = paints.TIMBER.finished(Finish.ROUND)
    m.add(m.column(8, 8, 5.6 + roots, (0, 13)), bark, -1 * (speckle(m.x - m.y, m.z // 5) > 0.65))
    rings = np.hypot(m.x - 7.5, m.y - 7.5).astype(int) == 2
    m.coat(m.column(8, 8, 4.7, (12, 13)), paints.TIMBER.finished(Finish.GLOWING), 2 - 2 * rings)
    m.add(m.ball((7, 14, 6), (2.6, 2, 1)), paints.PUMPKIN)
    return m


def fallen_log() -> Model:
    m = Model(4, 1, 20)
    core = np.hypot(m.y - 7.5, m.z - 6)
    bark = paints.TIMBER.finished(Finish.ROUND)
    log = m.box((2, 62), (0, 16), (0, 20)) & (core < 7) | m.rod((22, 8, 10), (18, 10, 18), 1.8)
    m.add(log, bark, -1 * (speckle(m.x // 7, m.y, m.z) > 0.7))
    _moss(m, 12, 3)
    m.coat(
        (m.x == 61) & (core < 5.8), paints.TIMBER.finished(Finish.GLOWING), 1 - core.astype(int) % 2
    )
    for x in (12, 40, 45):
        m.add(m.ball((x, 15, 5 + x % 3), (2.6, 2, 1)), paints.PUMPKIN)
    return m


def number_stone(digit: int) -> TileArt:
    """Raise a slab that faces the viewer, and light a digit on it."""
    m = Model(1, 1, 22)
    across, through = m.x - m.y, m.x + m.y - 15
    top = 20 - across**2 / 11 - across * (digit % 3 - 1) * 0.2
    slab = (np.abs(across) < 7.5 - m.z / 12) & (np.abs(through) + across**2 / 20 < 5) & (m.z < top)
    m.add(slab, paints.ROCK, -1 * (np.abs(across) + np.abs(m.z - 10) / 2 < 6))
    _moss(m, 17, digit)
    m.coat(m.z < speckle(across // 2, digit) * 4 - 0.5, paints.GREENERY)
    tile = prop(f"number stone {digit}", TALL, m)
    x, y = tile.anchor
    for colour, dx, dy in ((LEAF[0], 0, 1), (TEAL[0], 1, 0), (LEAF[0], 1, 1), (WATER[4], 0, 0)):
        glyph = drawn(_DIGITS, {"a": colour})[:, digit * 6 - 6 : digit * 6 - 1]
        stamp(tile.frames[0], glyph, x - 3 + dx, y - 11 + dy)
    return tile


def glowcaps(seed: int) -> Model:
    m = Model(1, 1, 14)
    light = (
        paints.FAIRY_LIGHT if seed % 2 == 0 else paints.PURPLE.shifted(1).finished(Finish.GLOWING)
    )
    for x, y, z, size in ((6, 6, 8 - seed, 4.2), (13, 7, 4, 2.8), (6, 13, 3, 2.4)):
        m.add(m.column(x, y, 1.2, (0, z)), paints.PLASTER.finished(Finish.GLOWING))
        spots = speckle(m.x, m.y, seed) > 0.88
        m.add(
            m.ball((x, y, z), (size, size, size * 0.9)) & (m.z >= z),
            light,
            np.where(m.z == z, -1, spots * 2),
        )
    return m


def camp_fire(frame: int) -> Model:
    m = Model(1, 1, 18)
    for angle in np.arange(8) * np.pi / 4:
        m.add(m.ball((8 + np.cos(angle) * 6, 8 + np.sin(angle) * 6, 1), (2, 2, 2)), paints.ROCK)
    m.add(m.rod((4, 8, 2), (12, 8, 2), 1.4) | m.rod((8, 4, 2), (8, 12, 2), 1.4), paints.DARK_TIMBER)
    across = m.x - m.y + np.sin(m.z / 2 - frame * np.pi / 2) * m.z / 8
    heat = 1 - np.abs(across) / 6 - np.abs(m.z - 4) / (11 + frame % 2 * 2)
    flame = (np.abs(m.x + m.y - 16.5) < 1) & (heat > 0.1) & (m.z > 1)
    m.add(
        flame,
        replace(paints.LAMPLIGHT, outline=None),
        np.digitize(heat, (0.22, 0.42, 0.6, 0.82)) - 3,
    )
    return m


def tent() -> Model:
    m = Model(2, 2, 26)
    slope = np.abs(m.x - 15.5)
    canvas = m.box((1, 31), (3, 29), (0, 26)) & (m.z < 22 - slope * 1.5)
    m.add(canvas, paints.YELLOW_OCHRE.finished(Finish.FLAT), (m.y == 28) * 1 - (m.y % 8 == 3))
    m.coat((m.y == 28) & (m.z < 16 - slope * 2.6), paints.DARK_TIMBER, -1)
    m.add(m.rod((16, 1, 22), (16, 31, 22), 1), paints.TIMBER)
    return m


def _moss(m: Model, above: float, seed: int) -> None:
    ragged = np.sin((m.x - m.y) / 3 + seed) * 2.5 + speckle(m.x // 2, m.y // 2, seed) * 3
    m.coat(m.z > above + ragged - 1, paints.GREENERY, speckle(m.x, m.y) > 0.8)
