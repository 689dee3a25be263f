"""Vesa twinkles behind his eyebrows and his beard."""

from numerola.tools.art.actors import materials
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import DEEP, SHADE, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ........................
    ....####..........###...
    D..##..##........##.##..
    .D.#....#........#...#.D
    D.......................
    ..++++..............+++.
    .++++++.............+++.
    ..++++..................
"""


def paint(easel: Easel) -> None:
    cloak = easel.form("2,65! 5,52 15,43 40,44 52,52 57,65!", materials.FOREST, shade=4, light=2)
    easel.strands(cloak, "11,56 9,64", "17,58 17,64")
    hood = easel.form("7,47 14,39 30,42 48,44 52,51 36,57 16,54", materials.FOREST, light=2)
    easel.strands(hood, "11,46 17,50 26,52")
    easel.form(oval(20, 56, 2.6, 2.6), materials.GOLD, shade=1)
    easel.form("46,17! 53,18! 51,21! 56,25! 52,27! 54,32! 46,36!", materials.SNOW)
    face = head(easel, _SKIN, "17,20 22,9 34,6 45,10 49,21 49,34 45,44 34,48 21,42")
    easel.strands(face, "29,15 35,14 42,15", "31,18 36,17 41,18")
    easel.pixels(24, 10, "..***\n.**..\n**...", {})
    tuft = easel.form(
        "21,15! 20,22 22,34! 14,41! 13,37! 8,36! 11,31! 6,27! 11,24! 8,18! 15,18! 14,13!",
        materials.SNOW,
    )
    easel.strands(tuft, "12,21 17,24", "11,28 15,29")
    ear(easel, _SKIN, 18, 32)
    easel.pixels(24, 27, _FEATURES, complexion(_SKIN))
    beard = easel.form(
        "21,33! 26,38 37,38 45,37 50,32! 52,42 50,52! 48,51! 46,59! 44,58! 39,66! 31,60! 30,62! "
        "25,53! 23,55! 20,44",
        materials.SNOW,
        shade=4,
    )
    easel.strands(beard, "24,44 26,51", "30,49 31,57", "36,51 37,57 39,62", "43,49 43,56")
    easel.pixels(34, 42, "========\n.==--==.\n..SSSS..", complexion(_SKIN))
    easel.form("38,36! 31,37 26,41 22,42! 28,45 35,42 38,40!", materials.SNOW)
    easel.form("38,36! 45,37 49,40 53,40! 48,44 41,42 38,40!", materials.SNOW)
    easel.form(oval(38.5, 34.5, 4, 3.2), _SKIN, cast=0, edge=SHADE)
    easel.pixels(36, 33, "**+\n.+++", {})
    easel.form("34,24 30,21 24,22 19,28! 26,25.5 32,26", materials.SNOW, shade=1, cast=0)
    easel.form("40,24 44,21 49,22 53,28! 47,25.5 42,26", materials.SNOW, shade=1, cast=0)
    stick = easel.form(
        "56,65! 57,58 56,53 53,49 56,44 61,45 62.5,50 60,54 61,59 60,65!", materials.TIMBER
    )
    easel.strands(stick, "57,50 56,48 58,47 60,49 58,53", level=DEEP)
