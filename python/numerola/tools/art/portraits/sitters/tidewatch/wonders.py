"""The Beacon Gate looks out through its great lens, and the Tide Serpent rises from the sea."""

from numerola.tools.art.actors.cast.tidewatch.sea import BRINE, OILSKIN
from numerola.tools.art.actors.materials import (
    BLACK,
    GOLD,
    LAGOON,
    LINEN,
    PINK,
    SCARLET,
    SNOW,
    flat,
)
from numerola.tools.art.palette import FLAME, RED, WHITE
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import DEEP, LIGHT, LINE, Easel

_EYES = """
    ####..................####
    #yy####............####yy#
    #y*y#yy#..........#y*#yyy#
    .#yy#yy#..........#yy#yy#.
    .#oo#oo#..........#oo#oo#.
    ..#####............#####..
"""
_RAY = flat(WHITE)._replace(line=FLAME[1])
_THETA = ".rrr.\nr...r\nr...r\nrrrrr\nr...r\nr...r\n.rrr."


def beacon_gate(easel: Easel) -> None:
    for x, y in ((2, 22), (1, 32), (2, 42), (62, 22), (63, 32), (62, 42)):
        easel.form(f"32,27! {x},{y}! 32,37!", _RAY, cast=0, edge=None)
    tower = easel.form("18,48! 46,48! 49,65! 15,65!", SNOW, shade=5)
    easel.form(area("10,55! 54,55! 54,61! 10,61!") & tower, SCARLET, shade=5, edge=None, cast=0)
    easel.form("16,16! 48,16! 48,47! 16,47!", BLACK)
    easel.form(oval(32, 32, 14, 14), GOLD, edge=LINE)
    lens = easel.form(oval(32, 32, 11, 11), OILSKIN, cast=0)
    easel.form(oval(32, 32, 7, 7), flat(WHITE), cast=0, edge=None)
    easel.strands(lens, "20,32 44,32", "32,20 32,44", level=DEEP)
    easel.form("31,31! 39,23! 41,25! 33,34!", SCARLET, shade=0, cast=0, edge=None)
    easel.form(oval(32.5, 32.5, 2.5, 2.5), BLACK, cast=0, edge=None)
    easel.form(oval(32, 4, 2.5, 2.5), GOLD)
    roof = easel.form("11,18! 20,10 32,5! 44,10 53,18!", SCARLET, shade=4)
    easel.strands(roof, "31,7 23,17", "33,7 41,17")
    gallery = easel.form("10,46! 54,46! 51,51! 13,51!", BLACK)
    easel.strands(gallery, *(f"{x},47 {x},49" for x in range(15, 52, 4)), level=LIGHT)


def tide_serpent(easel: Easel) -> None:
    easel.form("19,36! 45,36! 47,52 51,65! 21,65! 21,52", LAGOON, shade=5)
    belly = easel.form("26,44! 40,44! 44,65! 29,65!", OILSKIN, shade=3)
    easel.strands(belly, "26,55 34,56 43,55", "27,59 35,60 44,59")
    for side in (-1, 1):

        def path(*points: tuple[int, int], side: int = side) -> str:
            return " ".join(f"{32 + side * x},{y}!" for x, y in points)

        edge = ((10, 20), (29, 9), (25, 21), (31, 27), (24, 33), (27, 44), (10, 37))
        fin = easel.form(path(*edge), PINK)
        easel.strands(fin, *(path((12, 28), tip) for tip in edge[1::2]), level=LIGHT)
        easel.form(path((6, 17), (12, 10), (12, 1), (17, 9), (14, 21)), LINEN)
    skull = easel.form("16,26 21,16 32,13 43,16 48,26 45,38 32,46 19,38", LAGOON, shade=3, light=2)
    easel.strands(skull, "20,34 22,36 24,34", "40,34 42,36 44,34", "29,27 32,29 35,27")
    easel.form("22,42! 42,42! 39,51 32,53 25,51", OILSKIN)
    easel.form("23,42! 41,42! 38,48 26,48", flat(RED[0]), cast=0)
    for x in (24, 37):
        easel.form(f"{x},43! {x + 4},43! {x + 2},51!", SNOW, shade=1, cast=0, edge=None)
    easel.form("21,40 26,33 32,31 38,33 43,40 39,44 32,45 25,44", LAGOON, cast=0)
    easel.pixels(27, 38, "##......##\n.#......#.", {})
    easel.form(oval(32.5, 15.5, 5.5, 6.5), OILSKIN, edge=LINE)
    easel.pixels(30, 12, _THETA, {"r": RED[1]})
    easel.pixels(19, 24, _EYES, {"y": FLAME[2], "o": FLAME[1]})
    easel.form("1,65! 2,60 9,55 19,61 30,62 42,61 54,55 62,60 63,65!", BRINE, light=2)
