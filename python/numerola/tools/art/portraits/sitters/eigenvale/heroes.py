"""Sana, who has already judged the distance, and Otso, who is glad to see everyone."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import LEAF, WATER, WOOD
from numerola.tools.art.portraits.anatomy import complexion, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import LIGHT, SHADE, Easel

_SANA = """
    ..#####...........####..
    ......##........##......
    ........................
    .########.......#######.
    ##**E*EE........*E*EE*##
    ..**E##E........*E##E*..
    ...*eeee.........eeee...
    ..............S.........
    ..LLL..........D....LL..
    .............SD.........
    ..................K.....
    .........K......KK......
    ..........KKKKKK........
    ...........LLLL.........
"""
_OTSO = """
    ..hhhhhh........hhhhh..
    .hhhhhhh........hhhhhh.
    .......................
    ...####..........####..
    ..#*e*##........#e*##..
    ...*e##e.........e##e..
    .++.SSS..........SS.++.
    ++++...............++++
"""


def sana(easel: Easel) -> None:
    skin = materials.BROWN_SKIN
    for x, y in ((3, 38), (8, 41)):
        easel.form(f"{x},{y}! {x + 2},{y}! {x + 8},60! {x + 6},60!", materials.TIMBER, shade=0)
        easel.form(
            f"{x - 2},{y}! {x + 2},{y - 3}! {x + 5},{y + 6}! {x},{y + 7}!", materials.SCARLET
        )
    easel.form("9,65! 13,55 24,50 42,50 52,56 55,65!", materials.MOSS, shade=4)
    hood = easel.form(
        "10,40 10,20 19,8 30,3! 45,8 54,22 54,42 44,53 22,53", materials.MOSS, shade=3
    )
    easel.strands(hood, "26,7 17,16 13,28")
    easel.form("14,38 17,20 33,11 49,18 53,36 45,52 23,52", materials.LINEN, cast=0)
    easel.form("17,38 20,22 33,14 47,20 50,36 43,51 25,51", materials.BLACK, cast=0)
    neck(easel, skin)
    head(easel, skin, "20,26 26,17 38,16 47,23 48,32 47,40 43,46 36,50 28,47 21,41")
    hair = easel.form("18,36! 19,22 33,14 46,19 50,31! 44,25 39,20! 32,26 23,28", materials.BLACK)
    easel.strands(hair, "34,17 27,21 22,24", level=LIGHT)
    easel.pixels(23, 29, _SANA, complexion(skin, E=LEAF[1], e=LEAF[4]))
    easel.form("20,52! 34,55 47,51! 42,60 34,63! 25,59", materials.MOSS)
    easel.form(oval(35, 58, 2.6, 2.6), materials.GOLD, shade=1)
    for link, y in enumerate(range(61, 40, -4)):
        easel.form(oval(20 + link % 2, y, 3.4, 3), materials.BLACK, shade=1, light=2, cast=0)
    feather = easel.form("19,20! 10,15 4,2! 15,7", materials.SCARLET, shade=1)
    easel.strands(feather, "7,5 18,19", level=LIGHT)
    easel.form("50,65! 57,44 55,22! 58,21! 61,44 55,65!", materials.TIMBER, shade=1)


def otso(easel: Easel) -> None:
    skin, fur = materials.FAIR_SKIN, materials.CHESTNUT
    cloak = easel.form("0,65! 2,50 14,41 50,41 62,50 64,65!", fur, shade=4, light=2)
    easel.strands(cloak, "6,53 5,59", "12,50 10,56", "14,58 13,63")
    easel.form("20,52! 48,52! 50,65! 18,65!", materials.STEEL, shade=3)
    for x in (15, 51):
        easel.form(oval(x, 9, 6.5, 6.5), fur)
        easel.form(oval(x, 9, 3.4, 3.4), materials.TIMBER, cast=0, edge=None)
    easel.form("9,38 11,16 22,6 44,6 55,16 57,38 48,50 18,50", fur, shade=3, light=2)
    head(easel, skin, "17,26 24,19 42,19 51,26 52,38 46,48 34,52 22,48 17,39")
    easel.form(oval(36, 17, 9, 5.5), materials.TIMBER, cast=1)
    easel.form(oval(37, 14.5, 3.4, 2.2), materials.BLACK, shade=0, cast=0)
    easel.pixels(23, 11, "*#.....................*#\n##.....................##", {})
    easel.pixels(24, 27, _OTSO, complexion(skin, e=WATER[2], h=WOOD[2]))
    beard = easel.form(
        "15,30! 20,33 25,39 36,37 47,39 53,31! 54,45 49,56! 46,55! 41,62! 37,60! 32,63! 27,58! "
        "22,58! 16,46",
        materials.GINGER,
        shade=3,
    )
    easel.strands(beard, "21,43 23,52", "28,49 30,56", "36,52 36,58", "44,48 43,55")
    easel.pixels(30, 42, "=...........=\n==*********==\n.===========.\n...==---==...", {})
    easel.form(oval(37, 36, 4, 3.2), skin, cast=0, edge=SHADE)
    easel.form("47,54! 64,49! 64,65! 48,65!", materials.STEEL, shade=0)
    easel.form("50,56! 64,52! 64,65! 51,65!", materials.SCARLET, shade=0, cast=0)
    easel.pixels(54, 57, "..g.g..\ng.g.g.g\ng.....g\n..ggg..\n.ggggg.", {"g": materials.GOLD.light})
