"""The rune gate: an arch across one cell, with a door of pulsing signs or with none."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, stamp
from numerola.tools.art.palette import NIGHT, STONE
from numerola.tools.art.ruins.masonry import RUNE
from numerola.tools.art.ruins.signs import lettering
from numerola.tools.art.sprite_frames import Animation
from numerola.tools.art.voxel import Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses
from numerola.tools.art.world.tiles import TALL, prop

_SIZE = 64, 80
_FOOT = 32, 64
_FACINGS = ("se", "sw", "ne", "nw")
_PULSE = (0, 0, 1, 2, 2, 1)
# Each sign, and its place across and up the door.
_RUNES = (("x", 8, 27), ("7", 4, 16), ("3", 12, 16), ("n", 4, 5), ("?", 12, 5))
_BLUESTONE = Paint((*NIGHT, *STONE), 3)


def gate_animations() -> list[Animation]:
    """Give every facing the same frames, since the gate stands in a wall that runs along x."""
    closed = [_frame(glow, closed=True) for glow in range(3)]
    opened = [_frame(glow, closed=False) for glow in range(3)]
    return [
        Animation(f"{action}_{facing}", [frames[glow] for glow in _PULSE], 1.8, loop=True)
        for action, frames in (("idle", closed), ("open", opened))
        for facing in _FACINGS
    ]


def _frame(glow: int, *, closed: bool) -> Picture:
    m = Model(1, 1, 54)
    span = np.hypot(m.x - 7.5, np.maximum(m.z - 30, 0))
    wedge = np.arctan2(m.z - 30, m.x - 7.5) * 2.9 % 1 < 0.2
    stones = m.box((-8, 24), (7, 13), (0, 54)) & (span > 10) & (span < 16.5)
    m.add(stones, _BLUESTONE, np.where(m.z > 30, -1 * wedge, courses(m.x + 1, m.z, 16, 5)))
    m.coat((span < 11.5) & (m.y == 12), paints.YELLOW_OCHRE)
    m.add(m.box((3, 13), (6, 14), (40, 51)), paints.YELLOW_OCHRE)
    m.coat((np.abs(m.x - 7.5) + np.abs(m.z - 45) < 4) & (m.y == 13), RUNE, glow - 2)
    if closed:
        door = (span <= 10) & (m.y == 12)
        m.add(door, RUNE, np.where(span > 9, glow - 2, -3))
        for index, (sign, x, z) in enumerate(_RUNES):
            m.coat(door & lettering(m, sign, x, z), RUNE, 2 - glow if index % 2 else glow)
    tile, picture = prop("gate", TALL, m), blank(*_SIZE)
    stamp(picture, tile.frames[0], _FOOT[0] - tile.anchor[0], _FOOT[1] - tile.anchor[1])
    return picture
