"""Tables, desks and benches, and what lies on them."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion import trinkets
from numerola.tools.art.mansion.sketch import Sketch


def _table(width: int, depth: int = 9, tones: str = "cde") -> Sketch:
    """Leave six pixels above the top for whatever stands on it."""
    table = Sketch(width, depth + 12)
    for x in (2, width - 4):
        table.put(x, depth + 7, "cb cb cb ba")
    table.box(1, depth + 6, width - 2, 2, "b")
    table.slab(1, 6, width - 2, depth, tones)
    return table


def table() -> Picture:
    piece = _table(24)
    piece.slab(5, 6, 14, 11, "qrR")
    piece.set_down(8, 6, trinkets.TEAPOT)
    piece.set_down(6, 12, trinkets.CUP)
    piece.set_down(15, 11, trinkets.CUP)
    return piece.standing()


def side_table(beat: int) -> Picture:
    piece = Sketch(12, 19)
    piece.put(1, 6, "..eeeeed.. .eddddddc. edddddddcc edddddddcc .cddddccc. .bccccbbb.")
    piece.put(2, 12, "...cb... ...cb... ..dccb.. ...cb... .dccbbb. dc.cb.bb")
    piece.put(4, 3, trinkets.candle(beat))
    piece.put(4, 8, "bbb")
    return piece.standing()


def dining_table(beat: int) -> Picture:
    piece = _table(60, 18, "bcd")
    piece.slab(1, 12, 58, 6, "qrr")
    for x in (9, 28, 47):
        for y in (8, 19):
            piece.set_down(x, y, trinkets.PLATE)
            piece.put(x - 3, y, "4........4 3........3 3........3")
    piece.set_down(26, 13, trinkets.ROAST)
    piece.set_down(4, 13, trinkets.FRUIT)
    piece.set_down(50, 13, trinkets.BREAD)
    for x in (19, 38):
        piece.set_down(x, 10, trinkets.candle(beat + x))
        piece.set_down(x, 19, trinkets.GOBLET)
    return piece.standing()


def kitchen_table() -> Picture:
    piece = _table(36)
    piece.set_down(3, 9, trinkets.BREAD)
    piece.set_down(11, 10, trinkets.CHEESE)
    piece.set_down(16, 5, "333333333 .2WWWW42. ...21.... ..rRRrq.. ..rWkWq.. ..rWWWq.. ..qqqqq..")
    piece.set_down(27, 6, trinkets.JUG)
    piece.put(26, 12, "4443bb")
    return piece.standing()


def desk(beat: int) -> Picture:
    piece = _table(24, tones="bcd")
    for x in (1, 16):
        piece.slab(x, 15, 7, 5, "abc")
        piece.put(x + 3, 17, "y")
    piece.slab(6, 8, 11, 6, "fgh")
    piece.set_down(8, 8, trinkets.OPEN_BOOK)
    piece.put(2, 3, trinkets.candle(beat))
    piece.set_down(18, 4, trinkets.QUILL)
    piece.set_down(12, 13, trinkets.RULER)
    return piece.standing()


def chart_table() -> Picture:
    piece = _table(24)
    piece.slab(3, 7, 13, 7, "pPW")
    piece.put(5, 8, "hh...C.r. hhh.r.r.. .h.r...hh ..r..C.hh")
    piece.set_down(18, 3, trinkets.HOURGLASS)
    piece.put(17, 9, "..3. .3.3 .3.3 3...")
    return piece.standing()


def lab_bench(beat: int) -> Picture:
    piece = _table(36, tones="m12")
    for x, y, liquid in ((2, 5, "LG"), (8, 8, "Rr"), (19, 5, "ZX")):
        piece.set_down(x, y, trinkets.flask(liquid))
    piece.put(4, 2, "IIIIIIIIIII ..........I")
    piece.put(13, 4, "I.I IUI I1I IUI ITI ITI 333")
    piece.set_down(25, 4, trinkets.BALANCE)
    piece.set_down(22, 11, trinkets.RULER)
    piece.picture = piece.standing()
    piece.put(21 + beat % 2, 3 - beat, "Z")
    piece.put(5 + 2 * beat, 2, "L")
    return piece.picture


def sink(beat: int) -> Picture:
    piece = Sketch(24, 21)
    piece.slab(1, 14, 22, 6, "abc")
    piece.put(10, 15, "..a.. y.a.y ..a.. ..a..")
    piece.slab(1, 6, 22, 8, "234")
    piece.slab(3, 8, 12, 5, "Cv1")
    piece.put(7, 1, ".Yyy. .y.d. .y... Ryd.B .y... .d...")
    piece.put(17, 6, ".WW4. W4443 .333. W4443 .222.")
    piece.put(*((10, 4, "I"), (10, 7, "I"), (9, 9, "I.I .C."), (7, 10, "C....C"))[beat])
    return piece.standing()
