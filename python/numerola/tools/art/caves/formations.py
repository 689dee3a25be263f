"""What grows in the dark: stalagmites, crystals, giant mushrooms and heaps of rock."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.caves.ground import GRANITE
from numerola.tools.art.palette import NIGHT, PAPER, ROSE, STONE, TEAL, VIOLET, WATER, WHITE
from numerola.tools.art.voxel import Finish, Model, Paint, speckle

DRIPSTONE = Paint((*NIGHT[1:], *STONE[:3], PAPER[0], PAPER[1]), 4, Finish.ROUND)
BEDROCK = Paint(GRANITE, 3)
GLOOM = Paint(GRANITE[:4], 2, Finish.ROUND)
GLOWS = {
    "blue": Paint((*WATER[1:], WHITE), 2, Finish.GLOWING, WATER[0]),
    "violet": Paint((*VIOLET[1:], ROSE[2], WHITE), 2, Finish.GLOWING, VIOLET[0]),
    "green": Paint((*TEAL, WATER[4], WHITE), 2, Finish.GLOWING, NIGHT[1]),
}


def stalagmites(height: int, seed: int, paint: Paint = DRIPSTONE) -> Model:
    m = Model(1, 1, height + 1)
    spires = [(7, 7, 1.0), (13, 6, 0.55), (6, 13, 0.35)]
    for x, y, share in spires:
        x, y = (y, x) if seed % 2 else (x, y)
        rest = np.clip(1 - m.z / (height * share), 0, 1)
        swell = np.sin(m.z * 0.8 + seed + x) * 0.35
        radius = 0.8 + rest**1.2 * (2.2 + height * share / 9) + swell * rest
        m.add(m.column(x, y, radius, (0, int(height * share))), paint, m.z > height * share * 0.7)
    return m


def crag(height: int, seed: int, paint: Paint = BEDROCK) -> Model:
    """Bundle six-sided pillars of basalt, which break the straight line of a wall."""
    m = Model(1, 1, height + 4)
    for x, y, radius, share in ((5, 5, 5, 1), (12, 5, 4, 0.7), (5, 12, 4, 0.5), (12, 12, 3, 0.25)):
        x, y = (y, x) if seed % 2 else (x, y)
        across, through = m.x - m.y - x + y, m.x + m.y - x - y
        pillar = np.maximum(np.abs(across) * 0.8, np.abs(across) * 0.35 + np.abs(through) * 0.7)
        top = max(2, int(height * share))
        facet = np.where(m.z == top - 1, 2, 1 - np.digitize(across, (-radius / 2, radius / 2)))
        seam = ((m.z + x * 3 + seed) % 13 == 0) & (m.z < top - 3)
        m.add((pillar < radius) & (m.z < top), paint.finished(Finish.FLAT), facet - seam)
    return m


def crystals(height: int, glow: Paint) -> Model:
    m = Model(1, 1, height + 2)
    m.add(m.ball((8, 8, 0), (7, 7, 3)), BEDROCK)
    # Each prism's foot, its share of the height, and how far it leans to the right.
    for x, y, share, lean in (
        (7, 7, 1, 0.08),
        (11, 7, 0.65, 0.5),
        (7, 12, 0.55, -0.55),
        (13, 12, 0.3, 0.2),
    ):
        tall, half = height * share, 1.6 + height * share / 9
        across = m.x - m.y - (x - y) - m.z * lean
        prism = np.abs(across) < np.minimum(half, (tall - m.z) * 0.75)
        prism = prism & (np.abs(m.x + m.y - x - y - 0.5) < 1)
        facet = 1 - np.digitize(across / half, (-0.3, 0.35))
        m.add(prism, glow, facet + (m.z > tall - half * 1.7) - (m.z < tall * 0.25))
    return m


def mushrooms(height: int, glow: Paint) -> Model:
    m = Model(1, 1, height + 8)
    stalk = Paint((*STONE[1:], PAPER[1]), 2, Finish.GLOWING)
    for x, y, share in ((6, 6, 1), (14, 7, 0.5), (7, 14, 0.28)):
        top, size = int(height * share), 2.4 + height * share / 4.5
        stem = m.column(x, y, 1 + size / 7, (0, top))
        m.add(stem, stalk, -1 * (m.x - m.y > x - y))
        cap = m.ball((x, y, top), (size, size, size * 0.7)) & (m.z >= top)
        spots = speckle((m.x - m.y) // 2, (m.x + m.y) // 4, height) > 0.86
        shade = (m.x - m.y - x + y) / size - (m.z - top) / size * 2 > 0
        m.add(cap, glow, np.where(m.z == top, 1, np.where(spots, 2, -1 * shade)))
    return m
