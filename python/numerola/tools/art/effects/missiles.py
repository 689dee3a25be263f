"""Things that are thrown. Each is round, so that it suits any direction of flight."""

from __future__ import annotations

from math import cos, sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, grown, outlined
from numerola.tools.art.effects.motion import twinkle
from numerola.tools.art.interface.shapes import Area, emboss, faded, glow, shifted
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
)


def tongue() -> list[Picture]:
    area = Area(16, 16)
    frames = []
    for index in range(6):
        picture, wobble = area.blank(), 1 + 0.18 * sin(index * tau / 6)
        emboss(picture, area.disc(8, 8, 5 * wobble, wobble**2), ROSE)
        picture[area.line((8, 7), (8, 10))] = ROSE[0]
        picture[6, 5:7] = picture[7, 5] = WHITE
        frames.append(outlined(picture, RED[0]))
    return frames


def gloom() -> list[Picture]:
    """A dark whirl with two eyes. Its pale rim shows it in a cave."""
    area = Area(24, 24)
    angle, radius = np.arctan2(area.y - 12, area.x - 12), area.distance(12, 12)
    frames = []
    for index in range(6):
        picture = area.blank()
        licks = (angle * 7 / tau + radius * 0.2 - index / 6) % 1
        whirl = np.round(radius - 3.5 * licks**3, 4) < 7
        picture[grown(whirl)] = faded(VIOLET[2], 130)
        glow(picture, whirl, (VIOLET[3], VIOLET[1], VIOLET[0], INK))
        picture[11:13, 9:11] = picture[11:13, 13:15] = TEAL[2]
        frames.append(picture)
    return frames


def rock() -> list[Picture]:
    area = Area(24, 24)
    frames = []
    for index in range(8):
        picture, turn = area.blank(), index * tau / 8
        stone = area.star(12, 12, (10, 8, 9.5, 7.5, 10, 9, 7.5), turn)
        picture[stone] = STONE[0]
        picture[stone & shifted(stone, -2, -3)] = STONE[1]
        picture[stone & shifted(stone, -5, -6)] = STONE[2]
        picture[stone & ~shifted(stone, 1, 1) & shifted(stone, -4, -4)] = STONE[3]
        bends = ((8, turn), (4, turn + 0.5), (2, turn - 1))
        crack = area.line(*((12 + far * cos(at), 12 + far * sin(at)) for far, at in bends))
        picture[stone & crack] = NIGHT[2]
        emboss(picture, stone & area.disc(12 - 7 * cos(turn), 12 - 7 * sin(turn), 4.5), LEAF[2:5])
        frames.append(outlined(picture))
    return frames


def thread() -> list[Picture]:
    """A trefoil knot of gold, with a bead of light running along it."""
    area = Area(24, 24)
    frames = []
    for index in range(8):
        picture, turn = area.blank(), index * tau / 24
        path = [
            (
                11.5 + 3.2 * (sin(at + turn) + 2 * sin(2 * at - turn)),
                11.5 + 3.2 * (cos(at + turn) - 2 * cos(2 * at - turn)),
            )
            for at in np.linspace(0, tau, 49)
        ]
        knot = area.line(*path)
        picture[grown(knot)] = faded(FLAME[0], 150)
        picture[knot] = FLAME[2]
        for bead in range(3):
            twinkle(picture, *path[16 * bead + 2 * index], 1, WHITE)
        frames.append(picture)
    return frames
