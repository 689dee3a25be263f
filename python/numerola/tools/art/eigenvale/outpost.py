"""The surveyors' outpost, and the stones of the Vector Plains."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.palette import TEAL, WATER, WHITE
from numerola.tools.art.voxel import Finish, Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses, footing, shell, walls

WARP = Paint((*TEAL, WATER[4], WHITE), 2, Finish.GLOWING)
_BRASS = paints.YELLOW_OCHRE.finished(Finish.ROUND)


def map_tent() -> Model:
    m = Model(3, 3, 56)
    reach = np.maximum(np.abs(m.x - 23.5), np.abs(m.y - 23.5))
    m.add((reach < 20) & (m.z < 25), paints.LINEN, -1 * ((m.x + m.y) % 8 == 0))
    left, right = walls(m, 44, 44)
    flap = left.panel((0, 48), (0, 22)) & (np.abs(m.x - 23.5) < 10 - m.z / 3)
    m.coat(flap, paints.LAMPLIGHT, -1 - (m.z < 8))
    chart = right.panel((10, 38), (4, 19))
    m.coat(chart, paints.PLASTER)
    m.coat(chart & (((m.y + m.z // 2) % 6 == 0) | (m.z % 5 == 3)), paints.JADE.shifted(2))
    roof = shell(m, 25 + np.abs(23 - reach) ** 1.25 * 0.45, 4) & (reach < 23)
    along = np.where(np.abs(m.x - 23.5) > np.abs(m.y - 23.5), m.y, m.x)
    shade = -1 * (m.x > m.y)
    m.add(roof, paints.PLASTER.finished(Finish.FLAT), shade + 1)
    m.coat(roof & (along // 5 % 2 == 0), paints.JADE.finished(Finish.FLAT), shade + 1)
    _pennant(m, 24, 24, 44, 56)
    return m


def observatory() -> Model:
    m = Model(3, 3, 80)
    around = np.arctan2(m.y - 23.5, m.x - 23.5) * 21
    m.add(m.column(24, 24, 21, (0, 36)), paints.PLASTER.finished(Finish.ROUND))
    m.add(m.column(24, 24, 22.5, (0, 7)), paints.ROCK, courses(around, m.z))
    m.add(m.column(24, 24, 23, (33, 37)), _BRASS)
    dome = m.ball((24, 24, 37), (21, 21, 25)) & (m.z > 36)
    m.add(dome, paints.PURPLE, -1 * (around % 11 < 1))
    m.coat(dome & (np.abs(m.y - 23.5) < 5) & (m.x > 22), paints.IRON, -1)
    m.add(m.rod((28, 24, 50), (46, 22, 70), 3.5), _BRASS)
    m.add(m.rod((45, 22, 69), (48, 22, 72), 4.6), paints.BLUE.shifted(1))
    walls(m, 45, 46)[0].door(18, paints.MASONRY, paints.BLUE)
    for angle in (0, 17):
        m.coat((np.hypot(around - angle, m.z - 22) < 4.5) & (m.z < 30), paints.IRON)
        m.coat(np.hypot(around - angle, m.z - 22) < 3.3, paints.LAMPLIGHT, -1)
    return m


def keep() -> Model:
    m = Model(4, 3, 84)
    bricks = courses(m.x + m.y, m.z, 8, 4)
    for x, y, top in (((3, 61), (3, 43), 42), ((5, 29), (5, 27), 64)):
        m.add(m.box(x, y, (0, top)), paints.MASONRY, bricks * (m.z < top - 1))
        crown = m.box((x[0] - 2, x[1] + 2), (y[0] - 2, y[1] + 2), (top - 3, top + 7))
        inside = m.box((x[0] + 2, x[1] - 2), (y[0] + 2, y[1] - 2), (0, 84))
        m.add(
            crown & ~inside & ((m.z < top + 2) | ((m.x // 6 + m.y // 6) % 2 == 0)), paints.MASONRY
        )
        m.coat(inside & (m.z == top - 1), paints.TIMBER.shifted(-1), -1 * (m.x % 4 == 0))
    footing(m, (2, 62), (2, 44), 4)
    left, right = walls(m, 61, 43)
    left.door(26, paints.IRON, paints.TIMBER)
    for at in (10, 45):
        banner = left.panel((at, at + 9), (12, 37), 1) & (m.z > 17 - np.abs(m.x - at - 4))
        m.add(banner, paints.SCARLET)
        m.coat(banner & (np.abs(m.x - at - 4) + np.abs(m.z - 27) < 4), paints.YELLOW_OCHRE)
    for at in (12, 29):
        m.add(right.panel((at, at + 3), (20, 30)), paints.LAMPLIGHT, -1)
    _pennant(m, 17, 16, 64, 84)
    return m


def theodolite() -> Model:
    m = Model(1, 1, 28)
    for x, y in ((2, 4), (14, 4), (9, 14)):
        m.add(m.rod((x, y, 0), (8, 8, 16), 0.9), paints.TIMBER)
    m.add(m.column(8, 8, 3.5, (16, 18)) | m.column(8, 8, 1.5, (18, 22)), paints.IRON)
    m.add(m.rod((4, 12, 22), (13, 3, 24), 2), _BRASS)
    return m


def map_table() -> Model:
    m = Model(1, 1, 12)
    legs = (np.minimum(np.abs(m.x - 7.5), np.abs(m.y - 7.5)) > 4) | (m.z > 7)
    m.add(m.box((1, 15), (1, 15), (0, 10)) & legs, paints.TIMBER.shifted(-1))
    chart = m.box((2, 14), (2, 14), (9, 10))
    m.coat(chart, paints.PLASTER)
    m.coat(chart & ((m.x % 4 == 1) | (m.y % 4 == 1)), paints.JADE)
    m.add(m.box((8, 10), (8, 10), (10, 12)), paints.SCARLET)
    return m


def ranging_pole() -> Model:
    m = Model(1, 1, 30)
    _pennant(m, 8, 8, 0, 30)
    m.coat(m.z < 21, paints.LINEN)
    m.coat((m.z < 21) & (m.z // 4 % 2 == 0), paints.RED_OCHRE)
    return m


def arrow_stone(height: int) -> Model:
    """Raise a stone in the shape of an arrow that points up."""
    m = Model(1, 1, height + 1)
    across, head = np.abs(m.x - 7.5), 8 + height // 6
    width = np.where(m.z > height - head, (height - m.z) * 0.8, 3)
    m.add(m.ball((8, 8, 0), (7, 6, 3)), paints.ROCK)
    m.add((across < width) & (np.abs(m.y - 9) < 2), paints.MASONRY.shifted(-1))
    barbs = (np.abs(height - 6 - m.z - across * 1.4) < 1) & (across < head / 3)
    m.coat((m.y == 10) & (barbs | (across < 1) & (m.z > 3) & (m.z < height - 6)), WARP)
    return m


def pointer_stone() -> Model:
    """Balance an arrow on a pillar, pointing along x with the wind."""
    m = Model(1, 1, 34)
    m.add(m.column(8, 8, 5 - m.z / 8, (0, 20)), paints.ROCK)
    off = np.abs(m.z - 23)
    arrow = (m.x > -5) & (off < np.where(m.x > 9, (22 - m.x) * 0.8, 3.5))
    m.add(arrow & (np.abs(m.y - 8) < 2), paints.MASONRY.shifted(-1))
    barbs = (np.abs(17 - m.x - off * 1.2) < 1) & (off < 5)
    m.coat((m.y == 9) & (barbs | (off < 1) & (m.x > -3) & (m.x < 17)), WARP)
    return m


def _pennant(m: Model, x: int, y: int, foot: int, top: int) -> None:
    m.add(m.column(x, y, 1, (foot, top)), paints.TIMBER)
    cloth = m.box((x, x + 11), (y, y + 1), (0, top))
    m.add(cloth & (np.abs(m.z - top + 5) < (x + 11 - m.x) / 3), paints.SCARLET)
