"""The Wheel Gate: a curtained arch under three spinners, which whirl once it is open."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, outlined, stamp
from numerola.tools.art.chancewood import dyes
from numerola.tools.art.landforms import toned
from numerola.tools.art.palette import FLAME, INK, RED, TEAL, VIOLET, WATER, WHITE, Colour
from numerola.tools.art.sprite_frames import Animation
from numerola.tools.art.voxel import Finish, Model
from numerola.tools.art.world.tiles import TALL, prop

_SIZE = 80, 96
_FOOT = 40, 80
_FACINGS = ("se", "sw", "ne", "nw")
_FRAMES = 8
_RADIUS = 10
# Each spinner's middle, its sectors (1 for gold) and its other colour.
_SPINNERS = (
    ((19, 24), (1, 0, 0, 0), WATER[1]),
    ((40, 21), (1, 0, 0, 1, 0, 1, 0, 0), VIOLET[1]),
    ((59, 41), (1, 0, 0, 1, 0, 0), TEAL[0]),
)


def gate_animations() -> list[Animation]:
    """Give every facing the same frames, since the gate stands in a wall that runs along x."""
    shut, opened = _frames(shut=True), _frames(shut=False)
    return [
        Animation(f"{action}_{facing}", frames, seconds, loop=True)
        for action, frames, seconds in (("idle", shut, 2.4), ("open", opened, 1.2))
        for facing in _FACINGS
    ]


def _frames(*, shut: bool) -> list[Picture]:
    arch = prop("gate", TALL, _arch(shut=shut))
    frames = []
    for phase in np.arange(_FRAMES) / _FRAMES:
        picture = blank(*_SIZE)
        stamp(picture, arch.frames[0], _FOOT[0] - arch.anchor[0], _FOOT[1] - arch.anchor[1])
        for index, ((x, y), sectors, colour) in enumerate(_SPINNERS):
            turn = 0.03 * np.sin(2 * np.pi * phase + index) if shut else phase
            stamp(picture, _spinner(sectors, colour, turn), x - _RADIUS - 2, y - _RADIUS - 2)
        frames.append(picture)
    return frames


def _arch(*, shut: bool) -> Model:
    m = Model(1, 1, 52)
    span = np.hypot(m.x - 7.5, np.maximum(m.z - 30, 0))
    m.add(m.box((-8, 24), (8, 12), (0, 52)) & (span > 10) & (span < 16), dyes.PLUM)
    m.coat((np.abs(span - 13) > 2) & (m.y == 11), dyes.GOLD)
    m.coat((np.abs(span - 13) < 1.1) & (m.y == 11) & (m.z % 6 < 2), dyes.BULB, 1)
    curtain = (span <= 10) & (m.y == 10) & (shut | (np.abs(m.x - 7.5) > (38 - m.z) * 0.8))
    m.add(curtain, dyes.CHERRY.finished(Finish.GLOWING), m.x // 2 % 2)
    if shut:
        m.coat(curtain & (np.abs(m.z - 13 - (m.x - 7.5) ** 2 / 25) < 1), dyes.BULB, -1)
        m.add(m.ball((8, 11, 13), (3, 1.5, 3.5)), dyes.GOLD)
    return m


def _spinner(sectors: tuple[int, ...], colour: Colour, turn: float) -> Picture:
    down, across = np.mgrid[-_RADIUS - 2 : _RADIUS + 3, -_RADIUS - 2 : _RADIUS + 3]
    out = np.hypot(across, down)
    place = (np.arctan2(down, across) / (2 * np.pi) - turn) * len(sectors)
    gold = np.array(sectors)[np.floor(place).astype(int) % len(sectors)]
    picture = toned((colour, FLAME[1]), gold)
    picture[np.abs(place - np.rint(place)) * out / len(sectors) < 0.055] = INK
    picture[(out > _RADIUS - 1) | (out < 1.5)] = WHITE
    picture[out > _RADIUS + 0.4] = 0
    picture[(np.abs(across) < -down - _RADIUS + 4) & (out < _RADIUS + 1.5)] = RED[1]
    return outlined(picture)
