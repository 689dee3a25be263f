"""Shelves, barrels and boxes."""

from __future__ import annotations

from random import Random

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion import trinkets
from numerola.tools.art.mansion.sketch import Sketch

_SHELF_TOPS = (4, 11, 18)
_BINDINGS = ("Rr", "Bv", "Gh", "yd", "zX", "Tt", "pd", "rq")


def _case() -> Sketch:
    case = Sketch(24, 27)
    case.slab(1, 1, 22, 25, "bcd")
    case.box(1, 1, 22, 1, "e")
    for y in _SHELF_TOPS:
        case.box(3, y, 18, 6, "a")
        case.box(3, y, 18, 1, "k")
    return case


def _books(case: Sketch, top: int, end: int, random: Random) -> None:
    x = 3
    while x < end - 1:
        light, dark = tuple(random.choice(_BINDINGS))
        width, height = random.choice((1, 2, 2)), random.randint(4, 5)
        case.box(x, top + 6 - height, width, height, dark)
        case.box(x, top + 6 - height, 1, height, light)
        if width > 1:
            case.put(x, top + 4, "Pp")
        x += width + (random.random() < 0.15)


def bookshelf() -> Picture:
    case = _case()
    for top in _SHELF_TOPS:
        _books(case, top, 21, Random(top))
    return case.standing()


def curio_shelf() -> Picture:
    case = _case()
    for top, end in zip(_SHELF_TOPS, (15, 12, 21), strict=True):
        _books(case, top, end, Random(top + 1))
    case.put(16, 5, trinkets.SKULL)
    case.put(13, 13, trinkets.WEIGHTS)
    return case.standing()


def pantry_shelf() -> Picture:
    case = _case()
    for x in (4, 9, 14):
        case.put(x, 5, ".WW4. W4C43 WC4C3 W4C43 .333.")
    for x, jam in ((4, "Rr"), (8, "yo"), (12, "zX"), (17, "HG")):
        case.put(x, 13, f"PPp {jam}{jam[1]} {jam[0]}P{jam[1]} {jam}{jam[1]}")
    case.put(4, 21, trinkets.BREAD)
    case.put(13, 20, trinkets.WEIGHTS)
    return case.standing()


def potion_shelf() -> Picture:
    case = _case()
    liquids = iter(("LG", "Rr", "CB", "Yo", "ZX", "UT", "Rr", "LG"))
    for x, y in ((3, 5), (9, 5), (15, 5), (4, 12), (15, 12), (3, 19), (9, 19), (16, 19)):
        case.put(x, y, trinkets.flask(next(liquids)))
    case.put(11, 12, trinkets.HOURGLASS)
    return case.standing()


def wine_shelf() -> Picture:
    case, random = _case(), Random(2)
    for top in _SHELF_TOPS:
        for x in range(3, 19, 4):
            if random.random() < 0.85:
                case.put(x + 1, top + 1, random.choice((trinkets.BOTTLE, ".d. .r. Rrq RPq rqq")))
    return case.standing()


def barrel() -> Picture:
    piece = Sketch(12, 16)
    piece.put(
        1,
        1,
        """
        ..eeeddd.. .ebbbbbbc. .ebcdccbc. .ddeeddcb. 2332222111 dedcdccbcb dedcdPcbcb
        dedcdPpbcb dedcdPcbcb dddcdPpbcb 2332222111 .ddcdccbb. .cdcccbba. ..cbbbba..
        """,
    )
    return piece.standing()


def crate() -> Picture:
    piece = Sketch(12, 16)
    piece.slab(1, 1, 10, 5, "cde")
    piece.box(2, 3, 8, 1, "c")
    piece.slab(1, 6, 10, 9, "bcd")
    piece.put(2, 7, "aaaaaadd abbbbddc abbbddcb abbddcbb abddcbbb addcbbbb ddcbbbbb")
    return piece.standing()


def sacks() -> Picture:
    piece = Sketch(12, 13)
    piece.put(
        1,
        1,
        """
        ...p.pe... ....pe.... ...bccb... ..pPppee.. .pPppppee. pPpbppbeed
        pPpbpbpeed pppbbppeed pppbpbeedd epebeebddc .eeeddddc.
        """,
    )
    return piece.standing()
