"""The Splitter Slime, whose halves are forever pulling apart, and the Droplet that each becomes."""

from numerola.tools.art.actors import creature_moves, slime_moves
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import Material, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import FLAME, RED, WHITE

_AMBER = Material(RED[0], RED[2], FLAME[0], FLAME[1], FLAME[2])
_CORE = Material(RED[0], FLAME[0], FLAME[1], FLAME[2], WHITE)
(_DIVIDE,) = parts("""
    ...oo...
    ...oo...
    ........
    oooooooo
    oooooooo
    ........
    ...oo...
    ...oo...
""")
_GRIN, _GASP = parts("""
    #..# .##.
    .##. .==.
""")


def _splitter(clay: Clay, pose: Wobble, beat: int) -> None:
    apart = 9.5 + 2 * max(pose.effort, -0.2) - 3 * max(1 - pose.stretch, 0)
    clay.ball((2, 0, 6.5), (6, 8, 6.5), _CORE)
    for side, height, mouth in ((-1, 12, _GRIN), (1, 13, _GASP)):
        y = apart * side
        clay.ball((0, y * 0.8, 5), (6, 6, 5.5), _AMBER)
        clay.ball((0, y, height), (6.5, 6.6, 7.5), _AMBER, glossy=True)
        clay.limb((0, y + side, height + 6), (0, y + 4 * side, height + 10), (2.6, 1.1), _AMBER)
        for eye in SIDES:
            clay.mark(EYES[pose.mood], (6, y - 1.5 + 2.6 * eye, height + 3.5), {})
        clay.mark(mouth, (6.5, y - 1.5, height - 1), {})
    clay.ball((-2, 0, 6.5), (6, 8, 6.5), _CORE)
    if pose.mood is not Mood.DAZED:
        for face in SIDES:
            clay.mark(_DIVIDE, (7.5 * face, -1.5, 8), {"o": flat(RED[0])})
    _splash(clay, pose, 11)


def _droplet(clay: Clay, pose: Wobble, beat: int) -> None:
    sway = (0, 1, 2, 1, 0, -1)[beat % 6]
    clay.limb((0, 0, 11), (-1, sway - 1, 16), (2.6, 1.1), _AMBER)
    clay.ball((0, 0, 6), (6.4, 6.6, 6.5), _AMBER, glossy=True)
    for side in SIDES:
        clay.ball((0, 7.5 * side, 5 + min(pose.jump, 3)), 1.7, _AMBER)
        clay.mark(EYES[pose.mood], (5.5, 2.8 * side - 1.5, 8.5), {})
    clay.mark(_GRIN if pose.mood is Mood.CALM else _GASP, (6, -1.5, 4.5), {})
    _splash(clay, pose, 6)


def _splash(clay: Clay, pose: Wobble, width: float) -> None:
    for side in SIDES if pose.splash else ():
        up = (16, 23, 15)[pose.splash - 1] + 2 * side
        clay.ball((0, side * (width + 1.5 * pose.splash), up / pose.stretch**0.5), 1.6, _AMBER)


_JELLY_MOVES = {
    "walk": slime_moves.HOP,
    "attack": slime_moves.SLAM,
    "hurt": slime_moves.HURT,
    "down": slime_moves.SPLAT,
}
SPLITTER_SLIME = Creature(
    _splitter,
    {"idle": creature_moves.idle(1.8, swell=-0.04, effort=0.5), **_JELLY_MOVES},
    Stand(turn=18),
)
DROPLET = Creature(_droplet, {"idle": slime_moves.BOUNCE, **_JELLY_MOVES}, Stand(feet=(24, 41)))
