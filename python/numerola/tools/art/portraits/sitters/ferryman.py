"""The ferryman peers out from under his hat, and is in no hurry."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import STONE, TEAL
from numerola.tools.art.portraits.anatomy import complexion, ear, head
from numerola.tools.art.portraits.curves import area, oval
from numerola.tools.art.portraits.easel import LINE, SHADE, Easel

_SKIN = materials.TANNED_SKIN
_FEATURES = """
    ...*****.......****...
    .*******h.....h******.
    ***hhh...........hh***
    *h..####.......####.h*
    ...#*e##.......#*e#...
    .DD.*ee#.......*ee#.D.
    ....SSSS.......SSS....
    .D..................D.
"""


def paint(easel: Easel) -> None:
    cape = easel.form("2,65! 7,53 20,46 44,46 55,53 60,65!", materials.REED, shade=4, light=2)
    easel.strands(cape, "16,50 11,57 9,64", "20,52 16,59 15,64", "11,52 6,60", "47,51 51,58 52,64")
    easel.form("16,26! 26,26! 24,46 15,45 13,36", materials.SNOW)
    head(easel, _SKIN)
    ear(easel, _SKIN, 17, 34)
    beard = easel.form(
        "19,35! 25,41 36,41 45,40 49,35! 49,46 43,56 36,63! 29,57 21,48", materials.SNOW, shade=3
    )
    easel.strands(beard, "25,45 27,51 30,55", "34,51 35,58", "43,48 41,54")
    easel.pixels(33, 45, "=======\n.==--=.", {})
    left, right = "37,39! 30,39 25,43 23,48! 31,45 37,43!", "37,39! 44,39 48,43 50,48! 43,45 37,43!"
    easel.form(area(left) | area(right), materials.SNOW, shade=1)
    easel.form(oval(37, 37, 3.8, 3.6), _SKIN, cast=0, edge=SHADE)
    hat = "1,23! 16,13 31,2! 47,12 62,22! 47,24 31,24 14,25"
    straw = easel.form(hat, materials.STRAW, shade=3, light=2, cast=2, edge=LINE)
    easel.strands(straw, *(f"31,3 {x},23" for x in (10, 20, 30, 41, 52)), "5,22 31,21 58,21")
    easel.form(area("17,11! 31,12 45,10! 49,14! 31,16 13,15!") & straw, materials.SCARLET, shade=1)
    easel.pixels(25, 27, _FEATURES, complexion(_SKIN, h=STONE[2], e=TEAL[0]))
    easel.form("56,28! 60,28! 58,65! 54,65!", materials.TIMBER, shade=1)
    hand = easel.form(oval(56, 54, 4.5, 5), _SKIN)
    easel.strands(hand, "55,52 60,52", "55,55 60,55")
