"""The creatures of the pools and cliffs: the Tide Crab, the Storm Gull and the Sea Urchin."""

from math import cos, sin, sqrt, tau

import numpy as np

from numerola.tools.art.actors.cast.tidewatch.sea import BRINE, OILSKIN, SUBSIDE, foe_moves
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.creature_moves import KEEL_OVER
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import (
    BLUSH,
    GINGER,
    GOLD,
    GRANITE,
    LILAC,
    LINEN,
    PURPLE,
    SCARLET,
    SNOW,
    WEATHERED,
    flat,
)
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK, WHITE

_SMILE, _BOLT = parts("""
    ..... ..^^.
    ..... .^^..
    #...# ^**^^
    .###. ..^^.
    ..... .^^..
    ..... .^...
""")
_SPINES = 34
_GOLDEN_ANGLE = 2.39996


def _crab(clay: Clay, pose: Wobble, beat: int) -> None:
    """A wave runs round its shell, and its claws rise and fall like two tides."""
    shell = clay.ball((-1, 0, 8.5), (8, 11, 7.5), SCARLET, glossy=True)
    tide = np.round(shell.up - 0.38 - 0.17 * np.sin(shell.side * 7 + beat * tau / 6), 4)
    clay.coat(shell, tide > 0, BRINE)
    clay.coat(shell, abs(tide) < 0.09, flat(WHITE))
    clay.ball((0, 0, 3), (6, 8, 3.4), LINEN)
    clay.mark(_SMILE, (7, 0, 7.5), {})
    for side in SIDES:
        for leg in (-1, 0, 1):
            x = 3.5 * leg - 2 + 2 * pose.stride * side * (1 if leg else -1)
            clay.limb((x, 9 * side, 6), (x, 13.5 * side, 5), (1.4, 1.3), GINGER)
            clay.limb((x, 13.5 * side, 5), (x, 15 * side, 0.5), (1.3, 0.9), GINGER)
        clay.limb((2, 3.5 * side, 13), (3, 4 * side, 19), (1.2, 1.2), SCARLET)
        clay.ball((3, 4 * side, 21), 3.3, SNOW)
        clay.mark(EYES[pose.mood], (6, 4 * side, 21.3), {})
        reach = max(pose.effort, 0)
        x, y = 5 + 6 * reach, (13.5 - 6 * reach) * side
        z = 14 - 5 * pose.effort + 1.5 * side * sin(beat * tau / 6)
        gape = 2.6 - 1.5 * pose.effort
        clay.limb((2, 9 * side, 8), (x, y, z - 1), (1.6, 1.8), SCARLET)
        clay.ball((x, y, z), 3.6, GINGER, glossy=True)
        for jaw in SIDES:
            clay.limb((x, y + 2 * jaw, z + 2), (x + 1, y + gape * jaw, z + 7), (2, 0.9), GINGER)


def _gull(clay: Clay, pose: Wobble, beat: int) -> None:
    """Its wings open and close like the arms of an angle, and it wears a thundercloud."""
    angle = 0.45 + 0.35 * sin(beat * tau / 6) - 0.5 * pose.effort
    for side in SIDES:
        x = 1 + 2 * side * pose.stride
        clay.limb((0, 2 * side, 7), (x, 2 * side, 1), (1, 1), GINGER)
        clay.ball((x + 1, 2.2 * side, 0.6), (2.8, 2.2, 1.1), GINGER)
        for feather, length in enumerate((14, 12, 9.5)):
            slope = angle - 0.36 * feather
            root = (-1, 4.0 * side, 14.0 - feather)
            tip = (-2.0 - feather, (4 + length * cos(slope)) * side, 14 + length * sin(slope))
            clay.limb(root, tip, (2.8, 1.3), GRANITE if feather else WEATHERED)
            clay.ball(tip, 1.4, SNOW)
        clay.limb((-5, 0, 10), (-12, 2 * side, 13), (3, 1.2), GRANITE)
    clay.ball((0, 0, 11), (7, 5.8, 6), SNOW)
    clay.mark(_BOLT, (6.8, 0, 11), {"^": GOLD, "*": GOLD})
    x = 3 + 3 * pose.effort
    clay.ball((x, 0, 20.5), (5, 5.6, 5), SNOW)
    clay.limb((x + 4, 0, 19.5), (x + 12, 0, 19), (2, 1.2), OILSKIN)
    clay.limb((x + 4, 0, 18), (x + 10, 0, 17.6 - 3 * abs(pose.effort)), (1.4, 1), GINGER)
    for side in SIDES:
        clay.mark(EYES[pose.mood], (x + 4, 3 * side, 22), {})
    for y, z, size in ((-4.5, 27, 2.6), (4.5, 27, 2.6), (0, 28, 3.5)):
        clay.ball((x - 1.5, y, z), size, GRANITE)


def _urchin(clay: Clay, pose: Wobble, beat: int) -> None:
    """Its spines are radii, which it draws in before it shoots them out."""
    clay.ball((0, 0, 9), 9.4, LILAC, glossy=True)
    length = 16 + 2.5 * pose.effort - 9 * pose.kneel
    for spine in range(_SPINES):
        up = 1 - 1.3 * (spine + 0.5) / _SPINES
        turn, across = spine * _GOLDEN_ANGLE, sqrt(1 - up**2)
        x, y = across * cos(turn), across * sin(turn)
        if x < 0.5 or up > 0.72:
            tip = (length * x, length * y, 9 + length * up)
            clay.limb((9 * x, 9 * y, 9 + 9 * up), tip, (1.6, 0.7), PURPLE)
            clay.ball(tip, 0.95, BLUSH)
    for side in SIDES:
        clay.ball((4 + 2 * side * pose.stride, 5 * side, 1.2), (3, 2.4, 1.6), BLUSH)
        if pose.mood is not Mood.BLINK:
            clay.ball((7, 3.6 * side, 11), 3.2, flat(WHITE))
        clay.mark(EYES[pose.mood], (10, 3.4 * side, 11.3), {})
    clay.ball((8.6, 0, 5.8), (1, 1.8, 0.9 + abs(pose.effort)), flat(INK))


TIDE_CRAB = Creature(
    _crab, foe_moves(1.8, KEEL_OVER, lunge=1), Stand(waist=14, turn=22, scale=0.95)
)
STORM_GULL = Creature(_gull, foe_moves(1.3, SUBSIDE), Stand(turn=36))
SEA_URCHIN = Creature(_urchin, foe_moves(2.2, SUBSIDE, lunge=1))
