"""Lumi looks up from her book, glad of a question."""

from numerola.tools.art.actors import materials
from numerola.tools.art.canvas import grown
from numerola.tools.art.palette import FLAME, PAPER, RED, VIOLET, WATER, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import line, oval
from numerola.tools.art.portraits.easel import LIGHT, Easel

_SKIN = materials.BROWN_SKIN
_FEATURES = """
    ....hhhh..........hhh....
    ..hh.................hh..
    .........................
    .........................
    .........................
    .........................
    .#.#####..........####.#.
    ..#######........######..
    ..**E*#E.........*E*#E...
    ..**E##E.........*E##E...
    ...*eee...........eee....
    .........................
    .............L...........
    .............L.S.........
    .............SS..........
    .........................
    .........=.......=.......
    ..........=*****=........
    ...........=====.........
"""
_BOOK = """
    .kkkkkk.....kkkkkkk.
    kppppppkkkkkpppppppk
    rpPPPPpppPPpPPPPPppr
    rppppppppPPppppppppr
    rpPPPPPppPPpPPPPpppr
    rppppppppPPppppppppr
    rrrrrppppPPpppprrrrr
    .RRRrrrrrrrrrrrrRRR.
    .....RRRRRRRRRR.....
"""


def paint(easel: Easel) -> None:
    easel.form("7,13! 35,1! 36,3! 8,15!", materials.GOLD, shade=1)
    bun = easel.form(oval(21, 9, 9, 8), materials.SILVER_BLUE, shade=3)
    easel.strands(bun, "15,12 16,6 22,3", "19,11 21,7 26,6")
    easel.form(oval(7, 14.5, 2.4, 2.4), materials.LAGOON, shade=1)
    easel.form("14,24 22,11 40,10 51,20 51,34 46,41 19,41 14,34", materials.SILVER_BLUE, shade=5)
    easel.form("9,65! 14,58 26,53 40,53 51,58 55,65!", materials.DENIM, shade=4)
    neck(easel, _SKIN, "28,42! 38,42! 38,55! 34,59 27,55!")
    shawl = easel.form("26,51! 30,56 35,59! 28,65! 8,65! 13,57", materials.SNOW)
    shawl |= easel.form("39,51! 38,56 35,59! 41,65! 56,65! 51,57", materials.SNOW, shade=4)
    easel.strands(shawl, "22,56 26,61", "16,59 19,64")
    easel.form(oval(34.5, 60.5, 2.6, 2.6), materials.GOLD, shade=1)
    head(easel, _SKIN, "19,22 25,14 38,13 47,20 48,30 47,39 43,46 36,49.5 28,47 21,40")
    hair = easel.form(
        "14,31! 14,20 22,11 34,8 46,12 52,22 51,32 48,39! 48,27 44,20 39,16! 33,21 24,25 21,32!",
        materials.SILVER_BLUE,
        shade=3,
        light=0,
    )
    easel.strands(hair, "39,15 38,10", "35,14 27,20 18,25", "31,12 23,16 17,22", "43,15 49,23")
    easel.strands(hair, "33,13 26,17 21,21", "32,13 25,17", "28,11 22,14", level=LIGHT)
    ear(easel, _SKIN, 18, 34)
    easel.form(oval(18, 41, 1.6, 2.4), materials.GOLD, shade=1, cast=0, edge=None)
    frames = line("20,31 22,32") | line("35,32 37,32")
    for lens in (oval(28.5, 32.5, 5.6, 5.6), oval(43, 32.5, 5.1, 5.6)):
        easel.tone(lens, LIGHT, lens)
        frames |= grown(lens) & ~lens
    easel.form(frames, materials.flat(WOOD[1]), cast=0, edge=None)
    easel.pixels(25, 28, ".**...........**\n*............*", {})
    easel.pixels(23, 24, _FEATURES, complexion(_SKIN, h=WATER[4], E=VIOLET[0], e=VIOLET[2]))
    for x, y in ((53, 44), (58, 39)):
        easel.pixels(x, y, ".y.\ny*y\n.y.", {"y": FLAME[2]})
    easel.pixels(
        43, 51, _BOOK, {"k": WOOD[2], "p": PAPER[1], "P": WOOD[4], "r": RED[1], "R": RED[0]}
    )
