"""The Riddle Golem hopes that somebody will stay and talk."""

import numpy as np

from numerola.tools.art.actors import materials
from numerola.tools.art.actors.materials import GRANITE, MOSS, WEATHERED, flat
from numerola.tools.art.palette import FLAME, NIGHT, TEAL
from numerola.tools.art.portraits.curves import SIZE, area, oval
from numerola.tools.art.portraits.easel import DEEP, LIGHT, LINE, SHADE, Easel
from numerola.tools.art.voxel import speckle

_GLOW = {"g": TEAL[2], "t": TEAL[1], "y": FLAME[2]}
_EYES = """
    ......tgg......ggt......
    ...tgg**g......g**ggt...
    .tgg****g......g****ggt.
    tggg****g......g****gggt
    tgggg**gg......gg**ggggt
    .tgggggt........tgggggt.
    ...ttt............ttt...
"""
_UNKNOWN = """
    .gg*...*g
    g..**.*..
    ....**...
    ....**...
    ..*.**..g
    g*...*gg.
"""


def _moss(easel: Easel, path: str) -> None:
    patch = easel.form(path, MOSS)
    rows, columns = np.indices((SIZE, SIZE))
    tufts = speckle(rows, (columns + rows) // 2)
    easel.tone(tufts < 0.12, SHADE, patch)
    easel.tone(tufts > 0.88, LIGHT, patch)


def paint(easel: Easel) -> None:
    easel.form("10,44! 56,44! 58,65! 8,65!", GRANITE, shade=4)
    easel.form(oval(35, 61, 10, 8), flat(NIGHT[1]), cast=0)
    easel.pixels(31, 56, _UNKNOWN, _GLOW)
    for stone, moss in (
        (
            "-2,45! 5,39! 15,41! 20,50! 17,65! -2,65!",
            "-2,44 5,38 15,40 19,49 14,48 11,54 7,49 -2,52",
        ),
        ("66,44! 60,39! 53,41! 49,51! 52,65! 66,65!", "66,43 60,38 53,40 50,48 55,48 58,52 66,48"),
    ):
        easel.form(stone, WEATHERED, shade=3, light=2)
        _moss(easel, moss)
    face = easel.form(
        "14,20! 21,12! 46,12! 53,19! 54,42! 47,51! 23,51! 15,43!",
        WEATHERED,
        shade=4,
        light=2,
        cast=3,
        edge=LINE,
    )
    easel.strands(face, "20,38! 23,42! 21,45! 24,50", "48,38! 45,41! 46,44", level=DEEP)
    easel.form("21,29! 33,24! 38,24! 51,29! 51,37! 21,37!", flat(NIGHT[1]), cast=0, edge=None)
    easel.pixels(24, 28, _EYES, _GLOW)
    brows = area("18,27! 33,20! 34,24! 19,31!") | area("38,20! 54,27! 53,31! 37,24!")
    easel.form(brows, WEATHERED, shade=1, cast=0)
    easel.form("34,25! 38,25! 40,40! 32,40!", WEATHERED, shade=2)
    easel.strands(face, "31,44 34,46 38,46 41,44", level=LINE)
    _moss(easel, "13,22 16,13 24,9 45,9 53,17 48,19 43,15 37,17 30,16 25,20 20,19 16,27")
    easel.form("34,11! 35,4! 37,4! 36,11!", MOSS, shade=1, cast=0)
    for leaf in ("36,5! 40,1 46,2! 42,6", "35,6! 32,2 27,3! 30,7"):
        easel.form(leaf, materials.LIME, shade=1, cast=0)
    easel.pixels(20, 12, ".+.\n+y+\n.+.", _GLOW)
    robin = oval(7, 35, 4.4, 4) | oval(9, 30, 3, 3) | area("1,30! 6,33! 4,37!")
    easel.form(robin, materials.SCARLET, cast=0)
    easel.pixels(9, 29, "#...\n..yy", _GLOW)
