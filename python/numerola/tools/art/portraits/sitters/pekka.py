"""Pekka beams at a customer."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import LINE, SHADE, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ....hhhhh.........hhhh....
    ..hhhhhhhh.......hhhhhhh..
    ..hh..................hh..
    ..........................
    .....####.........###.....
    ....#**###.......#**##....
    ....#**###.......#**##....
    ....###ee#.......##ee#....
    .....####.........###.....
    .+++++................++++
    +++*+++...............+*++
    .+++++................++++
"""
_MOUTH = """
    KKKKKKKKKKK
    K=*******=K
    .K=======K.
    .K==----=K.
    ..KK---KK..
    ....SSS....
"""


def paint(easel: Easel) -> None:
    shirt = easel.form("1,65! 6,54 20,47 46,47 58,54 63,65!", materials.GOLD, shade=5, light=2)
    easel.strands(shirt, "11,58 10,64", "55,58 56,64")
    apron = "17,49! 21,48! 24,58! 46,58! 47,48! 51,50! 51,65! 19,65!"
    easel.strands(easel.form(apron, materials.SNOW), "23,61 47,61")
    face = head(easel, _SKIN, "16,24 22,14 38,12 48,19 51,30 53,40 48,49 36,53 22,50 15,40")
    easel.strands(face, "29,49 36,50 43,49")
    easel.form("36,56! 29,53! 28,60! 36,57! 43,60! 43,53!", materials.SCARLET)
    easel.form(oval(36, 56.5, 2, 2), materials.SCARLET, shade=1, cast=0)
    hair = easel.form("12,22 22,17! 22,25 20,35! 17,31! 12,33", materials.CHESTNUT)
    easel.strands(hair, "18,23 17,28")
    ear(easel, _SKIN, 14, 35)
    cap = easel.form(
        "10,21 13,11 26,5 42,6 52,12 50,17 30,19 16,23", materials.LAGOON, shade=4, light=2
    )
    easel.strands(cap, "30,6 22,11 18,19", "32,6 34,14", "35,6 44,12")
    easel.form("26,19! 38,15 51,15 58,20! 46,20", materials.LAGOON, cast=2, edge=LINE)
    easel.form(oval(31, 5, 2.6, 1.6), materials.LAGOON, shade=1)
    easel.pixels(23, 23, _FEATURES, complexion(_SKIN, h=WOOD[1], e=WOOD[2]))
    easel.pixels(32, 42, _MOUTH, complexion(_SKIN))
    left = "38,37! 32,36 26,39 22,38 21,35! 19,39 24,43 33,42 38,40!"
    right = "38,37! 44,36 50,39 54,38 55,34! 57,39 52,43 43,42 38,40!"
    moustache = easel.form(area(left) | area(right), materials.CHESTNUT, cast=0)
    easel.strands(moustache, "34,38 28,41", "42,38 48,41")
    easel.form(oval(38.5, 34.5, 4, 3.2), _SKIN, cast=0, edge=SHADE)
    easel.pixels(36, 33, "**+\n.+++", {})
