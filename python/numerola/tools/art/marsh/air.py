"""What drifts over the marsh."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, drawn
from numerola.tools.art.palette import TEAL, WATER, WHITE

_WISP = """
    ....c..
    ...cc..
    ..cbc..
    .cbbbc.
    cbbabbc
    cbaaabc
    cbaaabc
    .cbbbc.
    ..ccc..
"""
# The middle and the half-length of each streak of a bank of mist.
_STREAKS = ((44, 6, 30), (66, 12, 44), (36, 16, 34), (78, 21, 26))


def wisp() -> Picture:
    return drawn(_WISP, {"a": WHITE, "b": WATER[4], "c": TEAL[2]})


def mist() -> Picture:
    picture = blank(112, 28)
    row, column = np.mgrid[:28, :112]
    streaks = [1 - np.hypot((column - x) / half, (row - y) / 5) for x, y, half in _STREAKS]
    thickness = np.clip(streaks, 0, 1).sum(axis=0)
    picture[:] = WHITE
    picture[..., 3] = np.digitize(thickness, (0.02, 0.3, 0.6)) * 24
    return picture
