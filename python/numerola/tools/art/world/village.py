"""The things that people leave about a village: the well, the stall, lamps, washing and stores."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.tools.art.voxel import CELL, Field, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses, petals, shell

_FESTIVE = (
    paints.SCARLET,
    paints.STRAW.shifted(1),
    paints.BLUE.shifted(1),
    paints.LINEN,
    paints.PINK,
)


def well() -> Model:
    m = Model(2, 2, 42)
    around = np.rint(np.arctan2(m.y - 15.5, m.x - 15.5) * 11).astype(int)
    m.add(m.column(16, 16, 11, (0, 9)), paints.ROCK, courses(around, m.z + 1, 5, 4))
    m.add(m.column(16, 16, 12, (8, 10)), paints.MASONRY, -1 * (around % 5 == 0))
    m.carve(m.column(16, 16, 8, (5, 10)))
    m.add(m.column(16, 16, 8, (4, 6)), paints.BLUE.finished(Finish.GLOWING), (m.x + m.y) % 9 == 0)
    for x in (5, 25):
        m.add(m.box((x, x + 2), (15, 18), (9, 36)), paints.TIMBER)
    m.add(m.rod((5, 16, 22), (30, 16, 22), 1.4), paints.TIMBER.shifted(-1))
    m.add(
        m.rod((14, 16, 22), (18, 16, 22), 2.2) | m.box((16, 17), (16, 17), (15, 22)), paints.STRAW
    )
    m.add(m.column(16, 16, 2.6, (12, 16)), paints.TIMBER)
    roof = shell(m, 39 - np.abs(m.y - 15.5) * 0.85, 2) & m.box((2, 30), (7, 25), (0, 42))
    m.add(roof, paints.SCARLET.finished(Finish.FLAT), courses(m.x, m.y, 5, 3) - (m.y < 15))
    return m


def stall() -> Model:
    m = Model(3, 2, 42)
    for x, y in ((3, 6), (43, 6), (3, 26), (43, 26)):
        m.add(m.box((x, x + 2), (y, y + 2), (0, 36 - y // 4)), paints.TIMBER)
    m.add(m.box((3, 45), (18, 30), (0, 9)), paints.TIMBER, -1 * (m.z % 3 == 0))
    for index, goods in enumerate(
        (paints.SCARLET, paints.GREENERY.shifted(1), paints.PUMPKIN, paints.PURPLE)
    ):
        x = 5 + index * 10
        m.add(m.box((x, x + 9), (20, 30), (9, 11)), paints.TIMBER.shifted(1))
        for dx, y, z in ((2.5, 27, 12), (6.5, 27, 12), (2.5, 23, 13), (6.5, 23, 13)):
            m.add(m.ball((x + dx, y, z), (2.2, 2.2, 2.2)), goods.finished(Finish.ROUND))
    m.add(m.box((30, 42), (5, 15), (0, 13)), paints.TIMBER, -1 * (m.z % 4 == 0))
    top = 39 - m.y * 0.3
    awning = shell(m, top, 2) & m.box((0, 48), (4, 29), (0, 42))
    awning |= m.box((0, 48), (28, 29), (26, 31)) & ((m.z > 26) | np.isin(m.x % 6, (1, 2, 3, 4)))
    hem = -1 * ((m.y == 28) & (m.z < 29))
    m.add(awning, paints.PLASTER.shifted(1).finished(Finish.GLOWING), hem)
    m.coat(awning & (m.x // 6 % 2 == 0), paints.SCARLET.finished(Finish.GLOWING), hem)
    return m


def bunting(cells: int) -> Model:
    m = Model(cells, 1, 48)
    line = _line(m, 44, 6)
    flag, place = np.divmod(m.x - 12, 8)
    hung = (m.y == 8) & (flag >= 0) & (m.x < cells * CELL - 12)
    flags = hung & (m.z < line) & (m.z >= line - 8 + np.abs(place - 2) * 2.5) & (place < 5)
    for index, paint in enumerate(_FESTIVE):
        cloth = Paint(paint.ramp, paint.tone, Finish.GLOWING, paints.DARK_TIMBER.ramp[1])
        m.add(flags & (flag % len(_FESTIVE) == index), cloth)
    return m


def washing() -> Model:
    m = Model(3, 1, 28)
    line = _line(m, 25, 3)
    for x, width, drop, paint in (
        (11, 11, 14, paints.LINEN),
        (24, 6, 9, paints.BLUE.shifted(1)),
        (32, 5, 11, paints.PINK),
    ):
        cloth = m.box((x, x + width), (8, 9), (0, 28)) & (m.z <= line) & (m.z > line - drop)
        m.add(cloth, paint.finished(Finish.GLOWING), -1 * ((m.x % 4 == 1) & (m.z < line - 3)))
    return m


def _line(m: Model, height: int, sag: int) -> Field:
    """String a cord between poles in the first and last cells, and give its height along x."""
    end = m.columns * CELL - 8
    line = np.rint(height - sag * np.sin(np.pi * (m.x - 8) / (end - 8)))
    m.add(
        m.box((8, end), (8, 9), (0, height + 1)) & (m.z == line),
        replace(paints.DARK_TIMBER, outline=None),
    )
    for x in (7, end - 1):
        m.add(m.box((x, x + 1), (8, 9), (0, height + 2)), paints.TIMBER.shifted(1))
    return np.asarray(line)


def lamp_post() -> Model:
    m = Model(1, 1, 42)
    m.add(m.box((6, 10), (6, 10), (0, 4)), paints.MASONRY)
    m.add(m.box((8, 9), (8, 9), (4, 28)) | m.box((6, 10), (6, 10), (26, 28)), paints.IRON)
    m.add(m.box((6, 10), (6, 10), (27, 35)), paints.LAMPLIGHT, (m.y == 9) * 1 - (m.z < 30) - 1)
    m.add(m.column(8, 8, (40 - m.z) * 0.7, (35, 40)), paints.IRON)
    return m


def stone_lantern() -> Model:
    m = Model(1, 1, 24)
    m.add(m.box((4, 12), (4, 12), (0, 2)) | m.column(8, 8, 2.2, (2, 8)), paints.MASONRY)
    m.add(m.box((5, 11), (5, 11), (8, 16)), paints.MASONRY)
    m.coat(
        (m.box((6, 10), (0, 16), (10, 14)) | m.box((0, 16), (6, 10), (10, 14))), paints.LAMPLIGHT
    )
    m.add(m.column(8, 8, np.maximum((20 - m.z) * 1.5, 1.2), (16, 22)), paints.ROCK)
    return m


def barrel() -> Model:
    m = Model(1, 1, 14)
    cask = m.column(8, 8, 5.4 - ((m.z - 6) / 6) ** 2, (0, 13))
    m.add(cask, paints.TIMBER.finished(Finish.ROUND), -1 * ((m.x - m.y) % 4 == 0))
    m.coat(np.isin(m.z, (2, 9)), paints.SLATE.finished(Finish.ROUND))
    m.coat(m.column(8, 8, 3.2, (12, 13)), paints.TIMBER.shifted(-2))
    return m


def crates() -> Model:
    m = Model(1, 1, 20)
    for low, high, base in ((2, 13, 0), (3, 10, 10)):
        top = base + high - low - 1
        rims = sum(
            np.isin(axis, ends)
            for axis, ends in (
                (m.x, (low, high - 1)),
                (m.y, (low, high - 1)),
                (m.z, (base, top - 1)),
            )
        )
        m.add(
            m.box((low, high), (low, high), (base, top)),
            paints.TIMBER,
            np.where(np.greater(rims, 1), 1, -1 * (m.z % 3 == 0)),
        )
    return m


def woodpile() -> Model:
    m = Model(1, 1, 14)
    for x, z in ((3, 2), (8, 2), (13, 2), (5.5, 6), (10.5, 6), (8, 10)):
        log = np.hypot(m.x + 0.5 - x, m.z + 0.5 - z)
        m.add(m.box((0, 16), (3, 13), (0, 14)) & (log < 2.7), paints.TIMBER.shifted(-1))
        m.coat((m.y == 12) & (log < 1.8), paints.PLASTER.finished(Finish.GLOWING), -1)
    return m


def bench() -> Model:
    m = Model(1, 1, 14)
    legs = np.isin(m.x, (1, 2, 13, 14)) & (
        m.box((0, 16), (5, 11), (0, 4)) | m.box((0, 16), (4, 5), (0, 12))
    )
    m.add(legs, paints.DARK_TIMBER)
    m.add(m.box((0, 16), (5, 12), (4, 6)) | m.box((0, 16), (5, 6), (9, 13)), paints.TIMBER)
    return m


def planter() -> Model:
    m = Model(1, 1, 14)
    m.add(m.column(8, 8, 3.6 + m.z * 0.2, (0, 7)), paints.TIMBER.finished(Finish.ROUND), m.z == 2)
    leaves = speckle(m.x // 2, m.y // 2)
    m.add(m.ball((8, 8, 8), (5, 5, 5)) & (m.z > 6) & (m.z < 9 + leaves * 4), paints.GREENERY)
    petals(m, m.z > 7, 0.22, paints.PINK, paints.STRAW.shifted(1))
    return m


def weapon_rack() -> Model:
    m = Model(1, 1, 28)
    frame = np.isin(m.x, (0, 15)) | np.isin(m.z, (3, 14, 15))
    m.add(m.box((0, 16), (6, 8), (0, 17)) & frame, paints.SCARLET)
    for x, height in ((4, 22), (8, 26), (12, 20)):
        m.add(m.box((x, x + 1), (9, 10), (0, height)), paints.TIMBER.shifted(1))
        m.coat((m.x == x) & (m.y == 9) & (m.z > height - 7), paints.LINEN)
    return m


def telescope() -> Model:
    m = Model(1, 1, 26)
    for x, y in ((3, 12), (12, 3), (12, 12)):
        m.add(m.rod((x, y, 0), (8, 8, 13), 0.9), paints.TIMBER)
    brass = paints.YELLOW_OCHRE.finished(Finish.ROUND)
    m.add(m.rod((5, 11, 13), (8, 8, 16), 1.3) | m.rod((8, 8, 16), (12, 4, 20), 2.3), brass)
    m.add(m.ball((12.5, 4.5, 21), (2, 2, 2.5)), paints.BLUE.shifted(1))
    return m


def table() -> Model:
    m = Model(1, 1, 16)
    m.add(np.isin(m.x, (2, 13)) & np.isin(m.y, (2, 13)) & (m.z < 7), paints.TIMBER)
    m.add(m.box((1, 15), (1, 15), (6, 9)), paints.LINEN)
    m.coat((m.z > 5) & ((m.x // 3 + m.y // 3) % 2 == 0), paints.BLUE.shifted(1))
    m.add(m.ball((6, 6, 11), (2.4, 2.4, 3)), paints.PUMPKIN.shifted(-1))
    m.add(m.ball((11, 10, 9), (2, 3, 2)), paints.STRAW)
    return m


def signpost() -> Model:
    m = Model(1, 1, 24)
    m.add(m.box((7, 9), (7, 9), (0, 23)), paints.TIMBER.shifted(-1))
    board = m.box((1, 18), (9, 10), (14, 21)) & (m.x + np.abs(m.z - 17) < 17)
    m.add(
        board, paints.TIMBER.shifted(1), -3 * ((m.z == 17) & (m.x > 2) & (m.x < 13) & (m.x % 4 > 0))
    )
    return m


def dummy() -> Model:
    m = Model(1, 1, 30)
    m.add(m.box((7, 9), (7, 9), (0, 20)) | m.rod((2, 14, 17), (14, 2, 17), 1.2), paints.TIMBER)
    m.add(m.ball((8, 8, 13), (4, 4, 6.5)), paints.STRAW, -1 * ((m.x - m.y) % 3 == 0))
    m.add(m.ball((8, 8, 23), (3.5, 3.5, 3.8)), paints.PLASTER.finished(Finish.ROUND))
    m.coat(np.isin(m.z, (11, 12, 25)), paints.SCARLET)
    return m


def target() -> Model:
    m = Model(1, 1, 22)
    for x in (3, 13):
        m.add(m.rod((x, 7, 0), (8, 7, 16), 1.1), paints.TIMBER)
    ring = np.hypot(m.x - 7.5, m.z - 13)
    m.add(m.box((0, 16), (8, 11), (0, 22)) & (ring < 7.5), paints.STRAW)
    m.coat((m.y == 10) & (ring < 6.2), paints.LINEN)
    m.coat((m.y == 10) & ((ring < 1.8) | (np.abs(ring - 4.3) < 0.9)), paints.SCARLET)
    return m


def book_stand() -> Model:
    m = Model(1, 1, 18)
    for index, cover in enumerate(
        (paints.SCARLET, paints.BLUE, paints.JADE.shifted(1), paints.PURPLE)
    ):
        x, z = 3 + index * 3 % 4 // 2, index * 3
        m.add(
            m.box((x, x + 9), (5 - index % 2, 12 - index % 2), (z, z + 3)),
            cover.finished(Finish.FACETED),
        )
        m.coat((m.z == z + 1) & (m.x > x), paints.LINEN)
    m.add(m.column(8, 8, 1.2, (12, 15)), paints.LINEN)
    m.add(m.column(8, 8, 1, (15, 18)), paints.LAMPLIGHT)
    return m


def fence(*sides: tuple[int, int]) -> Model:
    """Stand a post in the middle of a cell, with rails towards each of `sides`."""
    m = Model(1, 1, 13)
    for dx, dy in sides:
        xs, ys = ((0, 8) if step < 0 else (8, 16) if step else (8, 9) for step in (dx, dy))
        m.add(m.box(xs, ys, (0, 13)) & np.isin(m.z, (3, 4, 8, 9)), paints.TIMBER)
    m.add(m.box((7, 10), (7, 10), (0, 12)), paints.TIMBER)
    return m


def railing(y: int) -> Model:
    """Run a bridge's handrail along x, at the back (0) or the front (14) of a cell."""
    m = Model(1, 1, 13)
    m.add(m.box((0, 16), (y, y + 1), (7, 9)), paints.SCARLET)
    m.add(m.box((7, 9), (y, y + 2), (0, 11)), paints.SCARLET)
    return m
