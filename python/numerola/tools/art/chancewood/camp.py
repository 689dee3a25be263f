"""The travellers' wagons, lanterns and gaming table."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.chancewood import dyes
from numerola.tools.art.voxel import Finish, Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import chimney, lantern


def wagon(body: Paint, roof: Paint) -> Model:
    """Build a bow-topped wagon with windows on its left and a door at its right end."""
    m = Model(4, 2, 58)
    bow = np.hypot(m.y - 15.5, np.maximum(m.z - 33, 0) * 1.25)
    m.add(m.box((4, 52), (0, 32), (9, 58)) & (bow < 13), body, -1 * (m.x % 6 == 0))
    m.coat((m.z == 10) | (m.z == 17), dyes.GOLD)
    m.coat(np.abs((m.x + m.y) % 6 - 3) + np.abs(m.z - 13.5) < 2, dyes.CREAM)
    canopy = m.box((1, 54), (-2, 34), (33, 58)) & (bow >= 12) & (bow < 15)
    m.add(canopy, roof.finished(Finish.ROUND), -1 * (m.x % 10 == 3))
    m.coat(canopy & ((m.x > 51) | (m.z < 35) & (m.x % 4 < 2)), dyes.GOLD.finished(Finish.GLOWING))
    for x in (12, 33):
        m.coat(m.box((x - 3, x + 13), (28, 29), (19, 31)), dyes.CREAM)
        m.coat(m.box((x, x + 10), (28, 29), (20, 30)) & (m.x != x + 5), paints.LAMPLIGHT, -1)
    door = np.hypot(m.y - 15.5, np.maximum(m.z - 30, 0))
    m.coat((m.x == 51) & (door < 7), dyes.GOLD, 1)
    m.coat((m.x == 51) & (door < 5.5), roof, 1)
    m.coat((m.x == 51) & (door < 4) & (m.z > 25), paints.LAMPLIGHT, -1)
    for step in range(3):
        m.add(m.box((52, 56 + step * 4), (10, 22), (7 - step * 3, 9 - step * 3)), paints.TIMBER)
    for x, radius in ((13, 9), (43, 7)):
        out, turn = np.hypot(m.x - x, m.z - radius), np.arctan2(m.z - radius, m.x - x)
        wheel = ((m.y == 30) | (m.y == 2)) & (out < radius + 0.5)
        m.add(wheel, paints.DARK_TIMBER, -1)
        spokes = (out > radius - 1.3) | (np.abs(np.sin(turn * 4)) * out < 2.4)
        m.coat(wheel & spokes, dyes.GOLD.finished(Finish.GLOWING))
    chimney(m, 10, 11, (42, 52), paints.IRON)
    lantern(m, 56, 27, 27)
    return m


def lantern_post() -> Model:
    m = Model(1, 1, 40)
    m.add(m.column(5, 11, 1.1, (0, 35)) | m.rod((5, 11, 34), (11, 5, 36), 1), paints.TIMBER)
    m.add(m.column(5, 11, 2.5, (0, 3)), paints.ROCK)
    lantern(m, 11, 5, 28)
    return m


def dice_table() -> Model:
    m = Model(1, 1, 18)
    m.add(m.column(8, 8, 3, (0, 9)) | m.column(8, 8, 8.5, (8, 11)), paints.TIMBER)
    m.coat(m.column(8, 8, 7, (10, 11)), Paint(paints.GREENERY.ramp, 1))
    for x, y in ((3, 8), (9, 4)):
        m.add(m.box((x, x + 3), (y, y + 3), (11, 15)), dyes.CREAM)
        m.coat(m.box((x + 1, x + 2), (y + 2, y + 3), (12, 13)), dyes.SOOT)
    m.add(m.column(11, 11, 1.6, (11, 13)), dyes.GOLD)
    return m
