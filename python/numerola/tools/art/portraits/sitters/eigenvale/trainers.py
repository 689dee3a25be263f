"""Ilona is delighted, Kerttu is not surprised, and Vera will believe it when she sees it."""

from numerola.tools.art.actors import materials
from numerola.tools.art.actors.cast.eigenvale.crystal import ICE
from numerola.tools.art.palette import RED, TEAL, VIOLET, WATER, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import LIGHT, Easel

_ILONA = """
    ....####..........###...
    ...#*E*E#........#E*E#..
    ...**E##E........*E##E..
    ...**e##e........*e##e..
    ....*eee..........eee...
    ........................
    ..............S.........
    .+++...........D.....++.
    ........................
    .........K.......K......
    ..........K*****K.......
    ..........K=---=K.......
    ...........KKKKK........
"""
_KERTTU = """
    ...****..........****...
    ..*....*........*....*..
    ........................
    ..#######.......######..
    S..*e##e........*e##e..S
    .S..eeee.........eeee.S.
    S..SSSS.......S..SSS....
    ...............D........
    .......S.....SD...S.....
    ......S............S....
    ......S.K........K.S....
    .........KKKKKKKK.......
    ...........----.........
"""
_VERA = """
    ..hhhh..............hh..
    ....hhhhh.......hhhhh...
    ..#######.......######..
    ..**e*#e........*e*#e*..
    ...*e##e........*e##e...
    ....SSS..........SSS....
    ...-..........S.........
    ..---..........D........
    ....-........SD.........
    .....-..................
    .................K......
    ..........KKKKKKK.......
    ...........SSSS.........
"""


def ilona(easel: Easel) -> None:
    skin, hair = materials.FAIR_SKIN, materials.WINE
    easel.form("9,65! 13,56 24,51 42,51 52,56 56,65!", materials.BLONDE, shade=4)
    neck(easel, skin)
    easel.form("23,50! 34,54 43,50! 43,56 37,59! 40,65! 32,65! 32,59! 24,56", materials.LAGOON)
    easel.form("8,12! 37,1! 38,4! 9,15!", materials.GOLD, shade=1)
    bun = easel.form(oval(23, 9, 8, 7), hair, light=2)
    easel.strands(bun, "19,9 22,5 27,7")
    easel.form("13,36 13,20 24,10 41,10 51,20 51,36 44,44 20,45", hair, shade=3, light=2)
    head(easel, skin)
    ear(easel, skin)
    fringe = easel.form("16,32! 17,18 32,11 47,16 51,31! 44,23 38,19! 30,25 22,27", hair, light=2)
    easel.strands(fringe, "34,15 27,20 21,23", "42,17 47,23")
    easel.pixels(23, 32, _ILONA, complexion(skin, E=TEAL[0], e=TEAL[1]))
    frames = oval(29, 34.5, 6.3, 6) & ~oval(29, 34.5, 5.3, 5) | oval(36.5, 33.5, 2, 0.6)
    frames |= oval(43, 34.5, 5.8, 6) & ~oval(43, 34.5, 4.8, 5)
    easel.form(frames, materials.flat(WOOD[1]), cast=0, edge=None)
    easel.form("45,50! 53,48! 62,50! 62,65! 44,65!", materials.LINEN)
    route = "......r.r\n.......r.\n......r.r\n.....t...\n..t.t....\n.t.......\n.........\nt........"
    easel.pixels(49, 53, route, {"r": RED[2], "t": TEAL[0]})


def kerttu(easel: Easel) -> None:
    skin = materials.TANNED_SKIN
    easel.form("6,65! 11,55 24,50 42,50 53,55 58,65!", materials.NAVY, shade=4)
    bob = easel.form("10,46! 12,26 22,16 44,16 53,26 56,46! 44,49 22,49", materials.SNOW, shade=3)
    easel.strands(bob, "15,30 14,45", "18,36 18,47", "51,32 52,45")
    neck(easel, skin)
    easel.form("17,48! 34,58! 49,48! 46,60! 34,65! 20,60!", ICE)
    easel.form(oval(34, 60, 3, 3), materials.GOLD, shade=1)
    head(easel, skin)
    easel.form("16,40! 16,22! 50,22! 50,32! 44,26 36,24! 24,28", materials.SNOW, cast=0)
    easel.form("15,22! 21,10 33,0! 45,10 51,22!", materials.NAVY, shade=4, light=2)
    easel.form("14,20! 33,18 52,20! 52,24! 33,22 14,24!", materials.GOLD, shade=1)
    easel.form("34,6! 39,12! 34,18! 29,12!", ICE, shade=3)
    easel.pixels(23, 30, _KERTTU, complexion(skin, e=VIOLET[2]))


def vera(easel: Easel) -> None:
    skin, steel = materials.FAIR_SKIN, materials.STEEL
    plume = easel.form("34,9! 30,2 16,2 6,11 3,30! 10,22 18,12", materials.SCARLET, light=2)
    easel.strands(plume, "27,5 16,7 8,18")
    easel.form("4,65! 9,54 24,49 42,49 55,54 60,65!", materials.SCARLET, shade=4)
    easel.form("14,30! 51,30! 53,47! 46,46! 20,50! 11,49!", materials.BLONDE)
    neck(easel, skin)
    easel.form("22,52! 34,56 45,52! 47,65! 20,65!", steel, shade=3)
    for x in (12, 55):
        plate = easel.form(oval(x, 61, 9, 7), steel, shade=3)
        easel.strands(plate, f"{x - 8},62 {x},59 {x + 8},62")
    easel.form(oval(23, 55, 3, 3), materials.GOLD, shade=1)
    head(easel, skin)
    easel.form("14,26! 22,26! 22,42! 15,38!", steel)
    helmet = easel.form("13,27! 16,14 32,7 47,13 52,26!", steel, shade=5)
    easel.tone(oval(23, 16, 4, 3), LIGHT, helmet)
    easel.form("33,6! 37,7! 40,23! 36,23!", materials.GOLD, shade=1, cast=0)
    easel.form("12,24! 34,21 54,23! 53,27! 34,25 12,28!", materials.GOLD, shade=1)
    easel.pixels(23, 30, _VERA, complexion(skin, e=WATER[2], h=WOOD[2]))
