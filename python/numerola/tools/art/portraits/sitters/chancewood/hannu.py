"""Old Hannu twinkles over a moustache that once had its own line on the poster."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import WATER
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import LINE, SHADE, Easel

_SKIN = materials.FAIR_SKIN
_EYES = """
    ...#####.........####...
    .S#*e*#e#.......#e*#e#S.
    S..*e##e.........e##e..S
    .S..SSSS.........SSS..S.
    ........................
    .++++...............++++
"""


def paint(easel: Easel) -> None:
    easel.form("5,65! 9,56 24,51 42,51 55,56 59,65!", materials.SCARLET, shade=4)
    easel.form("26,48! 42,48! 40,65! 29,65!", materials.SNOW)
    for x in (12, 53):
        fringe = easel.form(oval(x, 57, 8, 4), materials.GOLD)
        easel.strands(fringe, *(f"{x + step},57 {x + step},61" for step in range(-6, 7, 2)))
    easel.form("35,58! 28,55! 28,62! 35,59! 42,62! 42,55!", materials.BLACK, shade=1)
    easel.form(
        "18,22! 8,25! 12,29! 6,34! 12,36! 10,42! 22,44! 50,38! 57,33! 52,30! 56,25!", materials.SNOW
    )
    head(easel, _SKIN, "18,24 24,15 38,14 47,21 49,32 48,42 44,49 36,53 27,50 20,43")
    ear(easel, _SKIN)
    easel.form("33,48! 42,48! 37,57!", materials.SNOW, shade=1)
    easel.pixels(24, 32, _EYES, complexion(_SKIN, e=WATER[2]))
    for brow in ("23,31! 27,27 34,29! 29,30", "40,29! 46,26 51,30! 45,29.5"):
        easel.form(brow, materials.SNOW, shade=0, cast=0)
    easel.pixels(33, 45, "K=*****=K\n.K=---=K.", complexion(_SKIN))
    left = area("38,40! 31,39 25,42 20,41 19,36! 16,41 22,46 32,45 38,43!")
    right = area("38,40! 45,39 51,42 56,41 57,36! 60,41 54,46 44,45 38,43!")
    easel.form(left | right, materials.SNOW, cast=0)
    easel.form(oval(38.5, 38, 3.4, 3), _SKIN, cast=0, edge=SHADE)
    easel.form("16,4! 32,2 48,3! 45,21! 20,22!", materials.BLACK, shade=5, light=3)
    easel.form("19,15! 46,14! 45,20! 20,21!", materials.GOLD, shade=4, cast=0)
    patch = easel.form("35,5! 42,5! 42,11! 35,11!", materials.CHESTNUT, shade=1, cast=0)
    easel.strands(patch, "37,5 37,6", "40,9 40,10", level=LINE)
    easel.form("7,17! 18,21 46,19 58,15! 52,23 32,24 14,25", materials.BLACK)
