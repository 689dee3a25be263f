"""What stands in the night garden."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion.sketch import Sketch

# From, to, and thickness.
_BOUGHS = (
    ((10, 31), (10, 15), 5),
    ((10, 17), (4, 11), 2),
    ((4, 11), (2, 4), 1),
    ((5, 11), (7, 6), 1),
    ((11, 15), (12, 7), 2),
    ((12, 8), (10, 1), 1),
    ((13, 7), (16, 3), 1),
    ((13, 18), (19, 12), 2),
    ((19, 12), (21, 6), 1),
    ((10, 28), (6, 32), 2),
    ((13, 28), (17, 32), 2),
)


def gravestone() -> Picture:
    piece = Sketch(12, 14)
    piece.put(2, 1, "..3322.. .322221. 322m2221 32mmm221 322m2221 322m2211 32222111 2m1m1m11")
    piece.put(1, 9, ".2211111h. hg111m1ghg gfggfgffgf")
    return piece.standing()


def dead_tree() -> Picture:
    piece = Sketch(24, 34)
    for (x, y), (end_x, end_y), thickness in _BOUGHS:
        length = max(abs(end_x - x), abs(end_y - y))
        for step in range(length + 1):
            place = x + (end_x - x) * step // length, y + (end_y - y) * step // length
            piece.put(*place, "cbbba"[:thickness])
    piece.put(11, 20, "kkk YkY kkk .k. ... a.. a.. .a.")
    return piece.standing()


def sundial() -> Picture:
    piece = Sketch(12, 15)
    piece.put(1, 1, "....Y..... ..33Yy32.. .313Yyd12. .3333mmm2. ..221221.. ...1mmm...")
    piece.put(3, 7, ".3221. .3221. .32h1. .3hg1. 332211 2211mm")
    return piece.standing()
