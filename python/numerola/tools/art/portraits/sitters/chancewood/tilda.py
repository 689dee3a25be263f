"""Tilda smiles from under her toadstool hat, with a chanterelle in her hand."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import LEAF
from numerola.tools.art.portraits.anatomy import complexion, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import Easel

_SKIN = materials.TANNED_SKIN
_FEATURES = """
    #..####...........###..#.
    .#######.........#######.
    .#*E**E#.........*E**E#..
    ..*E*##E.........*E*##E..
    ..*eE##e.........*eE##e..
    ...eiie...........eiie...
    ..............S..........
    .+++...........D....+++..
    ..++..........S......+...
    .........K......K........
    ..........KKKKKK.........
    ...........----..........
"""


def paint(easel: Easel) -> None:
    gills = easel.form(oval(32, 24, 30, 8), materials.LINEN, light=0)
    easel.strands(gills, *(f"32,20 {x},32" for x in range(-40, 110, 12)))
    easel.form("13,24! 51,24! 52,38 46,47 18,47 12,38", materials.CHESTNUT, shade=3)
    easel.form("7,65! 12,56 24,51 42,51 53,56 58,65!", materials.MOSS, shade=4, light=2)
    neck(easel, _SKIN, "27,42! 39,42! 40,52! 34,57 26,52!")
    easel.form("21,52! 24,51! 27,59! 41,59! 42,51! 45,52! 46,65! 22,65!", materials.LINEN, shade=1)
    head(easel, _SKIN)
    for y in (60, 55, 50, 45):
        easel.form(oval(15, y, 4, 3.6), materials.CHESTNUT, cast=0)
    easel.form(oval(15, 61, 4, 1.6), materials.SCARLET, shade=1)
    fringe = "14,22! 50,20! 50,34! 46,27 38,23! 30,27 23,30 20,41! 15,34"
    easel.strands(easel.form(fringe, materials.CHESTNUT), "30,24 22,27 18,34")
    hat = easel.form("1,24! 9,9 31,2 54,8 63,23! 48,20 32,19 15,21", materials.SCARLET, shade=4)
    for x, y, size in ((14, 13, 4), (28, 7, 4), (41, 14, 4.5), (53, 13, 3), (26, 16, 2.5)):
        easel.form(oval(x, y, size, size * 0.65) & hat, materials.SNOW, shade=1, cast=0, edge=None)
    eyes = {"E": LEAF[0], "e": LEAF[2], "i": LEAF[4]}
    easel.pixels(23, 32, _FEATURES, complexion(_SKIN, **eyes))
    funnel = easel.form("47,48! 54,45 63,47! 58,52 56,61! 53,61! 52,53", materials.GOLD)
    easel.strands(funnel, "49,49 55,50 61,48", "53,51 54,55", "57,51 56,54")
    easel.form(oval(54, 61, 4.5, 3.6), _SKIN)
