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
    piece.put(8, 6, trinkets.TEAPOT)
    piece.put(6, 12, trinkets.CUP)
    piece.put(15, 11, trinkets.CUP)
    return piece.standing()


def side_table(beat: int) -> Picture:
    piece = _table(12, 6)
    piece.put(2, 4, trinkets.candle(beat))
    piece.put(6, 7, trinkets.LETTER)
    return piece.standing()


def dining_table(beat: int) -> Picture:
    piece = _table(60, 17)
    piece.slab(3, 6, 54, 19, "234")
    piece.box(3, 23, 54, 2, "2")
    piece.slab(1, 12, 58, 6, "qrr")
    for x in (7, 19, 36, 48):
        for y in (7, 19):
            piece.put(x - 2, y, "1..WW..1 1.WppW.1 1..WW..1")
    piece.put(26, 12, trinkets.ROAST)
    piece.put(5, 13, trinkets.FRUIT)
    piece.put(49, 13, trinkets.BREAD)
    for x in (17, 40):
        piece.put(x, 10, trinkets.candle(beat + x))
    piece.put(28, 6, trinkets.GOBLET)
    piece.put(29, 19, trinkets.GOBLET)
    return piece.standing()


def kitchen_table() -> Picture:
    piece = _table(36)
    piece.put(3, 9, trinkets.BREAD)
    piece.put(11, 10, trinkets.CHEESE)
    piece.put(16, 5, "333333333 .2WWWW42. ...21.... ..rRRrq.. ..rWkWq.. ..rWWWq.. ..qqqqq..")
    piece.put(27, 6, trinkets.JUG)
    piece.put(26, 12, "4443bb")
    return piece.standing()


def desk(beat: int) -> Picture:
    piece = _table(24, tones="bcd")
    for x in (1, 16):
        piece.slab(x, 15, 7, 5, "abc")
        piece.put(x + 3, 17, "y")
    piece.slab(6, 8, 11, 6, "fgh")
    piece.put(8, 8, trinkets.OPEN_BOOK)
    piece.put(2, 4, trinkets.candle(beat))
    piece.put(18, 4, trinkets.QUILL)
    piece.put(12, 13, trinkets.RULER)
    return piece.standing()


def chart_table() -> Picture:
    piece = _table(24, tones="bcd")
    piece.slab(3, 7, 13, 7, "pPW")
    piece.put(5, 8, "hh...C.r. hhh.r.r.. .h.r...hh ..r..C.hh")
    piece.put(18, 3, trinkets.HOURGLASS)
    piece.put(17, 9, "..3. .3.3 .3.3 3...")
    return piece.standing()


def lab_bench(beat: int) -> Picture:
    piece = _table(36, tones="m12")
    for x, y, liquid in ((2, 5, "LG"), (8, 8, "Rr"), (19, 5, "ZX")):
        piece.put(x, y, trinkets.flask(liquid))
    piece.put(4, 2, "IIIIIIIIIII ..........I")
    piece.put(13, 4, "I.I IUI I1I IUI ITI ITI 333")
    piece.put(25, 4, trinkets.BALANCE)
    piece.put(22, 11, trinkets.RULER)
    picture = Sketch(piece.width, piece.height)
    picture.picture = piece.standing()
    picture.put(21 + beat % 2, 3 - beat, "Z")
    picture.put(5 + 2 * beat, 2, "L")
    return picture.picture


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
