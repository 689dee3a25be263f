"""The Matrix Mines: crystals racked in rows and columns between steel brackets, and lifts."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from numerola.tools.art.palette import FLAME, NIGHT, RED, ROSE, STONE, WHITE, WOOD
from numerola.tools.art.voxel import CELL, Finish, Model, Paint
from numerola.tools.art.world import paints

AMBER = Paint((RED[2], *FLAME, WHITE), 2, Finish.GLOWING, WOOD[0])
MAGENTA = Paint((RED[0], *ROSE, WHITE), 2, Finish.GLOWING, WOOD[0])
SLAG = Paint((NIGHT[0], *WOOD[:4]), 2)
_STEEL = Paint((NIGHT[2], *STONE, WHITE), 3)
_GEMS = {"a": AMBER, "m": MAGENTA}


def rack(rows: Sequence[str]) -> Model:
    """Bracket a matrix of crystals: `a` is amber, `m` magenta, and a full stop a zero."""
    columns, top = len(rows[0]), len(rows) * 14 + 10
    m, end = Model(columns, 1, top), columns * CELL
    m.add(m.box((-3, end + 3), (4, 7), (0, top - 1)), paints.IRON, -1)
    frame = m.box((-4, end + 4), (7, 10), (0, top))
    hollow = m.box((-1, end + 1), (0, 16), (3, top - 3)) | m.box((5, end - 5), (0, 16), (0, top))
    m.add(frame & ~hollow, _STEEL)
    for row, entries in enumerate(rows):
        for column, entry in enumerate(entries):
            across, up = m.x - column * CELL - 7.5, m.z - top + 12 + row * 14
            if entry in _GEMS:
                gem = np.abs(across) * 1.2 + np.abs(up) < 7
                m.add(gem & (m.y == 9), _GEMS[entry], (across < 0) * 1 - (up < 0))
            else:
                m.add((np.abs(np.hypot(across * 1.3, up) - 3.5) < 0.8) & (m.y == 9), _STEEL, -2)
    return m


def potted_crystal(glow: Paint, height: int) -> Model:
    m = Model(1, 1, height + 1)
    m.add(m.box((3, 13), (3, 13), (0, 4)), _STEEL.shifted(-2))
    half = np.minimum(3, (height - m.z) * 0.45)
    prism = (np.maximum(np.abs(m.x - 7.5), np.abs(m.y - 7.5)) < half) & (m.z > 3)
    m.add(prism, glow, (m.y > m.x) * 1 + (m.z > height - 7) - 1 + (m.x == m.y) * 2)
    return m


def lift(floor: int) -> Model:
    """Hang a cage of ore at the height `floor` under a winding wheel."""
    m = Model(2, 2, 84)
    edge_x, edge_y = np.abs(m.x - 15.5), np.abs(m.y - 15.5)
    reach = np.maximum(edge_x, edge_y)
    posts = (np.minimum(edge_x, edge_y) > 12) & (reach < 15) & (m.z < 62)
    m.add(posts | (reach < 15) & (reach > 11) & (np.abs(m.z - 61) < 2), _STEEL.shifted(-1))
    hub = np.hypot(m.x - 15.5, m.z - 71)
    spokes = (edge_x < 1) | (m.z == 71) | (np.abs(edge_x - np.abs(m.z - 71)) < 1)
    m.add((edge_y < 1) & (hub < 11) & ((hub > 8.5) | spokes), paints.YELLOW_OCHRE)
    m.add(m.column(16, 16, 1, (floor + 22, 62)), _STEEL)
    rails = (reach > 8) & np.isin(m.z - floor, (8, 22))
    bars = (np.minimum(edge_x, edge_y) > 8) & (m.z > floor) & (m.z < floor + 22)
    m.add((reach < 10) & ((np.abs(m.z - floor) < 2) | rails | bars), paints.YELLOW_OCHRE)
    m.add((reach < 7 - (m.z - floor) / 2.2) & (m.z > floor), MAGENTA, (m.y > m.x) * 1)
    return m
