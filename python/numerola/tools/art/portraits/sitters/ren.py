"""Ren has stern eyebrows and a proud grin."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import NIGHT, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import LIGHT, Easel

_SKIN = materials.TANNED_SKIN
_FEATURES = """
    ...hhhhh...........hhhh..
    .hhhhhhhhh.......hhhhhhhh
    hh.....hhh.......hhh....h
    .........................
    ....####.....S....####...
    ..##*EEE#....S...#*EEE#..
    .#.**E##*....S...**E##...
    ....*E##......S...*E#....
    ..S..SSS......S...SSS..S.
    ...S.........L.S.........
    .............L..S........
    ...........D....D........
    ............DDDD.........
"""
_MOUTH = """
    ..............
    .K.........K..
    ..KKKKKKKKK...
    ...K*****K....
    ....KKKKK.....
"""


def paint(easel: Easel) -> None:
    hat = easel.form(oval(17, 46, 16, 16), materials.STRAW, light=2)
    easel.darken(hat & oval(17, 46, 13, 13) & ~oval(17, 46, 12, 12))
    easel.strands(hat, "17,46 2,42", "17,46 6,35", "17,46 13,31", "17,46 2,51")
    coat = easel.form("1,65! 6,54 22,47 44,47 58,53 63,65!", materials.WINE, shade=5, light=2)
    easel.strands(coat, "12,57 11,64", "54,57 55,64")
    neck(easel, _SKIN, "23,38! 43,38! 44,51! 36,63! 22,50!")
    easel.form("44,46! 48,48! 38,65! 33,65!", materials.LINEN)
    easel.form("22,45! 41,65! 34,65! 18,49!", materials.LINEN)
    knot = easel.form("25,10! 21,6 23,1.5 30,1 34,4 31,10!", materials.BLACK, light=2)
    easel.strands(knot, "26,3 27,8", "30,3 29,8")
    face = head(easel, _SKIN, "18,22 23,13 38,11 47,17 49,29 49,40 45,48 36,51 25,48 19,40")
    beard = area("19,30! 22,31! 24,40 30,44 37,45 45,43 48,37! 50,37! 48,47 38,54 25,50 19,41")
    easel.strands(face, "47,33 45,37", level=LIGHT)
    beard = easel.form(beard, materials.BLACK, light=0, cast=1, edge=None)
    easel.strands(beard, "34,49 35,52", "38,49 38,52", "30,48 31,50", level=LIGHT)
    hair = easel.form(
        "15,33! 14,21 20,11 32,8 44,11 49,18 49,24! 45,17! 37,19! 27,17! 24,23 22,33!",
        materials.BLACK,
        shade=3,
        light=0,
    )
    easel.strands(hair, "26,11 20,16 17,24", "29,11 26,14", "33,11 35,15", level=LIGHT)
    easel.strands(hair, "31,10 31,16", "35,10 42,14", "24,15 20,22 19,29")
    easel.form("24,8! 32,7! 33,10! 25,11!", materials.SCARLET, shade=1)
    ear(easel, _SKIN, 17, 33)
    easel.pixels(24, 22, _FEATURES, complexion(_SKIN, h=NIGHT[1], E=WOOD[1]))
    easel.pixels(31, 37, _MOUTH, complexion(_SKIN))
