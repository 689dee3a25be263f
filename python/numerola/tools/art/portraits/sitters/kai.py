"""Kai grins, ready for anything."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import NIGHT, WATER
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.easel import DEEP, LIGHT, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ..hhhhh.............hhhh.
    .......hh.........hh.....
    .........................
    ...#####..........####...
    .########........#######.
    ##*E**EE..........E**E##.
    .**E**#E.........*E**#E..
    .**EE##E.........*EE##E..
    .**eE##e.........*eE##e..
    ..*eiiie..........eiiie..
    ...SSSS.......S....SSS...
    .+++...........D......++.
    ..............S..........
    ........K........K.......
    .........KKKKKKKK........
    .........K******K........
    ..........K=--=K.........
    ...........DDDD..........
"""
_PLUS = """
    ..n..
    ..n..
    nnnnn
    ..n..
    ..n..
"""


def paint(easel: Easel) -> None:
    wind = easel.form("22,52! 14,44 7,44 1,38! 2,45! 1,50! 8,50 16,56!", materials.SCARLET)
    easel.strands(wind, "5,46 11,47 18,52")
    hilt = easel.form("51,49! 56,35! 61,37! 56,51!", materials.TIMBER, shade=1)
    easel.strands(hilt, "55,38 59,41", "54,41 58,44", "53,44 57,47", level=DEEP)
    easel.form("55,33! 62,35.5! 61,38! 54,35.5!", materials.GOLD, shade=1, cast=0)
    easel.form("50,50! 56,52! 52,62! 47,60!", materials.TIMBER)
    easel.form("47,47! 61,52! 60,55! 46,50!", materials.GOLD, shade=1)
    coat = easel.form("8,65! 12,57 24,52 42,52 53,57 57,65!", materials.NAVY, shade=4, light=2)
    easel.strands(coat, "17,59 16,64", "49,60 50,64")
    easel.form("27,58! 32,58! 40,65! 35,65!", materials.DENIM, shade=0, cast=0)
    easel.form("14,24! 8,25 2,31! 9,30 14,28!", materials.DENIM, shade=1)
    easel.form(
        "20,44! 14,44! 15,40! 10,38! 13,33! 11,24! 30,10! 52,22! 52,30! 54,36! 49,35! 46,42!",
        materials.BLACK,
        light=0,
    )
    scarf = easel.form(
        "20,46 32,46 45,46 48,52 43,58 32,60 20,57 16,51", materials.SCARLET, shade=3
    )
    easel.strands(scarf, "19,50 26,54 36,55 45,51", "24,57 32,58")
    easel.strands(scarf, "20,52 25,55 31,56", level=LIGHT)
    head(easel, _SKIN)
    ear(easel, _SKIN)
    hair = easel.form(
        "13,29! 11,23 4,21! 11,16! 6,9! 16,9! 16,2! 25,6! 31,1! 35,5! 45,2! 44,7! 55,8! 51,13! "
        "58,19! 52,20! 52,28! 47,23! 24,23! 22,30 21,36! 18,30!",
        materials.BLACK,
        shade=5,
        light=0,
    )
    shine = "11,19! 16,13! 11,11! 19,11! 19,6! 25,9! 30,5! 32,9! 39,7! 35,12! 29,11! 26,14! 22,13!"
    easel.tone(shine, LIGHT, hair)
    easel.strands(hair, "25,7 23,12", "35,6 33,13", "44,8 40,14", "50,13 45,15", "28,14 26,18")
    band = easel.form("12,24! 26,19 42,18 51,20! 51,24! 41,23 27,24 13,29!", materials.DENIM)
    easel.strands(band, "14,27 22,24")
    easel.form("33,17! 46,17! 46,24! 33,24!", materials.STEEL, shade=1, cast=0)
    easel.pixels(37, 18, _PLUS, {"n": WATER[1]})
    easel.form("24,17! 32,15! 31,21 28,27! 27,21", materials.BLACK, shade=1, cast=0, edge=None)
    eyes = {"E": WATER[0], "e": WATER[2], "i": WATER[3]}
    easel.pixels(23, 28, _FEATURES, complexion(_SKIN, h=NIGHT[1], **eyes))
