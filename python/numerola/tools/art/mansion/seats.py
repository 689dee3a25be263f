"""Sofas and chairs."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion.sketch import Sketch


def _upholstered(width: int, tones: str) -> Sketch:
    piece = Sketch(width, 18)
    piece.box(3, 1, width - 6, 1, "d")
    piece.slab(2, 2, width - 4, 8, tones)
    for x in range(4, width - 4, 3):
        piece.put(x, 4 + 2 * (x % 2), tones[0])
    cushions = max((width - 6) // 9, 1)
    across = (width - 6) // cushions
    for index in range(cushions):
        piece.slab(3 + index * across, 9, across, 5, tones)
    piece.box(2, 14, width - 4, 2, tones[0])
    for x in (1, width - 3):
        piece.box(x, 7, 2, 9, tones[0])
        piece.put(x, 7, f"{tones[2] * 2} " + f"{tones[2]}{tones[1]} " * 4)
        piece.put(x, 16, "dc")
    return piece


def sofa() -> Picture:
    piece = _upholstered(36, "qrR")
    piece.put(4, 6, "Y...y .Yyy. .yyd. y...d")
    return piece.standing()


def green_sofa() -> Picture:
    piece = _upholstered(36, "ghG")
    # A cat, asleep but for one eye.
    piece.put(21, 7, "k..k..... kkkkkkkk. kYknknnkk kkkkkkkkk .kkkkkk.k ....kkkk.")
    return piece.standing()


def armchair() -> Picture:
    return _upholstered(12, "xXz").standing()


def chair() -> Picture:
    piece = Sketch(12, 16)
    piece.put(3, 1, "e.dd.c dddccc drRrqb drrrqb drrqqb dccccb RRRrrq Rrrrrq rqqqqq cbbbbb")
    piece.put(3, 11, "c....b c....b")
    return piece.standing()


def piano(beat: int) -> Picture:
    """It plays by itself."""
    piece = Sketch(24, 23)
    piece.slab(1, 2, 22, 20, "abc")
    piece.slab(1, 1, 22, 4, "bcd")
    piece.put(8, 6, "PPPPpPPP PkPkpPkP PPPPpkPP PkkPpPPP")
    piece.box(2, 12, 20, 4, "W")
    for x in (3, 5, 9, 11, 13, 17, 19):
        piece.box(x, 12, 1, 2, "k")
    piece.box((4, 12, 8, 16)[beat], 14, 2, 2, "2")
    piece.box(4, 17, 16, 5, "k")
    piece.put(9, 20, "y.y.y")
    return piece.standing()
