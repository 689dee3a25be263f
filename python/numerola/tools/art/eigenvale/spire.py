"""The Eigen Spire's walls, balusters and the beacons at the ends of its two lines."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.palette import NIGHT, VIOLET, WHITE
from numerola.tools.art.ruins.signs import lettering
from numerola.tools.art.voxel import Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses

QUARTZ = Paint((NIGHT[1], *VIOLET, WHITE), 3)


def wall(height: int) -> Model:
    m = Model(1, 1, height + 8)
    m.add(m.box((0, 16), (2, 7), (0, height)), QUARTZ.shifted(-1), courses(m.x, m.z, 8, 5))
    m.add(m.box((0, 16), (1, 7), (height - 2, height)), paints.YELLOW_OCHRE)
    point = np.maximum(np.abs(m.x - 7.5), np.abs(m.y - 3.5)) < (height + 8 - m.z) * 0.4
    m.add(point & (m.z >= height), QUARTZ.shifted(1))
    return m


def beacon(glow: Paint, height: int, bob: int) -> Model:
    """Float a crystal over a plinth that bears a lambda."""
    m = Model(1, 1, height + 32)
    m.add(m.box((3, 13), (3, 13), (0, height)), QUARTZ.shifted(-1))
    m.add(m.box((2, 14), (2, 14), (height - 2, height)), paints.YELLOW_OCHRE)
    if height > 12:
        m.coat(lettering(m, "λ", 8, height - 13) & (m.y == 12), glow, 1)
    up = m.z - height - 16 - bob
    gem = np.maximum(np.abs(m.x - 7.5), np.abs(m.y - 7.5)) < 5 - np.abs(up) * 0.38
    m.add(gem, glow, (m.y > m.x) * 1 - (up < 0))
    return m
