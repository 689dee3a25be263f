"""The ring of signs that rises round a fighter who gains a condition, and a shield's bubble."""

from __future__ import annotations

from math import cos, pi, sin

import numpy as np

from numerola.tools.art.canvas import Picture, blank, stamp
from numerola.tools.art.palette import FLAME, LEAF, RED, STONE, TEAL, WATER, WHITE, Colour

COLOURS = {
    "shield": TEAL[2],
    "mark": RED[2],
    "taunt": FLAME[2],
    "chill": WATER[4],
    "growth": LEAF[5],
    "hardening": STONE[3],
}
_FRAMES = 14
_SIZE = 56
_FEET = 44


def flourish(icon: Picture, colour: Colour) -> list[Picture]:
    rows, columns = np.indices((_SIZE, _SIZE))
    frames = []
    for number in range(_FRAMES):
        share, frame = number / (_FRAMES - 1), blank(_SIZE, _SIZE)
        radius, level = 8 + 11 * sin(pi * share * 0.85), _FEET - 30 * share
        for y, reach in ((_FEET, 6 + 18 * share), (level, radius)):
            frame[abs(np.hypot(columns - 27.5, 2 * (rows - y)) - reach) < 1.3] = colour
        for third in range(3):
            turn = 2 * pi * (third / 3 + share / 2)
            x, y = 22 + radius * cos(turn), level - 7 + radius * sin(turn) / 2
            stamp(frame, icon, round(x), round(y))
        frame[..., 3] = frame[..., 3] * min(1, 3.3 - 3 * share)
        frames.append(frame)
    return frames


def bubble() -> Picture:
    rows, columns = np.indices((42, 36)) - np.array([20.5, 17.5])[:, None, None]
    radius, picture = np.hypot(rows / 20, columns / 17), blank(36, 42)
    picture[radius < 1] = (*TEAL[2][:3], 30)
    picture[(radius > 0.84) & (radius < 1)] = (*TEAL[2][:3], 80)
    picture[(radius > 0.94) & (radius < 1)] = TEAL[2]
    picture[(abs(radius - 0.76) < 0.04) & (rows < -7) & (columns < -4)] = WHITE
    return picture
