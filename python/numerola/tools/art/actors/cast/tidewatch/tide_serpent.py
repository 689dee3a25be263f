"""The Tide Serpent, whose coils are a sine wave that travels from its neck to its tail."""

from dataclasses import replace
from math import sin, tau

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.cast.tidewatch.sea import OILSKIN, pool, winding
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import BLUSH, GOLD, LAGOON, LINEN, PINK, SNOW, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK, RED
from numerola.tools.art.voxel import Triple

_EYES = dict(
    zip(
        Mood,
        parts("""
            .###. ..... ##### ..... #...# .....
            #*#^# ..... #*#*# .###. .#.#. #####
            #^#^# #...# #^#^# #...# ..#.. #^#^#
            #^#^# .###. .#^#. ..... .#.#. .###.
            .###. ..... ..#.. ..... #...# .....
        """),
        strict=True,
    )
)
(_THETA,) = parts("""
    .===.
    =...=
    =...=
    =====
    =...=
    =...=
    .===.
""")
_PERIOD = 31
_TAIL, _NECK = -33, 18


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    pool(clay, (21, 36), beat)
    coils = _coils(clay, amplitude=7.5 - 4.5 * pose.kneel, phase=beat * tau / 12)
    x = 6 + 7 * pose.effort + 8 * pose.kneel
    z = 56 - 12 * max(pose.effort, 0) - 3 * min(pose.effort, 0) - 29 * pose.kneel
    y = 1.5 * sin(beat * tau / 12)
    bends = [coils, (2, 25, 5), (4, 31, 0.4 * z), (-2, 14, 0.62 * z), (x - 6, y, z - 3)]
    neck = winding(bends, 22)
    for link, at in enumerate(neck):
        ring = clay.ball(at, 5 + 2 * min(link / 7, 1), LAGOON)
        clay.coat(ring, ring.forward > 0.72, OILSKIN if link % 3 else GOLD)
        if link % 3 == 1 and link > 4:
            clay.limb(
                (at[0] - 3, at[1] + 3, at[2] + 3),
                (at[0] - 5, at[1] + 7, at[2] + 8),
                (2.6, 0.9),
                PINK,
            )
    _head(clay, pose, (x, y, z))


def _coils(clay: Clay, amplitude: float, phase: float) -> Triple:
    """Lay the wave across the pool, and return the end at which the neck begins."""

    def point(y: float) -> Triple:
        return (2, y, 5 + amplitude * (1 + sin(y * tau / _PERIOD + phase)))

    for link, at in enumerate(winding([point(y) for y in range(_TAIL, _NECK + 1)], 44)):
        size = 2.2 + 2.6 * link / 44
        ring = clay.ball(at, size, LAGOON)
        clay.coat(ring, ring.up < -0.45, OILSKIN)
        if link % 3 == 0 and at[2] > 4 + 1.4 * amplitude:
            clay.limb(at, (at[0], at[1] - 1, at[2] + size + 4), (2.2, 0.9), PINK)
    x, y, z = point(_TAIL)
    for across, up in ((-5, 2), (-3, 7), (1, 8)):
        clay.limb((x, y, z), (x, y + across, z + up), (1.4, 1.9), PINK)
    return point(_NECK)


def _head(clay: Clay, pose: Wobble, at: Triple) -> None:
    x, y, z = at
    gape = 5 * abs(pose.effort) + 3 * (pose.mood is Mood.OUCH)
    for side in SIDES:
        for out, up in ((19, 7), (20, 0), (16, -7)):
            tip = (x - 4, y + out * side, z + up - 4 * pose.kneel)
            clay.limb((x - 3, y + 7 * side, z), tip, (3.8, 1.2), PINK)
            clay.ball(tip, 1.5, BLUSH)
        bend = (x - 2, y + 8 * side, z + 12)
        clay.limb((x - 1, y + 5 * side, z + 6), bend, (2.4, 1.7), LINEN)
        clay.limb(bend, (x - 3, y + 6 * side, z + 17), (1.7, 0.9), LINEN)
    clay.ball(at, (9, 10.5, 8.5), LAGOON, glossy=True)
    clay.ball((x + 8, y, z - 7.5 - gape), (8, 5.6, 2.4), OILSKIN)
    clay.ball((x + 7, y, z - 5.5 - gape / 2), (7, 5.2, 1.5 + gape / 2), flat(RED[0]))
    clay.ball((x + 9, y, z - 2.5), (9, 6.8, 3.8), LAGOON)
    clay.ball((x + 5, y, z + 9), (2.5, 4.6, 5), OILSKIN)
    clay.mark(_THETA, (x + 7.5, y, z + 9.5), {})
    for side in SIDES:
        clay.mark(_EYES[pose.mood], (x + 7.6, y + 5.4 * side, z + 3), {})
        clay.ball((x + 16, y + 2.2 * side, z - 0.8), 0.9, flat(INK))
        clay.limb((x + 14, y + 4 * side, z - 5), (x + 14, y + 4 * side, z - 8), (1.2, 0.8), SNOW)


def _steady(move: Move[Wobble]) -> Move[Wobble]:
    """The neck does the acting, while the pool stays flat on the ground."""
    poses = [replace(pose, stretch=1, lean=pose.lean // 2, jump=0) for pose in move.poses]
    return replace(move, poses=poses)


_IDLE = _steady(creature_moves.idle(2.2, swell=0, effort=0.1))

TIDE_SERPENT = Creature(
    _model,
    {
        "idle": _IDLE,
        "walk": Move([Wobble(lean=1)] * 12, 0.8, loop=True),
        "attack": _steady(creature_moves.strike(lunge=2, squash=0)),
        "cast": _steady(creature_moves.CAST),
        "hurt": _steady(creature_moves.FLINCH),
        "down": Move(
            [Wobble(lean=-1, mood=Mood.OUCH)]
            + [Wobble(kneel=low, mood=Mood.DAZED) for low in (0.1, 0.3, 0.7, 1.05, 0.9, 1)],
            0.6,
        ),
        "kneel": Move([Wobble(kneel=1, mood=Mood.HAPPY)] * 12, 3, loop=True),
    },
    Stand(size=96, feet=(48, 82), turn=20),
)
