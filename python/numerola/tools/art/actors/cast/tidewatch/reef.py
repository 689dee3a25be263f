"""Those who haunt the wrecks: the Drowned Sailor, the Spark Eel and the Siren."""

from math import sin, tau

import numpy as np

from numerola.tools.art.actors.cast.tidewatch.sea import (
    OILSKIN,
    SEASICK,
    SUBSIDE,
    foe_moves,
    pool,
    winding,
)
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.creature_moves import CAST
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import (
    BLUSH,
    CHESTNUT,
    DENIM,
    FAIR_SKIN,
    GINGER,
    GOLD,
    LAGOON,
    LILAC,
    MOSS,
    NAVY,
    PINK,
    SNOW,
    STEEL,
    TIMBER,
    flat,
)
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import RED, WATER, WHITE

_DRIP, _SPARK, _NOTE, _STAR = parts("""
    ..... ...~. ..^^. ..%..
    ..~.. ..*.. ..^.^ %%^%%
    ..*.. .~**~ ..^.. .%%%.
    ..... ...*. ^^^.. .%.%.
    ..... ..~.. ^^... .....
""")


(_FISH_EYE,) = parts("#")


def _sailor(clay: Clay, pose: Wobble, beat: int) -> None:
    """He wears a barrel for armour, drags an anchor, and has a fish living in his cap."""
    pool(clay, (7, 9), beat)
    for side in SIDES:
        x = 2.5 * side * pose.stride
        clay.limb((0, 3 * side, 7), (x, 3 * side, 2), (1.8, 1.8), NAVY)
        clay.ball((x + 1.5, 3.4 * side, 1.8), (3.2, 2.2, 1.8), CHESTNUT)
    barrel = clay.ball((0, 0, 11), (6.4, 7, 8), TIMBER, hem=-0.75)
    clay.groove(barrel, abs(barrel.side * 2.5 % 1 - 0.5) < 0.15)
    clay.coat(barrel, abs(abs(barrel.up) - 0.42) < 0.09, STEEL)
    shirt = clay.ball((0, 0, 17), (5, 7.5, 3), SNOW)
    clay.coat(shirt, abs(shirt.up - 0.1) < 0.25, DENIM)
    clay.ball((1, 0, 23), (5.4, 6.2, 5.2), SEASICK)
    clay.ball((6.6, 0, 21.6), 1.2, BLUSH)
    clay.ball((5.2, 0, 19.6), (1, 2, 0.7), flat(RED[0]))
    cap = clay.ball((0, 0, 28), (5.6, 7, 2.2), SNOW)
    clay.coat(cap, cap.up < 0.3, NAVY)
    flap = sin(beat * tau / 6)
    clay.ball((0, 2, 32), (1.4, 2.8, 1.8), OILSKIN)
    clay.mark(_FISH_EYE, (1.4, 2.6, 32.4), {})
    for side in SIDES:
        clay.limb((0, -1, 32), (0, -3.5, 32 + flap / 2 + 1.4 * side), (0.9, 0.9), GINGER)
        clay.ball((4.6, 3 * side, 24), 2.6, flat(WHITE))
        clay.mark(EYES[pose.mood], (7, 2.7 * side, 24.2), {})
        clay.limb((0, 6.4 * side, 26), (0, 7 * side + flap / 2, 19), (1.2, 0.9), MOSS)
    clay.limb((0, -7, 17), (2, -10, 11), (1.8, 1.6), SEASICK)
    clay.mark(_DRIP, (2, -11, 8 - beat % 6), {}, loose=True)
    _anchor(clay, 3 + 5 * max(pose.effort, 0), 17 + 9 * max(-pose.effort, 0))


def _anchor(clay: Clay, x: float, z: float) -> None:
    clay.limb((0, 7, 17), (x, 12, z), (1.8, 1.7), SEASICK)
    clay.limb((x, 12.5, z + 3), (x, 12.5, z - 12), (1.1, 1.1), STEEL)
    clay.limb((x, 10, z - 3), (x, 15, z - 3), (0.9, 0.9), STEEL)
    for side in SIDES:
        clay.limb((x, 12.5, z - 13), (x, 12.5 + 4.5 * side, z - 9), (1.3, 1), STEEL)


