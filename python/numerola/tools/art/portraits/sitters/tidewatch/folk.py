"""Meri grins into the wind, Vilho beams like his lamp, and Aava sizes up a new hand."""

from numerola.tools.art.actors import materials
from numerola.tools.art.actors.cast.tidewatch.sea import OILSKIN
from numerola.tools.art.palette import FLAME, STONE, WATER, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import DEEP, LINE, SHADE, Easel

_MERI = """
    ...#####..........####...
    ..#######........######..
    .#*E**EE..........E**E#..
    .**E**#E.........*E**#E..
    .**EE##E.........*EE##E..
    ..*eiiie..........eiiie..
    ...SSSS............SSS...
    .D..D.........D.....D..D.
    ..D..D...............D...
    ........K........K.......
    .........K******K........
    ..........==--==.........
    ...........====..........
"""
_VILHO = """
    ..******......******..
    ********h....h********
    *hhh..............hhh*
    ....###........###....
    ...#*e##......#*e##...
    .D.#ee##......#ee##.D.
    ....SSS........SSS....
    .+++...............+++
"""
_AAVA = """
    ..................####...
    ..######.........#....#..
    .........................
    .########........#######.
    ..**e*#e#........*e*#e#..
    ..**e##e.........*e##e...
    ...*eee...........eee....
    .........................
    ..............D..........
    .............DD..........
    ..................K......
    .........K=======K.......
    ...........=***=.........
    ............SSS..........
"""


def meri(easel: Easel) -> None:
    skin = materials.TANNED_SKIN
    flap = easel.form("3,44! 8,27 20,16 46,14 56,20 48,30 20,46", OILSKIN)
    easel.tone(flap, SHADE, flap)
    for x, y in ((15, 36), (14, 44), (20, 48), (49, 30), (50, 38), (47, 45)):
        easel.form(oval(x, y, 5, 5), materials.GINGER, cast=0)
    coat = easel.form("8,65! 13,56 25,51 41,51 50,56 55,65!", OILSKIN, shade=4)
    easel.strands(coat, "34,58 34,64", "17,59 16,64", level=DEEP)
    neck(easel, skin)
    easel.form("26,53! 41,53! 34,62!", materials.DENIM)
    easel.form("23,48! 33,59! 26,62! 18,54!", OILSKIN)
    easel.form("43,48! 35,59! 42,62! 48,54!", OILSKIN)
    head(easel, skin)
    fringe = "16,22 32,16 49,20 49,31! 44,25! 40,28! 36,24! 30,29! 28,25! 22,31 20,39! 16,32"
    easel.form(fringe, materials.GINGER)
    crown = easel.form("14,24! 16,10 29,3 42,6 48,18!", OILSKIN, shade=4, cast=0)
    easel.strands(crown, "29,4 24,10 23,18", "32,4 37,9 39,15")
    easel.form("15,18! 30,13 45,12! 47,17! 14,24!", materials.DENIM, cast=0)
    brim = "2,43! 6,28 16,21 34,16 50,10 59,15! 52,21 34,22 19,26 11,35"
    easel.strands(easel.form(brim, OILSKIN, edge=LINE), "7,32 17,23 34,19 52,15")
    easel.pixels(23, 32, _MERI, complexion(skin, E=WATER[0], e=WATER[0], i=WATER[1]))
    sextant = area("54,42! 63,59! 54,63 45,59!") & ~area("54,48! 59,57! 54,59 49,57!")
    easel.form(sextant | area("53,42! 55,42! 56,62! 54,62!"), materials.GOLD, shade=1, edge=LINE)
    easel.form("49,46! 62,44! 62,49! 49,49!", materials.STEEL, shade=1, edge=LINE)


def vilho(easel: Easel) -> None:
    skin = materials.FAIR_SKIN
    jersey = easel.form("2,65! 7,53 20,46 44,46 56,53 61,65!", materials.SCARLET, shade=4)
    stripe = area("0,55! 32,57 64,55! 64,60! 32,62 0,60!") & jersey
    easel.form(stripe, materials.SNOW, cast=0, edge=None)
    easel.form("14,20! 50,20! 51,36 14,38", materials.SNOW)
    head(easel, skin, "17,22 24,13 38,12 48,20 49,31 50,41 45,49 35,52 25,49 18,41")
    ear(easel, skin, 16, 33)
    for chop in (
        "18,32! 23,39 27,50! 18,49 12,45! 16,41",
        "49,33! 52,40 56,44! 51,48 44,50! 47,41",
    ):
        easel.form(chop, materials.SNOW, shade=1)
    easel.pixels(32, 46, "========\n.==--==.", {})
    walrus = easel.form("23,47! 27,40 36,38 45,40 49,47! 42,46 36,44! 30,46", materials.SNOW)
    easel.strands(walrus, "31,41 28,45", "41,41 44,45")
    easel.form(oval(36.5, 37, 4, 3.4), materials.TANNED_SKIN, cast=0, edge=SHADE)
    easel.form("10,13 20,5 36,3 52,7 54,13 48,17! 16,19!", materials.SNOW, shade=3)
    easel.form("16,16! 32,14 49,14! 49,20! 16,23!", materials.NAVY)
    easel.form("22,21! 38,18 50,19 57,23! 42,24", materials.BLACK, edge=LINE)
    badge = "y.yy.y\n.y**y.\n..oo..\n..yy..\n.oooo.\n.yyyy."
    easel.pixels(34, 10, badge, {"y": FLAME[1], "o": FLAME[0]})
    easel.pixels(25, 27, _VILHO, complexion(skin, h=STONE[2], e=WATER[2]))


def aava(easel: Easel) -> None:
    skin = materials.BROWN_SKIN
    hair = easel.form("15,22 50,22 52,38 46,50 14,56 7,50 12,38", materials.BLACK)
    easel.strands(hair, "16,36 12,46 13,52")
    easel.form("6,65! 11,56 25,51 41,51 53,56 58,65!", materials.NAVY, shade=4)
    neck(easel, skin)
    frill = easel.form("27,53! 34,55 40,53! 39,65! 29,65!", materials.SNOW)
    easel.strands(frill, "30,58 34,60 38,58", "31,62 34,63 37,62")
    easel.form("23,47! 30,58! 27,65! 19,54!", materials.SCARLET)
    easel.form("43,47! 38,58! 41,65! 47,54!", materials.SCARLET)
    for x in (12, 53):
        braid = easel.form(oval(x, 58, 6.5, 4), materials.GOLD)
        easel.strands(braid, *(f"{x + step},58 {x + step},62" for step in (-4, -2, 0, 2, 4)))
    head(easel, skin)
    ear(easel, skin, 18)
    easel.form(oval(17, 43, 3.4, 3.8) & ~oval(17, 43, 1.6, 2), materials.GOLD, shade=1, cast=0)
    easel.form("17,20! 49,20! 49,26! 32,25 17,30!", materials.SCARLET)
    easel.form("18,16! 22,6 33,3 44,6 48,16!", materials.NAVY, shade=4)
    plume = easel.form("24,14! 12,11 5,3! 15,2 22,6", materials.SNOW)
    easel.strands(plume, "9,4 16,6 22,12")
    easel.form("2,12! 18,12 37,18! 50,11 62,11! 53,22 37,25! 13,24", materials.GOLD, edge=LINE)
    easel.form("5,15! 18,15 37,21! 50,14 59,14! 53,22 37,25! 13,24", materials.NAVY, edge=None)
    easel.pixels(23, 30, _AAVA, complexion(skin, e=WOOD[2]))
