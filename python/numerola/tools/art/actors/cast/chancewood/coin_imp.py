"""The Coin Imp, a gold coin with horns: heads in front, and a real tail behind."""

from dataclasses import replace

import numpy as np

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import BLONDE, GOLD, SCARLET, WINE, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble

_MINT = flat(GOLD.base)
_MILLED = BLONDE._replace(deep=GOLD.shade, shade=GOLD.light)
_GRIN, _GASP = parts("""
    #.......# .........
    .#######. ...###...
    ..*===*.. ..#===#..
    ...###... ...###...
""")
(_HALF,) = parts("""
    .=.....
    ==...=.
    .=..=..
    .=.=.==
    ..=...=
    .=...=.
    .....==
""")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    flap = (0, 2, 3, 1, -1, -1)[beat % 6] - 2 * pose.effort
    for side in SIDES:
        foot = (1 + 2 * side * pose.stride, 2.5 * side, 1)
        clay.limb((0, 2.5 * side, 7), foot, (1.2, 1.2), SCARLET)
        clay.ball(foot, (2.6, 1.8, 1.3), SCARLET)
        clay.limb((0, 5 * side, 22), (0, 7.5 * side, 25), (2, 1.5), SCARLET)
        clay.limb((0, 7.5 * side, 25), (0, 6.5 * side, 28), (1.5, 0.7), SCARLET)
        wrist = (-2, 13.0 * side, 20 + flap)
        for across, drop in ((11, 7), (14, 7), (16.5, 5)):
            clay.limb(wrist, (-2, across * side, wrist[2] - drop), (1.8, 0.8), WINE)
        clay.limb((-2, 8 * side, 15), wrist, (1.3, 1.1), SCARLET)
    clay.limb((-2, 0, 7), (-6, -6, 4), (1, 0.8), SCARLET)
    clay.limb((-6, -6, 4), (-7, -9, 7), (2, 0.6), SCARLET)
    for depth in (-1.2, 0, 1.2):
        coin = clay.ball((depth, 0, 14.5), (1.5, 10, 10), _MINT)
        radius = np.hypot(coin.side, coin.up)
        clay.coat(coin, radius > 0.82, _MILLED)
        clay.coat(coin, abs(radius - 0.78) < 0.05, flat(GOLD.deep))
    for side in SIDES:
        clay.mark(EYES[pose.mood], (2.7, 3.2 * side, 17), {})
    clay.mark(_GASP if pose.mood in (Mood.OUCH, Mood.DAZED) else _GRIN, (2.7, 0, 11.5), {})
    clay.mark(_HALF, (-4.5, -1, 15), {})


_FLIP = [
    Wobble(jump=height, roll=turn, mood=Mood.HAPPY)
    for height, turn in ((2, 30), (4, 100), (5, 180), (4, 260), (2, 330))
]
_IDLE = creature_moves.idle(1.2, swell=0.04)

COIN_IMP = Creature(
    _model,
    {
        "idle": Move([*_IDLE.poses, *_IDLE.poses, *_FLIP], 2.9, loop=True),
        "walk": creature_moves.march(0.4),
        "attack": creature_moves.strike(lunge=4, squash=0.1),
        "hurt": creature_moves.FLINCH,
        "down": Move(
            [Wobble(mood=Mood.OUCH)]
            + [replace(pose, mood=Mood.DAZED) for pose in _FLIP]
            + [Wobble(height, mood=Mood.DAZED) for height in (0.7, 0.4, 0.5, 0.4)],
            0.7,
        ),
    },
    Stand(waist=14),
)
