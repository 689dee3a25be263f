"""Kai grins, ready for anything."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import (
    NIGHT,
    WATER,
)
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.easel import LIGHT, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ..hhhh...............hhh.
    ....hhhhh.........hhhh...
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
    ........K................
    .........KKKKKKKK........
    .........K******K........
    ..........K=--=K.........
    ...........DDDD..........
"""


def paint(easel: Easel) -> None:
    wind = easel.form("22,52! 14,44 7,44 1,38! 2,45! 1,50! 8,50 16,56!", materials.SCARLET)
    easel.strands(wind, "5,46 11,47 18,52")
    easel.form("50,56! 57,35! 60,34 62,37! 55,58!", materials.TIMBER, shade=1)
    easel.form("48,47! 61,51! 60,54! 47,50!", materials.GOLD, shade=1)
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
        "13,29! 11,23 5,21! 11,16! 6,10! 16,9! 16,3! 25,6! 30,1! 35,5! 44,2! 44,7! 54,8! 51,13! "
        "58,19! 52,20! 52,28! 47,23! 24,23! 22,30 21,36! 18,30!",
        materials.BLACK,
        shade=4,
        light=2,
    )
    band = easel.form("13,24! 28,19 42,18 51,20! 51,24! 41,23 28,24 13,29!", materials.DENIM)
    easel.strands(band, "15,26 24,23")
    easel.form("34,18! 46,18! 46,24! 34,24!", materials.STEEL, shade=1, cast=0)
    easel.pixels(38, 19, ".n.\nnnn\n.n.", {"n": WATER[1]})
    lock = easel.form(
        "20,17! 33,14! 33,21 31,28! 27,22! 23,27! 22,22! 19,26!",
        materials.BLACK,
        light=0,
        edge=None,
    )
    easel.strands(hair | lock, "26,7 23,12 22,20", "35,6 34,11", "44,8 41,13", "29,13 27,20")
    easel.tone("15,15! 20,11! 21,13! 27,9! 28,12! 34,9! 32,14! 26,13! 24,16! 20,15!", LIGHT, hair)
    eyes = {"E": WATER[0], "e": WATER[2], "i": WATER[3]}
    easel.pixels(23, 28, _FEATURES, complexion(_SKIN, h=NIGHT[1], **eyes))
