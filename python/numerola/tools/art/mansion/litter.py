"""What lies about on floors and can be walked over, and the moonlight that falls there."""

from __future__ import annotations

from numerola.tools.art.canvas import stamp
from numerola.tools.art.mansion import trinkets
from numerola.tools.art.mansion.sketch import TILE, Sketch
from numerola.tools.art.mansion.tile_set import Tile

_COBWEB = """
    3222322232. 23..2...2.. 2.2.2..1... 2..31..1... 32212.1.... 2....21....
    2...112.... 2.11....... 32......... 2..........
"""
_THINGS = {
    "bones": "P......... PPp....P.. ..Pp..Pp.. ...PPp.... ..Pp.Pp... .Pp...PP.. ......P...",
    "skull": trinkets.SKULL,
    "papers": "PPPP..... P22P..... PPPpppp.. P2Pp11p.. ...pppp.. ...p1pp..",
    "books": trinkets.BOOKS,
    "open book": trinkets.OPEN_BOOK,
    "ruler": trinkets.RULER,
    "weights": trinkets.WEIGHTS,
    "tape measure": ".Rrr...... RrWrq..... RrrrqYbY.. .qqq...bYb",
    "rat": "....1.1... .S.2222... S.222R21.. .S11111S.. ...S..S...",
    "mushrooms": ".UUT..... UWUTT.... ..4...UT. ..3..UTTt ..3...3..",
    "wine": ".....ghGGh ..qqdhgPhg .qrqq..... qqqqqq.... .qqq.q....",
    "slime": "..hGG.... .hGLGGh.. hGGGGHGh. .hhGGhh.. ...hh...G",
    "puddle": "..uuuu... .uvBvuuu. uuvvuuvuu .uuuuuuu. ...uuu...",
    "drain": ".22221. 2k1k1k1 2k1k1k1 2k1k1k1 .11111.",
    "broken boards": "..ckkkc.. ckkkkkkkc .akkYkYka ..kkkkkc. .cakkka..",
    "flowers": ".Z...... ZWZ...I. .Z...IWI .h....I. .g....h.",
    "pumpkin": "...hg... .oyoooR. oykookoR oyooooRR ookYYkRR .oRRRRr.",
}


def litter() -> list[Tile]:
    web, moonlight = Sketch(), Sketch()
    web.put(0, 0, _COBWEB)
    for y in (1, 2, 3, 4, 6, 7, 8, 9, 10):
        moonlight.put(y // 3, y, "~~~~.~~~~")
    tiles = [
        Tile("cobweb nw", web.picture),
        Tile("cobweb ne", web.picture[:, ::-1]),
        Tile("cobweb sw", web.picture[::-1]),
        Tile("cobweb se", web.picture[::-1, ::-1]),
        Tile("moonlight", moonlight.picture),
        Tile("moonlight 0", _shifted(moonlight, TILE // 2).picture),
        Tile("moonlight 1", _shifted(moonlight, -TILE // 2).picture),
    ]
    for label, rows in _THINGS.items():
        thing, lines = Sketch(), rows.split()
        thing.put((TILE - len(lines[0])) // 2, (TILE - len(lines)) // 2, rows)
        thing.outline()
        tiles.append(Tile(label, thing.picture))
    return tiles


def _shifted(source: Sketch, across: int) -> Sketch:
    result = Sketch()
    stamp(result.picture, source.picture, across, 0)
    return result
