"""The Vector Wisp, an arrow that stands on its tail, and the Shear Bat, who is set in italics."""

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.cast.eigenvale.crystal import COLLAPSE, GLIDE, HOVER
from numerola.tools.art.actors.creature import SIDES
from numerola.tools.art.actors.cutout import Cutout, Paper
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import FLAME, RED, WHITE

_WISP_FACES = dict(
    zip(
        Mood,
        parts("""
            .*#..*#. ........ #......# ........ .#....#. .#.#.#.#
            .##..##. ........ .##..##. .#....#. ..#..#.. ..#...#.
            .##..##. .##..##. .*#..*#. #.#..#.# .#....#. .#.#.#.#
            +..==..+ +..==..+ ..====.. +..==..+ ...==... ...==...
        """),
        strict=True,
    )
)
_BAT_FACES = dict(
    zip(
        Mood,
        parts("""
            ..^^...^^ ......... ..^.....^ ......... ..^.....^ .........
            ..^#...^# ..##...## ..^#^.^#^ ..^^...^^ ...^...^. ..##...##
            ......... ......... ......... ......... ..^.....^ .........
            ..#####.. ..#####.. ..#####.. ..#####.. ...###... ...###...
            ..*...*.. ..*...*.. .#*###*.. ..*...*.. ...*.*... .........
            ......... ......... .*...*... ......... ......... .........
        """),
        strict=True,
    )
)
_SPARKS = parts("""
    ... .^. ...
    .^. ^*^ .*.
    ... .^. ...
""")


def _wisp(paper: Paper, pose: Wobble, beat: int) -> None:
    """A vector stays straight, so effort changes only its length."""
    neck = 19 + 2 * pose.effort
    for side in SIDES:
        flick = (beat + side) % 3
        paper.cut([(0, 12), (6 * side, 7), (6 * side, flick), (0, 5)], "f")
    paper.cut([(-1.5, 0), (1.5, 0), (1.5, neck), (-1.5, neck)], "g")
    paper.cut([(-10, neck - 6), (-3, neck - 2), (3, neck - 2), (10, neck - 6), (0, neck + 14)], "g")
    if not paper.away:
        paper.mark(_WISP_FACES[pose.mood], (0.5, neck))
    for side in SIDES:
        paper.mark(_SPARKS[max(beat % 3, pose.flash > 0)], (11 * side, 3 + (beat + side) % 6))


def _bat(paper: Paper, pose: Wobble, beat: int) -> None:
    flap = -6 if pose.mood is Mood.DAZED else (2, 0, -4, -7, -4, 0)[beat % 6]
    paper.cut([(-1, 11), (2, 11), (4.5, 3), (7, 3), (4, -1), (1, 3), (3, 3)], "w")
    for side in SIDES:
        wing = ((3, 20), (9, 26), (15, 24), (15, 13), (12, 17), (9, 12), (7, 15), (3, 12))
        paper.cut([(x * side, z + flap * (x - 3) / 12) for x, z in wing], "w")
    half = ((2, 8), (4, 11), (4, 14), (6, 17), (6, 22), (6, 30), (2, 24))
    paper.cut([*half, *((-x, z) for x, z in reversed(half))], "b")
    if not paper.away:
        paper.mark(_BAT_FACES[pose.mood], (-0.5, 15))


_FLYING = {
    "idle": HOVER,
    "walk": GLIDE,
    "attack": creature_moves.strike(lunge=1, squash=0.12),
    "hurt": creature_moves.FLINCH,
}
_TOPPLE = Move(
    [Wobble(1 - tip / 300, roll=-tip, mood=Mood.DAZED) for tip in (0, 10, 30, 60, 105, 95, 105)],
    0.6,
)

VECTOR_WISP = Cutout(
    _wisp,
    {"g": materials.Material(RED[0], RED[2], FLAME[1], FLAME[2], WHITE), "f": materials.LAGOON},
    _FLYING | {"cast": creature_moves.CAST, "down": _TOPPLE},
    slant=0.15,
)
SHEAR_BAT = Cutout(
    _bat, {"b": materials.WINE, "w": materials.PINK}, _FLYING | {"down": COLLAPSE}, slant=0.36
)
