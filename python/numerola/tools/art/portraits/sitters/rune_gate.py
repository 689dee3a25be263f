"""The Rune Gate: a solemn face, carved under an arch of glowing signs."""

from numerola.tools.art.actors.materials import MOSS, WEATHERED, Material, flat
from numerola.tools.art.palette import INK, NIGHT, STONE, TEAL
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import DEEP, LINE, Easel

_GLOW = {"g": TEAL[2], "t": TEAL[1]}
_BASALT = Material(INK, NIGHT[1], NIGHT[2], STONE[0], STONE[1])
_RUNES = {
    (6, 49): "..g..\n..g..\ngg*gg\n..g..\n..g..",
    (6, 33): "g...g\n.g.g.\n..*..\n.g.g.\ng...g",
    (12, 15): "ggggg\n.g.g.\n.g.g.\n.g.g.\ng..gg",
    (29, 5): "gg**gg\n......\n......\ngg**gg",
    (47, 15): "..ggg\n..g..\ng.g..\ng.g..\n.*...",
    (53, 33): "..g..\n.....\ngg*gg\n.....\n..g..",
    (53, 49): "..g..\n.g.g.\n.g.g.\ng...g\ngg*gg",
}
_EYES = """
    ..tgggt........tgggt..
    .tg***gt......tg***gt.
    tgg***ggt....tgg***ggt
    ..tgggt........tgggt..
"""


def paint(easel: Easel) -> None:
    arch = easel.form("3,65! 3,32! 11,11 32,2 53,11 61,32! 61,65!", _BASALT, shade=2, light=1)
    joints = ("3,44 14,44", "4,26 15,29", "20,5 25,15", "44,5 39,15", "60,26 49,29", "50,44 61,44")
    easel.strands(arch, *joints, "3,59 14,59", "50,59 61,59", level=DEEP)
    easel.form("14,65! 14,33! 19,19 32,13 45,19 50,33! 50,65!", flat(NIGHT[1]), cast=0)
    beard = easel.form("18,46! 46,46! 45,65! 19,65!", WEATHERED, shade=3)
    easel.strands(beard, *(f"{x},54 {x},64" for x in (23, 27, 31, 35, 39)), level=DEEP)
    face = easel.form("16,33 20,20 32,15 44,20 48,33 46,48 39,56 25,56 18,48", WEATHERED, shade=3)
    for x in (25.5, 38.5):
        easel.form(oval(x, 33, 6, 4), flat(NIGHT[1]), cast=0, edge=None)
    easel.pixels(21, 31, _EYES, _GLOW)
    easel.form("17,27! 24,25! 32,27! 40,25! 47,27! 47,30! 17,30!", WEATHERED, shade=1, cast=0)
    easel.form("30,29! 34,29! 37,43! 27,43!", WEATHERED, cast=1)
    easel.strands(face, "20,40 23,43 22,48", "43,40 41,43 42,48", "28,53 36,53", level=DEEP)
    easel.strands(face, "25,50 27,48 37,48 39,50", "26,49 38,49", level=LINE)
    easel.pixels(27, 49, "ttggggggtt", _GLOW)
    easel.pixels(30, 19, ".gg.\ng**g\ng**g\n.gg.", _GLOW)
    for moss in ("9,12 16,5 24,2 22,7 17,10 13,12 9,19", "50,64! 52,60 57,61 61,57 62,65!"):
        easel.form(moss, MOSS, shade=1)
    for (x, y), rune in _RUNES.items():
        easel.pixels(x, y, rune, _GLOW)
