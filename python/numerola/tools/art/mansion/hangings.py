"""What hangs on a wall. It is painted on the wall's face, and rises over the cap above."""

from __future__ import annotations

from collections.abc import Iterator

from numerola.tools.art.mansion.sketch import TILE, Sketch
from numerola.tools.art.mansion.tile_set import Tile

_SITTERS = {
    "lord": "hkkkkh hkkkkh kkkkkk hFFFSh hkFFkh h4444h hhSShh mmWWmn mmrrnn mmmnnn",
    "lady": "uuooRu uooooR uoFFFR oFkFkR oFFFSR ouFrSR RuuSuR uzWzWX zzzWXX zzzXXX",
    "ancestor": "qqqqqq qPPPpq PPPPPp kRPkRp PPkPpp qPPPpq qPkPkq WWWWW4 n4W43n nnnnnn",
    "cat": "tttttt kttttk kkttkk kkkkkk kYkkYk kkkkkk tkSSkt trrrrt kkyWkk kkWWkk",
    "child": "xxxxxx xYYyxx YYyyyx YFFFyx YkFkyx yFFSyx xxSxxx xWWW4x WWBW44 WWWW44",
}
_WINDOW = """
    ...2221... ..2uuuu1.. .2uu1uWI1. 2uuu1WIuu1 2uIu1WIuv1 2vuu1vWIv1 2111211111
    2vvv1vvvv1 2vBv1vvBB1 2BBB1BkBB1 2BCC1kkkC1 3333222221
"""
_SMALL = {
    "window": _WINDOW,
    "clock": """
        ...eddc... ..eddddc.. .edPWWPcb. .dPWkWWPb. .dWWkWWWb. .dWWWkWWb. .dPWWWkPb.
        .ccPWWPbb. ..cbbbbb.. ...d..d... ...d..Y... ...Y..y... ...y......
    """,
    "thermometer": """
        ...eddc... ..edIIdc.. ..ebI4dc.. ..edI4bc.. ..ebI4dc.. ..edRrbc.. ..ebRrdc..
        ..edRrbc.. ..ebRrdc.. ..eRWRrc.. ..eRRrrc.. ..edrrdc.. ...cccc...
    """,
    "banner": """
        yddddddddy .Rrrrrrrq. .Rrrryrrq. .Ryyyyyyq. .Ryrryryq. .YYrryrYY. .Rrrryrrq.
        .Rrryyyrq. .Rrrrrrrq. .Rrrrrrrq. .Rrr..rrq. .Rr....rq. .y......y.
    """,
    "mirror": """
        ...Yyyd... ..YvvBBd.. .YvBBCBvd. .yvBWWBvd. .yvWWWWvd. .yBkWkIvd. .yCWWWIvd.
        .yBWkWIvd. .yvIIICvd. .yvCvCvud. ..dvvuuc.. ...dccc...
    """,
    "pans": """
        cccccccccb .2....3... .b....3... .b....3... .b....3... Sos..433.. oSos.321..
        ooss...... .ss....... ..........
    """,
    "chains": """
        .22....22. .3......3. .1......1. .3......3. .1......1. .3.....3.2 .1.....2.1
        .3......1. 3.2....... 2.1....... .1........
    """,
    "niche": """
        ...2221... ..2kkkk1.. .2kkkkkk1. .2kPPPkk1. .2PPPPpk1. .2kPkPpk1. .2PPPpkk1.
        .2PkpkPp1. 3332222211
    """,
    "set square": """
        e......... ee........ bed....... eedd...... be.dd..... ee..dd.... be...dd...
        eeddddddd. ecdcdcdcdc
    """,
    "height chart": """
        ..WPPPp... ..kkPPp... ..WPPrr... ..kPPPp... ..WPPPp... ..kkPrr... ..WPPPp...
        ..kPPPp... ..WPPrr... ..kkPPp... ..WPPPp... ..kPPrr... ..WPPPp...
    """,
    "lamp": """
        ....11.... ...1221... ..122211.. ..1YWYy1.. ..1YWYy1.. ..1yYyo1.. ..111111..
        ....1m.... ....1m.... ...1mmn...
    """,
}
_SEASCAPE = """
    uuuuuuuuuuuuuWIuuu uuIuuuukuuuuWWIIuu uuuuuu4kWuuuuIIuuu uvvvv44kWWvvvvvvuu
    vvvv444kWWWvvvvvvv vvvvvvvkvvvvvvvvvv BBBcccccccbBBICBBB tBItbbbbbItttBItBt
    ttttTtItttttTttttt
"""
_MOUNTAIN = """
    xxxxxxxWxxxxxxxxxx rrrrrrWW4rrrrrkrkr rrrrrWW443rrrrrkrr RRRR2W2131RRRYYRRR
    ooo222211m1ooYYYoo yy2222111mmm1yyyyy hhhg211hhmmggghhhg hGhhgghhGhhgCCBggg
    hhggghhhhggCCBggff
"""


def hangings() -> list[Tile]:
    tiles = []
    for label, piece in _pieces():
        piece.outline()
        parts = range(piece.width // TILE)
        for part in parts:
            name = f"{label} {part}" if len(parts) > 1 else label
            tiles.append(Tile(name, piece.picture[:, part * TILE : (part + 1) * TILE]))
    return tiles


def _pieces() -> Iterator[tuple[str, Sketch]]:
    for name, sitter in _SITTERS.items():
        yield f"portrait {name}", _framed(1, sitter)
    for name, rows in _SMALL.items():
        piece = Sketch(TILE, 2 * TILE)
        piece.put(1, 7, rows)
        yield name, piece
    yield "seascape", _framed(2, _SEASCAPE)
    yield "curtained window", _curtained_window()
    yield "yardstick", _yardstick()
    yield "mountain", _framed(2, _MOUNTAIN)
    yield "outside window", _outside_window()


def _framed(cells: int, rows: str) -> Sketch:
    piece, height = Sketch(cells * TILE, 2 * TILE), len(rows.split())
    piece.slab(1, 7, piece.width - 2, height + 4, "cdY")
    piece.slab(2, 8, piece.width - 4, height + 2, "ybc")
    piece.put(3, 9, rows)
    return piece


def _curtained_window() -> Sketch:
    piece = Sketch(2 * TILE, 2 * TILE)
    piece.put(7, 7, _WINDOW)
    piece.box(2, 6, 20, 1, "d")
    curtain = "rRrqrq rRrqrq rRrqr. rRqrq. rRqr.. rRq... Yyd... rRq... rRqr.. rRqr.. rRqrq. rqqrq."
    piece.put(2, 7, curtain)
    piece.put(16, 7, _mirrored(curtain))
    return piece


def _outside_window() -> Sketch:
    piece = Sketch(TILE, 2 * TILE)
    piece.put(1, 7, _WINDOW.translate(str.maketrans("uvBCWI", "abcdaa")))
    return piece


def _mirrored(rows: str) -> str:
    return " ".join(row[::-1] for row in rows.split())


def _yardstick() -> Sketch:
    """The family's own ruler, mounted like a sword."""
    piece = Sketch(2 * TILE, 2 * TILE)
    piece.slab(6, 8, 12, 9, "abc")
    piece.slab(1, 10, 22, 5, "dyY")
    for x in range(2, 22, 2):
        piece.box(x, 10, 1, 3 if x % 8 == 4 else 1 + (x % 4 == 0), "a")
    return piece
