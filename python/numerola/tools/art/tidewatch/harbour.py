"""What the people of Tidewatch have built: boathouses, the lighthouse and their gear."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.ruins.signs import lettering
from numerola.tools.art.voxel import Finish, Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses, footing, shell, walls

BRASS = paints.YELLOW_OCHRE
WHITEWASH = paints.LINEN.finished(Finish.ROUND)


def boathouse(boards: Paint, roofing: Paint) -> Model:
    """Build a steep-gabled shed with braced double doors and a lifebuoy over them."""
    m = Model(3, 3, 56)
    slope = np.abs(m.x - 23.5)
    roof = 52 - slope * 1.1
    body = m.box((4, 44), (3, 44), (0, 56)) & (m.z < roof - 1)
    m.add(body, boards, -1 * (np.where(m.y == 43, m.x, m.y) % 4 == 0))
    m.coat((slope > 17) & ((m.y > 41) | (m.y < 5)), paints.LINEN)
    footing(m, (3, 45), (2, 45), 3)
    left, right = walls(m, 44, 44)
    m.add(left.panel((11, 37), (2, 25)), paints.LINEN)
    brace = np.abs(slope * 1.7 - (m.z - 3)) < 1.6
    m.add(left.panel((13, 35), (2, 23)) & ~brace & (slope > 1), paints.JADE.shifted(1))
    buoy = left.panel((0, 48), (0, 56), 1) & (np.abs(np.hypot(slope, m.z - 34) - 4.2) < 1.6)
    m.add(buoy, paints.LINEN.finished(Finish.GLOWING))
    m.coat(buoy & ((slope < 2) | (np.abs(m.z - 34) < 2)), paints.PUMPKIN.finished(Finish.GLOWING))
    for at in (10, 28):
        right.window(at, 11, paints.LINEN)
    sheet = shell(m, roof) & m.box((1, 47), (0, 46), (0, 56))
    m.add(sheet, roofing.finished(Finish.FLAT), courses(m.y, m.x, 7, 3) + (m.x < 24))
    m.coat(sheet & (m.y > 44), paints.LINEN.finished(Finish.GLOWING))
    return m


def lighthouse() -> Model:
    m = Model(3, 3, 132)
    around = np.arctan2(m.y - 23.5, m.x - 23.5)
    m.add(m.column(24, 24, 21, (0, 7)), paints.ROCK, courses(around * 20 // 1, m.z, 7, 4))
    tower = m.column(24, 24, 18 - m.z * 0.075, (7, 94))
    m.add(tower, WHITEWASH, 1 * (around > 0.2))
    m.coat(tower & ((m.z - 7) // 15 % 2 == 1), paints.SCARLET.finished(Finish.ROUND))
    front = tower & (m.y > 30)
    m.coat(front & (np.hypot(m.x - 25, np.maximum(m.z - 21, 0)) < 5.5), paints.JADE)
    for sill in (41, 71):
        m.coat(front & m.box((25, 31), (0, 48), (sill, sill + 8)), paints.IRON)
        m.coat(front & m.box((26, 30), (0, 48), (sill + 1, sill + 7)), paints.LAMPLIGHT)
    m.add(m.column(24, 24, 16, (92, 95)), paints.SLATE)
    rail = m.column(24, 24, 16, (95, 101)) & ~m.column(24, 24, 14.8, (95, 101))
    m.add(rail & ((m.z == 100) | (around * 3 % 1 < 0.25)), Paint(paints.IRON.ramp, 2, outline=None))
    lamp = m.column(24, 24, 9, (95, 115))
    m.add(lamp, paints.LAMPLIGHT, 1 * (np.abs(m.z - 106) < 3))
    m.coat(lamp & ((around * 1.3 % 1 < 0.16) | (m.z < 98)), BRASS, -1)
    m.add(m.column(24, 24, (129 - m.z) * 0.85, (115, 128)), paints.SCARLET.finished(Finish.ROUND))
    m.add(m.ball((24, 24, 129), (2, 2, 2.5)), BRASS)
    return m


def sailing_boat() -> Model:
    """Build Captain Aava's sloop, whose sails are right triangles."""
    m = Model(5, 2, 84)
    hull = m.ball((38, 16, 15), (41, 14, 21)) & (m.z < 12 + (m.x - 36) ** 2 / 330) & (m.x > 4)
    m.add(hull, paints.BLUE.shifted(-1), -1 * (m.z % 3 == 0))
    m.coat(m.z > 8 + (m.x - 36) ** 2 / 330, paints.LINEN)
    well = m.ball((38, 16, 15), (36, 11, 40)) & (m.x > 7)
    m.coat(well, paints.TIMBER, -1 * (m.y % 4 == 0))
    m.carve(well & (m.z > 8))
    m.add(m.box((12, 26), (10, 22), (8, 18)), paints.RED_OCHRE)
    m.add(m.box((11, 27), (9, 23), (18, 20)), paints.LINEN)
    m.add(m.column(46, 16, 1.6, (8, 82)) | m.rod((10, 16, 25), (46, 16, 25), 1.2), paints.TIMBER)
    cloth = paints.LINEN.finished(Finish.GLOWING)
    main = m.box((10, 44), (16, 17), (27, 78)) & (m.z - 27 < (m.x - 10) * 1.45)
    m.add(main, cloth, -1 * (m.x % 8 == 0))
    m.coat(main & (np.abs(m.z - 38 - 4 * np.sin(m.x / 3)) < 2), paints.BLUE)
    jib = m.box((49, 78), (16, 17), (24, 72)) & (m.z - 24 < (78 - m.x) * 1.6)
    m.add(jib, paints.RED_OCHRE.finished(Finish.GLOWING), -1 * (m.x % 8 == 0))
    m.add(m.box((47, 58), (16, 17), (0, 84)) & (np.abs(m.z - 79) < (58 - m.x) / 4), BRASS)
    return m


