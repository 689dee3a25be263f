"""The six faces of a die, and the two of a coin."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, drawn, outlined, stamp
from numerola.tools.art.palette import FLAME, INK, PAPER, RED, STONE, WHITE, WOOD, Ramp

_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""The places of each face's pips, on a grid of three by three."""
_HEAD = """
    ..xxxx..
    .xxxxxx.
    xx.xx.xx
    xxxxxxxx
    x.xxxx.x
    xx....xx
    .xxxxxx.
    ..xxxx..
"""
_TAIL = """
    ....xxx.
    ...xxxxx
    ...xx..x
    ...xx...
    ....xx..
    x...xx..
    xxxxxx..
    .xxxx...
"""


def pictures() -> dict[str, Picture]:
    return {f"die_{face}": _die(face) for face in range(1, 7)} | {
        "heads": _coin(_HEAD, (WOOD[1], *FLAME)),
        "tails": _coin(_TAIL, (INK, *STONE[1:])),
    }


def _die(face: int) -> Picture:
    picture = blank(20, 20)
    picture[1:19, 1:19] = PAPER[0]
    picture[1:17, 1:17] = WHITE
    picture[1:19:17, 1:19:17] = 0
    for pip in _PIPS[face - 1]:
        y, x = (3 + 5 * place for place in divmod(int(pip), 3))
        picture[y : y + 3, x : x + 3] = RED[1] if face == 6 else INK
    return outlined(picture)


def _coin(emblem: str, ramp: Ramp) -> Picture:
    ink, shade, face, light = ramp
    rows, columns = np.indices((20, 20)) - 9.5
    radius, picture = np.hypot(rows, columns), blank(20, 20)
    picture[radius < 9] = shade
    picture[(radius < 9) & (rows + columns < 0)] = light
    picture[radius < 7.2] = face
    stamp(picture, drawn(emblem, {"x": ink}), 6, 6)
    return outlined(picture)
