"""The cat is pleased with itself."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import LEAF, WOOD
from numerola.tools.art.portraits.curves import line, oval
from numerola.tools.art.portraits.easel import SHADE, Easel

_FUR = materials.GINGER
_EYES = """
    ...#####.............####...
    .#########.........#######..
    ##ee**##e##.......#e**##e##.
    #eee**##ee#.......#e**##ee#.
    #eeee###ee#.......#ee###ee#.
    .#iii###ii#.......#ii###ii#.
    .#iiii#*i#.........#ii#*i#..
    ..##iiii#...........#iii#...
    ....####.............###....
"""
_MUZZLE = """
    ....-+++-....
    .....---.....
    ......=......
    =.....=.....=
    .=...===...=.
    ..===---===..
    .....---.....
"""


def paint(easel: Easel) -> None:
    tail = easel.form("14,65! 5,60 2,51 4,43 8,42 9,47 9,54 17,58!", _FUR)
    easel.strands(tail, "2,52 8,51", "4,58 9,55", "2,53 8,52")
    easel.form("2,47! 4,42 8,41.5 9,47!", materials.LINEN, cast=0, edge=None)
    body = easel.form("14,65! 17,54 24,46 44,46 50,55 52,65!", _FUR, shade=4, light=2)
    easel.tone("15,57! 25,59! 15,60!", SHADE, body)
    easel.form(
        "28,50! 44,50! 45,58! 42,58! 40,65! 32,65! 29,58! 27,59!", materials.LINEN, edge=None
    )
    easel.form("21,48! 47,48! 46,53! 35,56 22,53!", materials.LAGOON)
    easel.form("14,28! 12,16 14,5! 23,10 30,18!", _FUR)
    easel.form("39,17! 46,9 54,5! 56,16 53,28!", _FUR)
    easel.form("17,22! 16,10! 24,17!", materials.BLUSH, cast=0, edge=None)
    easel.form("45,17! 52,10! 52,22!", materials.BLUSH, cast=0, edge=None)
    face = easel.form(
        "14,28 20,18 34,15 48,18 54,28 59,35! 56,37! 59,41! 54,42! 48,49 35,52 21,49 14,43! 9,42! "
        "12,38! 9,35!",
        _FUR,
        shade=3,
        light=2,
        cast=2,
    )
    for stripe in ("34,15! 38,15! 36,26!", "27,16! 31,15! 31,23!", "41,15! 45,17! 41,23!"):
        easel.tone(stripe, SHADE, face)
    for stripe in ("12,31! 20,34! 11,34!", "12,38! 20,38! 13,41!"):
        easel.tone(stripe, SHADE, face)
    easel.form(
        "37,33! 41,38 47,41 46,48 36,51 27,48 26,42 33,38", materials.LINEN, cast=0, edge=None
    )
    easel.pixels(22, 28, _EYES, {"e": LEAF[3], "i": LEAF[5]})
    easel.pixels(31, 39, _MUZZLE, {})
    for whisker in ("25,42 16,41", "25,45 17,47", "48,42 55,40", "48,45 53,46"):
        easel.form(line(whisker), materials.SNOW, shade=0, cast=0, edge=None)
    easel.form(oval(36.5, 57.5, 3.2, 3.2), materials.GOLD, shade=1)
    easel.pixels(36, 58, "k\nk", {"k": WOOD[1]})
