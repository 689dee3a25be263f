"""Whatever burns or bubbles. Each is drawn for a `beat` from 0 to 3."""

from __future__ import annotations

from math import pi, sin

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion import trinkets
from numerola.tools.art.mansion.sketch import Sketch


def _flames(piece: Sketch, left: int, base: int, width: int, height: int, beat: int) -> None:
    for x in range(width):
        hump = sin(pi * (x + 0.5) / width)
        tall = height * hump * (0.75 + 0.25 * sin(x * 1.9 + beat * pi / 2 * (-1) ** (x // 3)))
        for colour, share in (("R", 1.0), ("o", 0.85), ("y", 0.6 * hump), ("Y", 0.4 * hump)):
            length = round(tall * share)
            piece.box(left + x, base - length, 1, length, colour)


def _hearth(tones: str, beat: int) -> Sketch:
    piece = Sketch(24, 30)
    for y in range(9, 26, 4):
        for x in (1, 19):
            piece.slab(x, y, 4, 4, tones)
    piece.box(5, 9, 14, 17, "k")
    piece.box(6, 16, 12, 9, "a")
    for x in range(5, 19, 5):
        piece.slab(x, 9, 5 if x < 15 else 4, 4, tones)
    piece.slab(1, 25, 22, 4, tones)
    piece.box(6, 25, 12, 2, "d")
    _flames(piece, 6, 24, 12, 11, beat)
    piece.put(6, 23, ".cb.oyo.bcb. bbacbRocbaab")
    piece.put(8 + beat * 5 % 8, 16 - beat % 3, "y")
    piece.slab(1, 6, 22, 3, "bcd")
    return piece


def fireplace(beat: int) -> Picture:
    piece = _hearth("m12", beat)
    piece.put(2, 2, trinkets.candle(beat))
    piece.put(9, 1, ".ddd. dWkWc dWkkc dWWWc ccccb")
    piece.put(18, 2, trinkets.HOURGLASS)
    return piece.standing()


def kitchen_fireplace(beat: int) -> Picture:
    piece = _hearth("abs", beat)
    piece.put(8, 13, "...11... ..1..1.. 23222211 .2mmmmn. .mmmmnn. ..nnnn..")
    piece.put(3, 2, trinkets.JUG)
    piece.put(13, 3, trinkets.WEIGHTS)
    return piece.standing()


def cauldron(beat: int) -> Picture:
    piece = Sketch(24, 24)
    piece.put(
        2,
        6,
        """
        .....2222222221..... ..222gghhhhhhgg111.. .2ghGGHHHHHHHGGGhg1. .2hGHHLLHHHHHHHGGh1.
        .21hGGHHHHHHHHGGhm1. ..3222GHGGGGGh111m.. ..nnm222H211111nnk.. .m1mmnnnGnnnnnnnnnk.
        2m21mmmmGmmmmmnnnnk1 2m11mmmmmmmmmmnnnnk1 .mm1mmmmmmmmmnnnnnk. ..mmmmmmmmmnnnnnnk..
        ...nnmmmmnnnnnnnk... ....nnnnnnnnnnkk.... ...1m..........mn... ..1m............mn..
        """,
    )
    _flames(piece, 7, 22, 10, 5, beat)
    piece.put(6, 22, "cbbcRobbcbba")
    piece.picture = piece.standing()
    for x, start in ((7, 0), (11, 2), (15, 1)):
        age = (beat + start) % 4
        bubble = ("LW", ".L. LGL", ".L. L.H .H.", "L.H ... H.L")[age]
        piece.put(x, (9, 7, 3, 0)[age], bubble)
    return piece.picture


def candelabra(beat: int) -> Picture:
    piece = Sketch(12, 22)
    piece.put(2, 8, "y..yd..d .yyyddd. ...yd... ...yd... ..Yydc.. " + "...yd... " * 6)
    piece.put(3, 19, ".Yydc. Yyyddc")
    for x, y in ((1, 3), (4, 1), (8, 3)):
        piece.put(x, y, trinkets.candle(beat + x))
    piece.box(5, 6, 1, 2, "y")
    return piece.standing()