def _eel(clay: Clay, pose: Wobble, beat: int) -> None:
    """It stands as an upright wave, with cold sparks running up its bands."""
    pool(clay, (7, 10), beat)
    ahead = 5 * pose.effort
    for link in range(26):
        share = link / 25
        y = 6.5 * sin(share * 1.5 * tau - beat * tau / 6) * (1 - share**4)
        lit = (link // 3 - beat) % 3 == 0
        clay.ball((ahead * share, y, 2 + 22 * share), 2.2 + share, OILSKIN if lit else DENIM)
    for side in SIDES:
        clay.limb((ahead, 4 * side, 27), (ahead - 2, 9 * side, 30), (2, 0.9), OILSKIN)
    head = clay.ball((ahead + 2, 0, 26), (7, 5.6, 4.6), DENIM, glossy=True)
    clay.coat(head, head.up < -0.3, OILSKIN)
    mouth = abs(head.up + 0.3) < 0.11 + 0.16 * abs(pose.effort)
    clay.coat(head, mouth & (head.forward > 0.3), flat(WATER[0]))
    for side in SIDES:
        clay.ball((ahead + 5, 3.2 * side, 29), 2.7, SNOW)
        clay.mark(EYES[pose.mood], (ahead + 7.5, 3.2 * side, 29.3), {})
        if not pose.kneel:
            clay.mark(_SPARK, (0, 12 * side, 8 + (beat * 5 + 4 * side) % 15), {}, loose=True)


def _siren(clay: Clay, pose: Wobble, beat: int) -> None:
    """She rides her own pool, and her song leaves her as a wave of notes."""
    pool(clay, (8, 12), beat)
    sway, lift = sin(beat * tau / 6), abs(pose.effort)
    tail = winding([(0, 0, 11), (4, 1, 2), (1, 11, 1), (0, 13 + sway, 11)], 12)
    for link, at in enumerate(tail):
        scales = clay.ball(at, 4.4 - link / 4, LAGOON)
        clay.groove(scales, np.round(np.sin(scales.side * 6) * np.sin(scales.up * 6), 4) > 0.6)
    for side in SIDES:
        clay.limb(tail[-1], (0, 13 + sway + 3.5 * side, 17), (1.3, 1.9), SEASICK)
        for lock in range(6):
            y = side * (5.5 + 0.3 * lock) + sin(lock * 1.3 - beat * tau / 6)
            clay.ball((-2.5, y, 24 - 2.3 * lock), 3 - lock / 5, PINK)
        hand = (4, (7 + 3 * lift) * side, 12 + 9 * lift)
        clay.limb((1, 4 * side, 17), hand, (1.3, 1.3), FAIR_SKIN)
    clay.ball((0.5, 0, 14.5), (3.4, 4, 4.6), LILAC)
    clay.ball((-1.5, 0, 24.5), (5.6, 7, 6.4), PINK, glossy=True)
    face = clay.ball((2, 0, 23.3), (4.8, 5.6, 5.2), FAIR_SKIN)
    clay.coat(face, face.up > 0.62 - 0.4 * abs(face.side), PINK)
    clay.ball((6, 0, 20.4), (0.8, 1.1, 0.7 + 0.6 * lift), flat(RED[1]))
    for side in SIDES:
        clay.mark(EYES[pose.mood], (6.2, 2.7 * side, 23.8), {})
    for point in (-1, 0, 1):
        clay.limb((1, 2.4 * point, 29.5), (1, 3.4 * point, 32 - abs(point)), (1.2, 0.8), GOLD)
    clay.mark(_STAR, (3, -5.5, 27), {})
    if not pose.kneel:
        clay.mark(_NOTE, (2, -14 + sway, 15 + beat % 12), {}, loose=True)


DROWNED_SAILOR = Creature(_sailor, foe_moves(2.4, SUBSIDE, lunge=1), Stand(turn=24))
SPARK_EEL = Creature(_eel, foe_moves(1.4, SUBSIDE))
SIREN = Creature(_siren, foe_moves(2.2, SUBSIDE) | {"cast": CAST}, Stand(turn=22))
