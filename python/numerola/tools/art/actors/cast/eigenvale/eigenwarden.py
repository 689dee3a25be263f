"""The Eigenwarden, a crystal that keeps its direction whatever its two brackets do."""

from dataclasses import replace
from math import sin, tau

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.cast.eigenvale.crystal import AMETHYST, DEEP_ICE, GLIDE, ICE, gem
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import GOLD, LILAC, PURPLE, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import NIGHT

_EYES = dict(
    zip(
        Mood,
        parts("""
            ^^......^^ .......... ^........^ .^^....^^. ^........^ ..........
            ^**^..^**^ .......... ^*^....^*^ ^..^..^..^ .^*^..^*^. ..........
            .^^^..^^^. %^^%..%^^% .^**..**^. .......... ^........^ .%%....%%.
        """),
        strict=True,
    )
)
(_LAMBDA,) = parts("""
    .^*^......
    ..^*^.....
    ...**.....
    ...^*^....
    ...***....
    ..^*^*^...
    ..**.**...
    .^*^.^*^..
    .**...**^.
    ^*^...^**^
""")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    wave, sink = round(sin(beat * tau / 12), 2), 12 * pose.kneel
    chest = 42 - sink + wave
    for side in SIDES:
        _bracket(clay, side, pose, wave)
        _arm(clay, side, pose, chest)
        gem(clay, (-2, 8 * side, 23 - 0.7 * sink), (6, 6, 15 - 0.4 * sink), LILAC)
    gem(clay, (0, 0, 21 - sink / 2), (10, 10, 22 - sink / 2), DEEP_ICE)
    clay.block((0, 0, chest - 12), (6, 8, 1.6), GOLD, bevel=0.4)
    body = clay.block((0, 0, chest), (9, 14, 13), DEEP_ICE, bevel=0.56)
    heart = abs(body.side) / 0.72 + abs(body.up) / 0.9 + 9 * (body.forward < 0)
    clay.coat(body, heart < 1.06, GOLD)
    clay.coat(body, heart < 0.94, LILAC if pose.flash else flat(NIGHT[1]))
    clay.mark(_LAMBDA, (9, 0, chest + 0.5), {})
    _head(clay, pose, 3 * pose.kneel, chest + 18 - 2 * pose.kneel)


def _head(clay: Clay, pose: Wobble, x: float, z: float) -> None:
    for spike in range(-2, 3):
        low = abs(spike)
        gem(clay, (x - 2, 4.2 * spike, z + 9 - 2 * low), (3.2, 3.2, 10 - 1.5 * low), AMETHYST)
    head = clay.block((x + 1, 0, z), (6.5, 7.5, 8), ICE, bevel=0.52)
    clay.coat(head, (head.forward > 0.3) & (abs(head.up) < 0.3), flat(NIGHT[1]))
    clay.coat(head, abs(head.up - 0.58) < 0.12, GOLD)
    clay.mark(_EYES[pose.mood], (x + 7.5, 0, z + 0.3), {})


def _arm(clay: Clay, side: int, pose: Wobble, chest: float) -> None:
    gem(clay, (0, 15 * side, chest + 10), (7, 7, 9), AMETHYST)
    ahead, lift = 16 * max(pose.effort, 0), 10 * abs(pose.effort) - 12 * min(pose.effort, 0)
    gem(clay, (2 + ahead / 2, 19 * side, chest - 1 + lift / 2), (3.5, 3.5, 6), DEEP_ICE)
    gem(clay, (5 + ahead, 20 * side, chest - 14 + lift), (5, 5, 9), ICE)


def _bracket(clay: Clay, side: int, pose: Wobble, wave: float) -> None:
    """The brackets open as a blow is wound up, and close as it lands."""
    y, half = side * (31 - 4 * pose.effort), 31 - 7 * pose.kneel
    z = half + 5 - 3 * pose.kneel - wave
    clay.block((0, y, z), (2, 2.2, half), GOLD, bevel=0.05)
    for end in SIDES:
        clay.block((0, y - 3.8 * side, z + end * half), (2, 6, 2), GOLD, bevel=0.1)
        gem(clay, (2, y, z + end * half / 3), (2.5, 3, 4.5), AMETHYST if pose.flash else PURPLE)


def _rigid(move: Move[Wobble]) -> Move[Wobble]:
    poses = [replace(pose, stretch=1, jump=0, lean=int(pose.lean * 0.7)) for pose in move.poses]
    return replace(move, poses=poses)


_IDLE = creature_moves.idle(2.4, swell=0)

EIGENWARDEN = Creature(
    _model,
    {
        "idle": _IDLE,
        "walk": _rigid(GLIDE),
        "attack": _rigid(creature_moves.strike(lunge=2, squash=0)),
        "cast": _rigid(creature_moves.CAST),
        "hurt": _rigid(creature_moves.FLINCH),
        "down": Move(
            [Wobble(lean=-1, mood=Mood.OUCH)]
            + [Wobble(kneel=low, mood=Mood.DAZED) for low in (0.1, 0.3, 0.7, 1.1, 0.9, 1)],
            0.6,
        ),
        "kneel": Move([replace(pose, kneel=1) for pose in _IDLE.poses], 3, loop=True),
    },
    Stand(size=96, feet=(48, 82), turn=18),
)
