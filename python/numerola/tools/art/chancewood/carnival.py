"""The Carnival's tents, booths, strings of bulbs and great wheel."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.chancewood import dyes
from numerola.tools.art.voxel import CELL, Finish, Model, Paint
from numerola.tools.art.world import paints

_GONDOLAS = 8


def tent(cells: int, stripe: Paint) -> Model:
    radius, middle = cells * CELL / 2 - 2, cells * CELL // 2
    eaves, rise = 14 + cells * 3, cells * 10
    m = Model(cells, cells, eaves + rise + 12)
    turn = np.arctan2(m.y + 0.5 - middle, m.x + 0.5 - middle) / np.pi * (4 + cells * 2)
    slope = np.clip(1 - (m.z - eaves) / rise, 0, 1) ** 1.6 * (radius + 1) + 1
    wall = m.column(middle, middle, radius - 1, (0, eaves))
    roof = m.column(middle, middle, slope, (eaves - 3, eaves + rise))
    m.add(wall | roof, dyes.CREAM.finished(Finish.ROUND), 1)
    m.coat(turn % 2 < 1, stripe.finished(Finish.ROUND), 1)
    m.coat(roof & (m.z < eaves), stripe.finished(Finish.FLAT))
    m.coat(roof & (m.z == eaves - 2) & (turn % 1 < 0.35), dyes.BULB, 1)
    door = (m.y > middle) & (np.abs(m.x - middle - 5) < (eaves - m.z) * 0.4)
    m.coat(wall & door & ~roof, paints.LAMPLIGHT, -1 - m.z // 7)
    top = eaves + rise
    m.add(m.column(middle, middle, 0.8, (top, top + 11)), dyes.GOLD)
    flag = (m.y == middle) & (m.x > middle) & (np.abs(m.z - top - 7) < (middle + 11 - m.x) / 3)
    m.add(flag, dyes.BULB, -1)
    return m


def booth(stripe: Paint) -> Model:
    m = Model(2, 1, 42)
    m.add(m.box((1, 31), (0, 2), (0, 32)), dyes.PLUM, -1)
    awning = m.box((-1, 33), (-1, 15), (0, 42)) & (np.abs(m.z - 37 + m.y / 3) < 1.5)
    m.add(m.box((1, 31), (2, 15), (0, 10)) | awning, dyes.CREAM)
    m.coat((m.x // 4 % 2 == 0) & (awning | (m.z < 10)), stripe)
    m.add(m.box((0, 32), (2, 16), (10, 11)), paints.TIMBER)
    for x in (1, 31):
        m.add(m.column(x, 14, 1, (11, 32)), dyes.GOLD)
    for index, prize in enumerate(dyes.FESTIVE):
        m.add(m.ball((7 + index * 6, 12, 14), (2.4, 2.4, 3)), prize.finished(Finish.ROUND), 1)
    m.add((m.y == 15) & (m.z // 2 == 15) & (m.x % 5 < 2) & (m.x // 32 == 0), dyes.BULB)
    return m


def bulbs(cells: int) -> Model:
    m = Model(cells, 1, 46)
    end = cells * CELL - 8
    cord = np.rint(42 - 7 * np.sin(np.pi * (m.x - 8) / (end - 8)))
    span = m.box((8, end), (8, 9), (0, 46))
    m.add(span & (m.z == cord), Paint(paints.IRON.ramp, 1, outline=None))
    m.add(span & (m.x % 7 < 2) & (m.z < cord) & (m.z >= cord - 3), dyes.BULB, m.x // 7 % 2)
    for x in (8, end):
        pole = m.column(x, 8, 1, (0, 45))
        m.add(pole, dyes.CREAM)
        m.coat(pole & (m.z % 8 < 4), dyes.CHERRY, 1)
    return m


def hoarding() -> Model:
    m = Model(1, 1, 22)
    boards = m.box((0, 16), (7, 9), (0, 22)) & (m.z < 19 - np.abs(m.x % 8 - 3.5))
    m.add(boards, dyes.CREAM)
    m.coat(m.x < 8, dyes.PLUM)
    m.coat((m.z == 3) | (m.z == 12), dyes.GOLD)
    return m


def footlight() -> Model:
    m = Model(1, 1, 12)
    m.add(m.column(8, 8, 1.2 + 2 * (m.z < 1), (0, 6)), dyes.PLUM)
    m.add(m.ball((8, 8, 8), (2.4, 2.4, 3)), dyes.BULB, (m.z > 8) * 1 - (m.z < 7))
    return m


def drum() -> Model:
    m = Model(1, 1, 14)
    zigzag = np.abs(np.arctan2(m.y - 7.5, m.x - 7.5) * 14 % 16 - 8) + 2
    m.add(m.column(8, 8, 7 - m.z / 10, (0, 13)), dyes.PEACOCK.finished(Finish.ROUND))
    m.coat(m.z < zigzag, dyes.CREAM.finished(Finish.ROUND), 1)
    m.coat((m.z < 1) | (m.z > 10), dyes.GOLD)
    m.coat(m.column(8, 8, 4.5, (12, 13)), dyes.CHERRY)
    return m


def balloons() -> Model:
    m = Model(1, 1, 44)
    m.add(m.column(8, 8, 3, (0, 5)), paints.TIMBER)
    tops = ((5, 5, 35), (13, 3, 30), (3, 13, 30), (11, 11, 28))
    for top, paint in zip(tops, dyes.FESTIVE, strict=True):
        m.add(m.rod((8, 8, 4), top, 0.55), Paint(paints.LINEN.ramp, 1, outline=None))
        m.add(m.ball(top, (3.5, 3.5, 4.6)), paint.finished(Finish.ROUND), 1)
    return m


def great_wheel() -> Model:
    m = Model(7, 1, 108)
    x, z, radius = 56, 58, 43
    out, turn = np.hypot(m.x - x, m.z - z), np.arctan2(m.z - z, m.x - x)
    rims = (np.abs(out - radius) < 1.6) | (np.abs(out - 25) < 1)
    spokes = (np.abs(np.sin(turn * _GONDOLAS)) * out < 5) & (out < radius)
    m.add((m.y == 5) & spokes, Paint(paints.LINEN.ramp, 2, Finish.GLOWING, None))
    m.add((m.y == 6) & rims, dyes.CANDY.finished(Finish.GLOWING))
    for step in range(_GONDOLAS * 4):
        angle = step * np.pi / _GONDOLAS / 2
        for reach in (radius, 25)[: 2 - step % 2]:
            at = x + np.cos(angle) * reach, 7.5, z + np.sin(angle) * reach
            m.add(m.ball(at, (1.5, 1, 1.7)), dyes.BULB, step % 2)
    for index in range(_GONDOLAS):
        angle = (index + 0.5) * 2 * np.pi / _GONDOLAS
        across, up = int(x + np.cos(angle) * radius), int(z + np.sin(angle) * radius)
        paint = dyes.FESTIVE[index % len(dyes.FESTIVE)]
        m.add(m.column(across, 12, (up + 3 - m.z) * 1.3, (up - 2, up + 2)), paint)
        m.add(m.column(across, 12, 2.5, (up - 9, up - 2)), dyes.BULB)
        m.add(m.column(across, 12, 4.6, (up - 14, up - 9)), paint.finished(Finish.ROUND), 1)
    for foot in (x - 24, x + 24):
        m.add(m.rod((foot, 13, 0), (x, 10, z), 1.7), dyes.PEACOCK)
    m.add(m.ball((x, 10, z), (7, 4, 7)), dyes.BULB, -1 * (out > 4))
    m.add(m.box((4, 108), (0, 16), (0, 3)), dyes.PLUM)
    return m
