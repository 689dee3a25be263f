"""The three Number Slimes of the forest. Each one's digit is the damage that it deals."""

from numerola.tools.art.actors import materials, slime_moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import Material
from numerola.tools.art.actors.slime import Slime
from numerola.tools.art.palette import NIGHT, RED, ROSE, VIOLET, WATER, WHITE

_SLY, _MERRY, _SMUG = parts("""
    ........... .##.....##. ...............
    ..##...##.. #*##...#*## ..***.....***..
    ..#*...#*.. ####...#### .**##.....*##*.
    ..##...##.. .##.....##. ..*##.....*##..
    .+..#.#..+. ...#####... ++...#...#...++
    .....#..... ....#==.... ......##*......
""")
_ACORN_CAP = parts(
    """
    ............ww........ ........ww............
    ...........ww......... .........ww...........
    .......cccwwccc....... .......cccwwccc.......
    ....ccCcccCcccCccc.... ....ccCcccCcccCccc....
    ..ccCcccCcccCcccCccc.. ..ccCcccCcccCcccCccc..
    .cCcccCcccCcccCcccCcc. .cCcccCcccCcccCcccCcc.
    ccccCcccCcccCcccCcccCc ccccCcccCcccCcccCcccCc
    tttttttttttttttttttttt ttCcccCcccCcccCcccCctt
    .ttt..............ttt. .tttttttttttttttttttt.
    """,
    below=5,
)

SLIME_THREE = Slime(
    digit=3,
    jelly=Material(WATER[0], WATER[0], WATER[2], WATER[3], WATER[4]),
    width=18,
    height=28,
    profile=(0.5, 0.9, 1, 1, 1, 0.93, 0.84, 0.7, 0.46, 0.24, 0.12),
    face=_SLY,
    idle=slime_moves.SWAY,
    attack=slime_moves.SPIT,
)
SLIME_FOUR = Slime(
    digit=4,
    jelly=Material(RED[0], RED[0], ROSE[1], ROSE[2], WHITE),
    width=24,
    height=23,
    profile=(0.45, 0.76, 0.92, 1, 1, 1, 0.96, 0.88, 0.78, 0.6, 0.3),
    face=_MERRY,
    idle=slime_moves.BOUNCE,
    attack=slime_moves.SLAM,
)
SLIME_FIVE = Slime(
    digit=5,
    jelly=Material(NIGHT[1], VIOLET[0], VIOLET[1], VIOLET[2], VIOLET[3]),
    width=28,
    height=26,
    profile=(0.5, 0.88, 1, 1, 0.98, 0.94, 0.88, 0.8, 0.7, 0.58, 0.3),
    face=_SMUG,
    idle=slime_moves.HEAVE,
    attack=slime_moves.SLAM,
    hat=_ACORN_CAP,
    legend={"c": materials.CHESTNUT, "w": materials.TIMBER, "t": materials.TIMBER},
)
