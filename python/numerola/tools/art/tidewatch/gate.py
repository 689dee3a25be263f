"""The Beacon Gate: a grille between two striped towers, under a great lens."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, stamp
from numerola.tools.art.palette import FLAME, WATER, WHITE
from numerola.tools.art.sprite_frames import Animation
from numerola.tools.art.tidewatch.harbour import BRASS, WHITEWASH
from numerola.tools.art.voxel import Finish, Model, Paint
from numerola.tools.art.world import paints
from numerola.tools.art.world.tiles import TALL, prop

_SIZE = 64, 112
_FOOT = 32, 96
_FACINGS = ("se", "sw", "ne", "nw")
_COLD = Paint((*WATER[1:], WHITE), 1, Finish.GLOWING)
_LIT = Paint((*FLAME, WHITE), 1, Finish.GLOWING)


def gate_animations() -> list[Animation]:
    """Give every facing the same frames, since the gate stands in a wall that runs along x."""
    closed = [_frame(ripple, closed=True) for ripple in range(4)]
    opened = [_frame(ripple, closed=False) for ripple in range(4)]
    return [
        Animation(f"{action}_{facing}", frames, 1.4, loop=True)
        for action, frames in (("idle", closed), ("open", opened))
        for facing in _FACINGS
    ]


def _frame(ripple: int, *, closed: bool) -> Picture:
    m = Model(1, 1, 80)
    for x in (-4, 20):
        m.add(m.column(x, 12, 4, (0, 42)), WHITEWASH, 1)
        m.add(m.ball((x, 12, 46), (2.5, 2.5, 3)), paints.LAMPLIGHT)
    m.coat((m.z // 7 % 2 == 1) & (m.z < 42), paints.SCARLET.finished(Finish.ROUND))
    m.add(m.box((-7, 23), (10, 16), (38, 43)), BRASS)
    # The lens faces the viewer, so that it is round on the screen.
    across, up = m.x - m.y + 4, m.z - 59
    far, pane = np.hypot(across, up), np.abs(m.x + m.y - 20.5) < 1
    m.add(pane & (far < 17), BRASS.finished(Finish.GLOWING), 1 * (up > across) - (far < 15))
    rings = np.choose((far // 1.5 - ripple).astype(int) % 4, (0, 0, 1, 1))
    m.add(pane & (far < 14), _COLD if closed else _LIT, np.where(far < 3.5, 3, rings + (far < 9)))
    if closed:
        waves = (m.z - 2 * np.sin(m.x * np.pi / 8)) % 11 < 2
        m.add(m.box((0, 16), (12, 13), (0, 38)), paints.BLUE.finished(Finish.GLOWING), -2)
        m.add(m.box((0, 16), (13, 14), (0, 38)) & (waves | (m.x % 5 == 0)), BRASS)
    tile, picture = prop("gate", TALL, m), blank(*_SIZE)
    stamp(picture, tile.frames[0], _FOOT[0] - tile.anchor[0], _FOOT[1] - tile.anchor[1])
    return picture
