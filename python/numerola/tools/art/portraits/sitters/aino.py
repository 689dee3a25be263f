"""Aino smiles from under a hat that is too big for her."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import FLAME, LEAF, TEAL, WOOD
from numerola.tools.art.portraits.anatomy import complexion, head, neck
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import DEEP, LINE, SHADE, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    #..#####..........####..#
    .########........#######.
    ##*E**EE..........E**E##.
    .**E**#E.........*E**#E..
    .**EE##E.........*EE##E..
    .**eE##e.........*eE##e..
    ..*eiiie..........eiiie..
    ...*eii............eii...
    .++++.........D......+++.
    ..++.....................
    .........K......K........
    ..........K====K.........
    ...........=--=..........
    ............SSS..........
"""
_EMBER = """
    .....o...
    ....oo...
    ...ooo.o.
    ..ooyooo.
    .ooyyyoo.
    .oyy*yyoo
    ooy***yyo
    oyy***yyo
    woyy*yyow
    wwoyyyoww
    .wwooowW.
    ..wwwwW..
"""


def _plait(easel: Easel, x: int, drift: int) -> None:
    end = x + 3 * drift
    easel.form(f"{end},56! {end + 4},62 {end + 1},65! {end - 4},63", materials.BLONDE)
    for link in (3, 2, 1, 0):
        centre = x + link * drift + link % 2 - 0.5
        easel.form(oval(centre, 43 + link * 4, 3.6, 3), materials.BLONDE, cast=0)
    easel.form(oval(end, 58, 3.4, 1.4), materials.SCARLET, shade=1, cast=0)


def paint(easel: Easel) -> None:
    brim = "2,33 9,22 30,15 52,17 62,25 56,32 32,35 10,38"
    underside = easel.form(brim, materials.PURPLE, light=0)
    easel.tone(underside, SHADE, underside)
    hair = easel.form("15,24 32,18 50,24 52,36 48,54 18,54 13,37", materials.BLONDE, cast=0)
    easel.tone(hair, SHADE, hair)
    easel.tone("20,42! 47,42! 47,58! 20,58!", DEEP, hair)
    easel.form("11,65! 15,58 25,53 41,53 50,58 54,65!", materials.PURPLE, shade=4, light=2)
    neck(easel, _SKIN, "29,44! 38,44! 39,54! 34,58 28,54!")
    easel.form("27,53! 34,57! 29,62 22,57!", materials.LINEN)
    easel.form("40,53! 34,57! 39,62 45,57!", materials.LINEN)
    easel.form(oval(34.5, 58.5, 2.2, 2.2), materials.GOLD, shade=1)
    head(easel, _SKIN, "18,24 24,17 38,16 47,22 48,33 48,40 44,46 36,49.5 27,48 20,42")
    _plait(easel, 18, -1)
    _plait(easel, 49, 0)
    fringe = easel.form(
        "14,26 30,17 50,21 52,32 49,41! 47,32 43,26! 41,30! 37,25! 34,31! 31,26! 26,30! 25,28! "
        "22,34 21,43! 15,37",
        materials.BLONDE,
    )
    easel.strands(fringe, "21,26 18,33 19,39", "27,24 25,28", "48,26 50,33")
    easel.form(
        "1,33! 7,22 28,15 50,15 63,25! 52,22 38,21 22,24 10,29", materials.LILAC, cast=2, edge=LINE
    )
    crown = easel.form(
        "17,20! 19,13 18,9! 13,11 9,17! 8,9 15,3 26,1.5 36,5 43,12 46,17! 32,17",
        materials.LILAC,
        shade=5,
        light=2,
    )
    easel.strands(crown, "18,9 22,7 27,8", "20,11 24,11")
    easel.form("18,16! 31,12 43,12! 46,17! 32,17 17,21!", materials.SCARLET, shade=3, cast=0)
    easel.form(
        area("33,11! 40,11! 40,18! 33,18!") & ~oval(36.5, 14.5, 1.6, 1.6),
        materials.GOLD,
        shade=1,
        cast=0,
    )
    easel.form(oval(8.5, 17.5, 2.6, 2.6), materials.GOLD, shade=1)
    easel.form("57,50! 60,50! 59,65! 56,65!", materials.CHESTNUT, shade=1)
    easel.pixels(54, 40, _EMBER, {"o": FLAME[0], "y": FLAME[2], "w": WOOD[2], "W": WOOD[1]})
    easel.pixels(23, 33, _FEATURES, complexion(_SKIN, E=LEAF[0], e=TEAL[1], i=TEAL[2]))
