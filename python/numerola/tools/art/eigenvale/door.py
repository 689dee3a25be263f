"""The Determinant Door: a pair of brackets round three locks, or round nothing once it is open."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, stamp
from numerola.tools.art.eigenvale.mines import AMBER, MAGENTA
from numerola.tools.art.eigenvale.outpost import WARP
from numerola.tools.art.eigenvale.spire import QUARTZ
from numerola.tools.art.sprite_frames import Animation
from numerola.tools.art.voxel import Model
from numerola.tools.art.world import paints
from numerola.tools.art.world.tiles import TALL, prop

_SIZE = 64, 96
_FOOT = 32, 80
_FACINGS = ("se", "sw", "ne", "nw")
_LOCKS = (AMBER, WARP, MAGENTA)


def door_animations() -> list[Animation]:
    """Give every facing the same frames, since the door stands in a wall that runs along x."""
    states = {
        action: [_frame(lit, shut=action == "idle") for lit in range(len(_LOCKS))]
        for action in ("idle", "open")
    }
    return [
        Animation(f"{action}_{facing}", frames, 1.8, loop=True)
        for action, frames in states.items()
        for facing in _FACINGS
    ]


def _frame(lit: int, *, shut: bool) -> Picture:
    m = Model(1, 1, 66)
    across = np.abs(m.x - 7.5)
    portal = m.box((-8, 24), (7, 12), (0, 66)) & (m.z < 66 - across * 0.9)
    doorway = (across < 11) & (m.z < 45)
    m.add(portal & ~doorway, QUARTZ)
    brackets = (across < 14) & (m.z < 48) & (across > np.where((m.z < 3) | (m.z > 44), 6, 11))
    m.add(brackets & (m.y == 12), paints.YELLOW_OCHRE.shifted(1))
    if shut:
        m.add(doorway & (m.y == 11), paints.IRON, -1 * (across < 1))
    for index, glow in enumerate(_LOCKS):
        shine = (index == lit) * 1
        lock = across * 0.8 + np.abs(m.z - 37 + index * 14)
        if shut:
            keyhole = (across < 1) & (np.abs(m.z - 37 + index * 14) < 3)
            m.add((lock < 6.5) & ~keyhole & (m.y == 12), glow, shine - (lock > 5))
        jewel = np.abs(m.x - index * 7 - 0.5) + np.abs(m.z - 52 - index % 2 * 5) < 3
        m.coat(jewel & (m.y == 11), glow, shine - 2 * shut)
    tile, picture = prop("door", TALL, m), blank(*_SIZE)
    stamp(picture, tile.frames[0], _FOOT[0] - tile.anchor[0], _FOOT[1] - tile.anchor[1])
    return picture
