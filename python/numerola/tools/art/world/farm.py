"""Crops, farm gear and animals."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.tools.art.voxel import Finish, Model, speckle
from numerola.tools.art.world import paints


def cabbages() -> Model:
    m = Model(1, 1, 8)
    for x, y in ((4, 4), (12, 4), (4, 12), (12, 12)):
        m.add(m.ball((x, y, 1), (3.6, 3.6, 2)), paints.JADE.shifted(1).finished(Finish.ROUND))
        m.add(m.ball((x, y, 3), (2.5, 2.5, 2.6)), paints.GREENERY.shifted(1))
    return m


def pumpkins() -> Model:
    m = Model(1, 1, 10)
    m.add(m.column(8, 8, 7, (0, 2)) & (speckle(m.x // 3, m.y // 3) > 0.45), paints.GREENERY)
    for x, y, size in ((6, 10, 4.6), (12, 4, 3.2)):
        m.add(
            m.ball((x, y, size * 0.7), (size, size, size * 0.8)),
            paints.PUMPKIN,
            -1 * ((m.x - m.y) % 4 == 0),
        )
        m.add(m.column(x, y, 1, (3, int(size * 1.5) + 2)), paints.GREENERY.shifted(-1))
    return m


def wheat() -> Model:
    m = Model(1, 1, 16)
    top = 9 + speckle(m.x, m.y) * 5
    stalks = (
        m.box((1, 15), (1, 15), (0, 16)) & (m.x % 2 == 0) & (m.y % 4 == m.x % 4 // 2) & (m.z < top)
    )
    m.add(
        stalks,
        replace(paints.STRAW, finish=Finish.GLOWING, outline=None),
        np.digitize(m.z - top, (-9, -6, -3)) - 2,
    )
    return m


def sunflowers() -> Model:
    m = Model(1, 1, 26)
    for x, y, z in ((4, 5, 20), (12, 6, 16), (6, 12, 13)):
        m.add(m.box((x, x + 1), (y, y + 1), (0, z)), replace(paints.GREENERY, outline=None), -1)
        m.add(m.ball((x + 1, y, z / 2), (3, 1.5, 1.2)), paints.GREENERY)
        disc, ring = np.abs(m.x + m.y - x - y - 2.5) < 1, np.hypot(m.x - m.y - x + y, m.z - z)
        m.add(
            disc & (ring < 3.4),
            replace(paints.LAMPLIGHT, outline=paints.TIMBER.ramp[1]),
            -1 * (m.z < z),
        )
        m.add(disc & (ring < 1.5), paints.DARK_TIMBER.finished(Finish.GLOWING))
    return m


def haystack() -> Model:
    m = Model(1, 1, 26)
    m.add(m.box((7, 9), (7, 8), (0, 25)), paints.TIMBER)
    m.add(m.ball((8, 8, 4), (8, 8, 16)), paints.STRAW, -1 * (speckle(m.x - m.y, m.z // 3) > 0.7))
    return m


def scarecrow() -> Model:
    m = Model(1, 1, 32)
    m.add(m.box((7, 9), (7, 9), (0, 20)), paints.TIMBER)
    m.add(m.rod((1, 15, 16), (15, 1, 16), 1.2), paints.STRAW)
    m.add(
        m.rod((4, 12, 16), (12, 4, 16), 2) | m.column(8, 8, 3.2, (8, 18)),
        paints.BLUE.finished(Finish.ROUND),
    )
    m.add(m.ball((8, 8, 21), (3.4, 3.4, 3.4)), paints.PUMPKIN)
    m.add(m.column(7, 7, 5.5, (25, 26)) | m.column(7, 7, 2.8, (25, 30)), paints.STRAW)
    return m


def cart() -> Model:
    m = Model(2, 1, 22)
    m.add(m.box((2, 22), (2, 14), (5, 12)), paints.TIMBER, -1 * (m.z % 3 == 1))
    m.add(m.ball((12, 8, 12), (9, 5.5, 6)), paints.STRAW, -1 * (speckle(m.x, m.y // 3) > 0.75))
    for y in (3, 13):
        m.add(m.rod((21, y, 7), (31, y, 2), 1), paints.TIMBER)
    wheel = np.hypot(m.x - 11, m.z - 5)
    spokes = (wheel > 3.9) | (m.x == 11) | (m.z == 5)
    m.add(np.isin(m.y, (1, 14)) & (wheel < 5.6) & spokes, paints.RED_OCHRE)
    return m


def beehive() -> Model:
    m = Model(1, 1, 16)
    m.add(m.box((3, 13), (3, 13), (0, 3)), paints.TIMBER)
    m.add(m.ball((8, 8, 5), (5, 5, 9)) & (m.z > 2), paints.STRAW.shifted(1), -1 * (m.z % 3 == 0))
    m.coat(m.ball((10, 12, 5), (1.6, 2, 2)), paints.DARK_TIMBER)
    return m


def hen(pecking: bool) -> Model:
    m = Model(1, 1, 13)
    x, y, z = (5, 11, 4) if pecking else (6, 10, 8)
    feathers = paints.LINEN.finished(Finish.ROUND)
    m.add(m.ball((8, 8, 4), (3, 3, 2.8)) | m.rod((9, 7, 5), (10.5, 5.5, 7), 1.3), feathers)
    m.add(m.ball((x, y, z), (1.8, 1.8, 2)), feathers)
    m.add(m.column(x, y, 1, (z + 2, z + 4)), paints.SCARLET)
    m.add(m.ball((x - 1.5, y + 1.5, z), (1, 1, 1)) | m.column(8, 8, 1, (0, 2)), paints.YELLOW_OCHRE)
    return m


def sheep(grazing: bool) -> Model:
    m = Model(1, 1, 16)
    m.add(np.isin(m.x, (5, 10)) & np.isin(m.y, (3, 10)) & (m.z < 5), paints.IRON)
    curls = -1 * (speckle(m.x // 2, m.y // 2, m.z // 2) > 0.75)
    m.add(m.ball((8, 7, 8), (5, 6.5, 4.6)), paints.LINEN.finished(Finish.ROUND), curls)
    z = 4 if grazing else 10
    m.add(
        m.ball((8, 14, z), (2.2, 2.8, 2.4)) | m.rod((4.5, 13, z + 1), (11.5, 13, z + 1), 0.9),
        paints.IRON,
    )
    return m


def duck(bob: int) -> Model:
    m = Model(1, 1, 11)
    m.add(
        m.ball((8, 8, 1 + bob), (3.4, 3.4, 2.4)) | m.rod((7, 9, 2), (5, 11, 3 + bob), 1.2),
        paints.LINEN,
    )
    m.add(m.ball((10, 6, 5 + bob), (1.8, 1.8, 2)), paints.JADE.shifted(1))
    m.add(m.rod((11, 5, 4.5 + bob), (12.5, 3.5, 4.5 + bob), 0.9), paints.YELLOW_OCHRE)
    return m


def boat() -> Model:
    m = Model(1, 2, 8)
    m.add(m.ball((8, 16, 6), (7, 15, 7)) & (m.z < 6), paints.BLUE.shifted(1))
    m.coat(m.z == 5, paints.LINEN)
    m.coat(m.ball((8, 16, 6), (6, 13.5, 6)), paints.TIMBER.shifted(-1))
    m.carve(m.ball((8, 16, 6), (5, 12.5, 4.5)))
    m.add(m.box((3, 13), (0, 32), (4, 5)) & np.isin(m.y, (11, 12, 13, 20, 21, 22)), paints.TIMBER)
    return m
