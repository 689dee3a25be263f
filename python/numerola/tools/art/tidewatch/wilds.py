"""What the sea has shaped or wrecked: rocks, nests, coral and the remains of a ship."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.palette import NIGHT, OLIVE, PAPER, STONE, TEAL, WHITE, Ramp
from numerola.tools.art.tidewatch.harbour import BRASS, WHITEWASH
from numerola.tools.art.voxel import Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses

BASALT = Paint((*NIGHT, *STONE), 4, Finish.ROUND)
CHALK = Paint((*STONE, PAPER[1], WHITE), 4, Finish.ROUND, NIGHT[2])
_DRIFTWOOD = paints.TIMBER.shifted(-1)
_CANVAS = Paint((TEAL[0], STONE[1], STONE[2], STONE[3]), 3, Finish.GLOWING)


def stack(paint: Paint, height: int, seed: int) -> Model:
    """Stand slabs of rock together, the tallest at the back."""
    m = Model(1, 1, height + 2)
    chance = np.random.RandomState(seed)
    for x, y, share in ((6, 6, 1), (12, 7, 0.6), (7, 12, 0.4)):
        top = height * share * chance.uniform(0.85, 1)
        across, along = m.x - x, m.y - y
        girth = chance.uniform(4, 5.5) - m.z / height * 2
        slab = np.maximum(np.abs(across), np.abs(along)) < girth
        grain = (m.z + across // 3 + x) % 11 == 0
        m.add(slab & (m.z < top - across * 0.5 - along * 0.3), paint, -1 * grain)
    return m


def nest(*, sitting: bool, turn: int = 1) -> Model:
    m = Model(1, 1, 18)
    twigs = -1 * (speckle(m.x // 2, m.y, m.z) > 0.55)
    m.add(m.column(8, 8, 7, (0, 4)) & ~m.column(8, 8, 4.5, (2, 4)), paints.STRAW, twigs)
    if not sitting:
        for x, y in ((6, 9), (10, 7)):
            m.add(m.ball((x, y, 4), (2, 2, 3)), paints.BLUE.shifted(2).finished(Finish.ROUND))
        return m
    m.add(m.ball((8, 8, 6), (5, 5, 3.5)), WHITEWASH, 1)
    m.add(m.rod((8, 8, 8), (8 - 5 * turn, 8 + 5 * turn, 8), 1.8), paints.SLATE.shifted(1))
    m.add(m.ball((8 + 2 * turn, 8 - 2 * turn, 12), (2.6, 2.6, 3)), WHITEWASH, 1)
    m.add(m.rod((8 + 4 * turn, 8 - 4 * turn, 12), (8 + 5 * turn, 8 - 5 * turn, 11), 1), BRASS)
    return m


def coral(ramp: Ramp, seed: int) -> Model:
    m = Model(1, 1, 28)
    chance = np.random.RandomState(seed)
    paint = Paint(ramp, 1, Finish.GLOWING, ramp[0])
    m.add(m.ball((8, 8, 0), (4, 4, 3)), BASALT)
    for side in (-1, 0, 1):
        fork = 8.0 + side * 3, 8.0 - side * 3, chance.uniform(7, 11) + (side == 0) * 7
        m.add(m.rod((8, 8, 1), fork, 0.9), paint)
        for lean in (side * 0.8 - 1.4, side * 0.8 + 1.4):
            tip = fork[0] + lean, fork[1] - lean, fork[2] + chance.uniform(2, 8)
            m.add(m.rod(fork, tip, 0.75), paint, m.z > tip[2] - 2)
    return m


def marram(seed: int) -> Model:
    m = Model(1, 1, 17)
    chance = np.random.RandomState(seed)
    for blade in range(9):
        x, y = chance.uniform(3, 13, 2)
        tip = x * 1.3, y * 1.3 - 4, chance.uniform(8, 15)
        m.add(m.rod((x, y, 0), tip, 0.7), Paint(OLIVE, blade % 3, Finish.GLOWING, None))
    return m


def mast(height: int) -> Model:
    """Step a mast with a yard, from which a torn sail hangs."""
    m = Model(1, 3, height + 4)
    yard = height - 18
    m.add(m.column(8, 24, 2.8, (0, height)), _DRIFTWOOD, -1 * (m.z % 12 == 0))
    m.add(m.column(8, 24, 6, (height - 10, height - 5)), _DRIFTWOOD, -1 * ((m.x + m.y) % 3 == 0))
    m.add(m.rod((11, 0, yard), (11, 48, yard), 1.4), _DRIFTWOOD)
    hem = yard - 24 - 8 * np.sin(m.y / 5 + height) - speckle(m.y // 2) * 8
    sail = m.box((12, 13), (2, 46), (0, yard)) & (m.z > hem)
    holes = m.ball((12, 14, yard - 11), (4, 3, 5)) | m.ball((12, 35, yard - 15), (4, 4, 3))
    m.add(sail & ~holes, _CANVAS, -1 * (m.y % 8 < 2) - (m.z < hem + 4))
    wave = np.abs(m.z - yard + 7 - 3.5 * np.sin(m.y * np.pi / 11)) < 1.3
    m.coat(sail & wave, paints.FAIRY_LIGHT, -1)
    m.add(m.ball((8, 24, height), (2.5, 2.5, 4)), paints.FAIRY_LIGHT)
    return m


def mast_stump() -> Model:
    m = Model(1, 1, 24)
    splinters = m.z < 14 + speckle(m.x // 2, m.y // 2) * 9
    m.add(m.column(8, 8, 4.5, (0, 24)) & splinters, _DRIFTWOOD)
    m.add(m.column(8, 8, 5.5, (3, 8)), paints.STRAW, -1 * (m.z % 2))
    return m


def bulwark(y: int) -> Model:
    m = Model(1, 1, 9)
    m.add(m.box((0, 16), (y, y + 2), (0, 7)) & ((m.z > 4) | (m.x % 8 < 2)), _DRIFTWOOD)
    return m


def rib(height: int) -> Model:
    m = Model(1, 1, height)
    bend = np.abs(m.y - 13 + 12 * np.sin(m.z / height * 2.3)) < 2
    m.add(bend & (np.abs(m.x - 8) < 2), _DRIFTWOOD)
    m.coat(m.z < 3 + speckle(m.x, m.y) * 6, paints.JADE)
    return m


def helm() -> Model:
    m = Model(1, 1, 26)
    m.add(m.box((5, 11), (5, 8), (0, 15)), _DRIFTWOOD)
    across, up = m.x - 8, m.z - 15
    far = np.hypot(across, up)
    spokes = (across * up == 0) | (np.abs(across) == np.abs(up))
    m.add((m.y == 9) & ((np.abs(far - 7) < 1) | (spokes & (far < 10.5))), BRASS)
    return m


def anchor() -> Model:
    m = Model(1, 1, 28)
    flukes = (np.abs(np.hypot(m.x - 8, m.z - 10) - 8.5) < 1.5) & (m.z < 9)
    shank = ((np.abs(m.x - 8) < 2) & (m.z < 21)) | ((np.abs(m.x - 8) < 6) & (m.z // 2 == 8))
    eye = np.abs(np.hypot(m.x - 8, m.z - 23) - 2.6) < 1
    m.add((flukes | shank | eye) & (m.y // 2 == 4), paints.SLATE)
    return m


def ghost_lantern() -> Model:
    m = Model(1, 1, 30)
    m.add(m.column(8, 8, 1.4, (0, 18)), _DRIFTWOOD)
    m.add(m.column(8, 8, 3.2, (18, 25)), paints.FAIRY_LIGHT, np.abs(m.z - 21) < 2)
    m.add(m.column(8, 8, 29 - m.z, (25, 29)), paints.IRON)
    return m


def sea_wall(height: int) -> Model:
    m = Model(1, 1, height + 5)
    m.add(m.box((0, 16), (3, 12), (0, height)), paints.MASONRY, courses(m.x, m.z, 8, 5))
    m.coat(np.abs(m.z - height / 2 - 3 * np.sin(m.x * np.pi / 8)) < 1.3, paints.BLUE.shifted(1))
    m.add(m.box((4, 12), (3, 12), (height, height + 3)), paints.MASONRY)
    return m
