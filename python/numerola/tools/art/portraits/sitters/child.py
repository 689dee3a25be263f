"""The village girl shows off her pinwheel with a laugh."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import FLAME, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import LIGHT, Easel

_SKIN = materials.TANNED_SKIN
_FEATURES = """
    ...hhh............hhh...
    ........................
    ...####..........####...
    #.######........######.#
    .##E**EE........E**EE##.
    .*EE**#E........E**#EE..
    .*EE###E........E####E..
    .*EE###E........E####E..
    .*eeE#ee........eeE#ee..
    ..*eiie..........eiie...
    ........................
    ++++.........D.......+++
    .++.....K.......K....++.
    .........=======........
    .........==---==........
    ..........=---=.........
    ...........===..........
"""


def paint(easel: Easel) -> None:
    for x, y in ((11, 18), (47, 14)):
        puff = easel.form(oval(x, y, 7.5, 7.5), materials.CHESTNUT, shade=3, light=2)
        easel.strands(puff, f"{x - 4},{y + 2} {x - 2},{y - 3} {x + 3},{y - 3}")
    easel.form(oval(16, 22, 3.4, 4), materials.GOLD)
    easel.form(oval(43, 19, 4, 3.4), materials.GOLD)
    easel.form(oval(30, 33, 18, 16), materials.CHESTNUT)
    easel.form("14,65! 17,59 26,55 37,55 45,59 48,65!", materials.PINK, shade=3, light=2)
    neck(easel, _SKIN, "27,48! 36,48! 36,57! 32,59 27,57!")
    easel.form("26,55! 32,59! 27,62 22,58", materials.LINEN)
    easel.form("37,55! 32,59! 37,62 41,58", materials.LINEN)
    head(easel, _SKIN, "15,30 21,21 36,20 44,27 46,37 46,45 41,51 32,53.5 22,51 16,44")
    hair = easel.form(
        "12,38! 13,26 21,17 33,15 43,20 48,30 47,39! 44,30! 39,31! 37,27! 35,31! 27,31! 26,28! "
        "23,32! 20,32! 18,41!",
        materials.CHESTNUT,
        shade=3,
        light=0,
    )
    easel.strands(hair, "31,16 28,21 26,28", "33,17 36,22 37,27", "22,24 19,31")
    easel.tone("17,25! 22,20! 28,19! 26,23! 24,22! 22,25! 21,23!", LIGHT, hair)
    ear(easel, _SKIN, 14, 41)
    easel.pixels(20, 34, _FEATURES, complexion(_SKIN, h=WOOD[1], E=WOOD[0], e=WOOD[2], i=FLAME[1]))
    easel.form("53,46! 55,46! 53,65! 51,65!", materials.LINEN, shade=1)
    easel.form("54,46! 54,37! 59,42!", materials.SCARLET, cast=0)
    easel.form("54,46! 63,46! 58,51!", materials.GOLD, cast=0)
    easel.form("54,46! 54,55! 49,50!", materials.LAGOON, cast=0)
    easel.form("54,46! 45,46! 50,41!", materials.DENIM, cast=0)
    easel.pixels(53, 45, "**\n**", {})
    easel.form(oval(52, 61, 3.4, 3), _SKIN)
