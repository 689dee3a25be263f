"""Helmi, freckled and sunny, chews a stalk of hay."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import FLAME, LEAF, RED, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import line, oval
from numerola.tools.art.portraits.easel import SHADE, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ...hhhhh..........hhhh...
    ..h...................h..
    .........................
    ...#####.................
    #########.........####...
    .#*E**EE.........######.#
    .**E*##E........##....##.
    .**eE##e.................
    ..*eiie..................
    ..............S..........
    .+D+D..........D....D+D..
    ..+D+.........S......D+..
    .......K.........K.......
    ........KKKKKKKKK........
    ........K*******K........
    .........K==--=K.........
    ..........K---K..........
    ...........SSS...........
"""


def paint(easel: Easel) -> None:
    brim = easel.form("1,26 10,16 32,12 54,14 63,22 54,30 32,33 10,33", materials.STRAW, light=0)
    easel.tone(brim, SHADE, brim)
    easel.strands(brim, "4,27 14,25", "9,31 16,27", "59,23 50,22", "55,28 49,25")
    curls = oval(33, 30, 19, 13)
    for x, y in ((14, 33), (14, 40), (19, 44), (51, 31), (51, 38), (47, 43)):
        curls |= oval(x, y, 4, 4)
    easel.strands(easel.form(curls, materials.GINGER, shade=3), "13,37 14,41 17,43", "52,34 50,40")
    shirt = easel.form("6,65! 11,56 24,51 42,51 53,56 58,65!", materials.SCARLET, shade=4)
    easel.strands(shirt, "14,54 12,64", "8,60 56,60", "51,54 53,64", "12,56 54,56")
    neck(easel, _SKIN, "27,42! 39,42! 40,53! 34,58! 26,53!")
    easel.form("20,52! 24,51! 26,61! 42,61! 42,51! 46,52! 47,65! 21,65!", materials.DENIM, shade=1)
    for button in (23.5, 44.5):
        easel.form(oval(button, 61.5, 1.6, 1.6), materials.GOLD, shade=1, cast=0)
    head(easel, _SKIN)
    tail = easel.form("16,41 20,46 18,54 17,62! 12,57 11,48", materials.GINGER)
    easel.strands(tail, "15,49 15,57")
    easel.form(oval(15.5, 45, 4, 1.6), materials.LAGOON, shade=1)
    ear(easel, _SKIN)
    fringe = easel.form(
        "15,24 30,16 49,19 51,27 49,33! 46,26 41,22! 36,26! 36,23! 28,27! 28,25! "
        "23,29 21,36! 17,30",
        materials.GINGER,
    )
    easel.strands(fringe, "24,24 20,28")
    edge = easel.form("1,26! 9,16 32,11 54,13 63,22! 50,19 34,19 16,22", materials.STRAW, cast=2)
    easel.strands(edge, "7,21 9,20", "13,19 16,18", "52,16 55,17", "22,18 25,17", "43,16 46,16")
    crown = easel.form("17,16! 20,6 31,2 42,4 47,14! 32,14", materials.STRAW, shade=4, light=2)
    easel.strands(crown, "23,7 26,6", "29,5 32,5", "28,8 31,7", "35,7 38,7")
    easel.form("18,12! 32,10 45,10! 47,14! 32,14.5 17,17!", materials.LAGOON, shade=3, cast=0)
    easel.pixels(19, 10, ".*.*.\n**y**\n.yyy.\n**y**\n.*.*.", {"y": FLAME[1]})
    eyes = {"E": LEAF[0], "e": LEAF[2], "i": LEAF[4]}
    easel.pixels(23, 29, _FEATURES, complexion(_SKIN, h=RED[1], **eyes))
    easel.form(line("41,43 50,43 56,41"), materials.flat(WOOD[2]), cast=0, shade=0, edge=None)
    easel.form("54,42! 57,38 62,37! 60,41", materials.BLONDE, shade=1)