def drying_net() -> Model:
    """Hang a net whose hem is a sine wave."""
    m = Model(3, 1, 30)
    hem = 9 + 4 * np.sin(m.x * np.pi / 11)
    net = m.box((2, 46), (8, 9), (0, 26)) & (m.z > hem)
    m.add(net & ((m.x % 4 == 0) | (m.z % 4 == 0)), Paint(paints.JADE.ramp, 2, Finish.GLOWING, None))
    m.add(net & (m.z < hem + 2), paints.PUMPKIN.finished(Finish.GLOWING))
    m.add(m.rod((0, 8, 26), (48, 8, 26), 1.1), paints.TIMBER)
    for x in (2, 46):
        m.add(m.column(x, 8, 1.5, (0, 29)), paints.TIMBER)
    return m


def fish_rack() -> Model:
    m = Model(2, 1, 26)
    m.add(m.rod((0, 8, 22), (32, 8, 22), 1.1), paints.TIMBER)
    for x in (2, 30):
        m.add(m.rod((x, 2, 0), (x, 9, 24), 1.1) | m.rod((x, 14, 0), (x, 7, 24), 1.1), paints.TIMBER)
    for x in (8, 14, 20, 25):
        fish = m.ball((x, 9, 13), (2, 1.2, 5.5)) | m.box((x - 2, x + 2), (8, 10), (19, 21))
        m.add(fish, WHITEWASH, -1 * (m.x < x))
    return m


def sundial() -> Model:
    m = Model(1, 1, 24)
    m.add(m.column(8, 8, 6, (0, 3)) | m.column(8, 8, 3.5, (0, 10)), paints.ROCK)
    m.add(m.column(8, 8, 9, (10, 12)), paints.LINEN)
    hours = np.arctan2(m.y - 7.5, m.x - 7.5) * 6 / np.pi % 1 < 0.35
    m.coat(hours & (m.z == 11) & ~m.column(8, 8, 6.5, (0, 24)), paints.BLUE, -1)
    m.add(m.box((3, 14), (8, 9), (12, 24)) & (m.z - 12 < 14 - m.x), BRASS)
    return m


def theodolite() -> Model:
    m = Model(1, 1, 28)
    for x, y in ((2, 12), (13, 12), (9, 2)):
        m.add(m.rod((x, y, 0), (8, 8, 15), 1), paints.TIMBER)
    m.add(m.ball((8, 8, 18), (5, 1, 5)) & (m.z < 19), paints.LINEN)
    m.add(m.rod((14, 8, 18), (2, 8, 23), 1.9), BRASS)
    return m


def bollard() -> Model:
    m = Model(1, 1, 12)
    m.add(m.column(8, 8, 3, (0, 10)), paints.TIMBER.shifted(-1))
    m.add(m.column(8, 8, 4, (3, 7)), paints.STRAW, m.z % 2)
    return m


def rope_fence() -> Model:
    """Hang a rope along x, so that a row of these makes a wave."""
    m = Model(1, 1, 15)
    m.add(m.column(8, 8, 1.4, (0, 13)), paints.TIMBER)
    rope = np.abs(m.z - 8 - 2.5 * np.cos((m.x - 7.5) * np.pi / 8)) < 0.8
    m.add(rope & m.box((0, 16), (9, 10), (0, 15)), paints.STRAW.finished(Finish.GLOWING), 2)
    return m


def buoy(lean: int) -> Model:
    m = Model(1, 1, 20)
    cone = m.column(8 + lean, 8, 5.5 - m.z * 0.3, (0, 15))
    m.add(cone, paints.SCARLET.finished(Finish.ROUND))
    m.coat(np.abs(m.z - 6 - lean) < 2, WHITEWASH)
    m.add(m.ball((8 + lean, 8, 16), (2, 2, 2.5)), paints.LAMPLIGHT)
    return m


def angle_mark(degrees: int) -> Model:
    """Raise a daymark: a right triangle that climbs at an angle, which is written under it."""
    m = Model(2, 1, 52)
    m.add(m.box((2, 30), (6, 10), (0, 13)), paints.BLUE.shifted(-1))
    m.coat((m.y == 9) & lettering(m, f"{degrees}°", 16, 1), paints.LINEN.finished(Finish.GLOWING))
    rise, run = np.tan(np.radians(degrees)), 20 if degrees > 45 else 26
    sail = m.box((3, 3 + run), (8, 9), (14, 52)) & (m.z - 14 < (3 + run - m.x) * rise)
    m.add(sail, paints.RED_OCHRE.finished(Finish.GLOWING))
    corner = np.maximum(m.x - 3, m.z - 14) == 5
    arc = np.abs(np.hypot(3 + run - m.x, m.z - 14) - 11) < 0.8
    m.coat(sail & (corner | arc), paints.LINEN.finished(Finish.GLOWING))
    return m
