"""The Tongue Frog, who puffs up the times sign on its throat before it lashes out."""

import numpy as np

from numerola.tools.art.actors import creature_moves, materials, slime_moves
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import LIME, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import LEAF, RED

(_TIMES,) = parts("""
    ==..==
    .====.
    ..==..
    .====.
    ==..==
""")
_OPEN_EYED = (Mood.CALM, Mood.FIERCE, Mood.DAZED)


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    puff, lash = max(-pose.effort, 0), max(pose.effort - 0.25, 0) / 0.75
    back = clay.ball((-3, 0, 8), (9, 9, 8), LIME)
    spots = np.sin(back.forward * 7) * np.sin(back.side * 7 + 1) > 0.45
    clay.coat(back, spots & (back.up > -0.3), materials.GOLD)
    for side in SIDES:
        _legs(clay, side, min(pose.jump, 4) + 2 * side * pose.stride)
    clay.ball((3.5, 0, 8), (5.5 + 2 * puff, 7.5 + 2 * puff, 7 + puff), materials.LINEN)
    clay.mark(_TIMES, (9 + 2 * puff, 0, 8), {})
    head = clay.ball((1, 0, 16), (7.5, 11, 4.8), LIME)
    lips = head.up + 0.02 - 0.3 * head.side**2
    gape = 0.34 if lash or pose.mood is Mood.OUCH else 0.115
    mouth = flat(RED[0] if gape > 0.2 else LEAF[0])
    clay.coat(head, (lips < 0) & (head.forward > 0), materials.LINEN)
    clay.coat(head, (abs(lips) < gape) & (head.forward > 0.15), mouth)
    for side in SIDES:
        clay.ball((1, 6 * side, 22), 4.4, LIME)
        if pose.mood in _OPEN_EYED:
            clay.ball((2.6, 6 * side, 22.4), 3.4, materials.BLONDE)
        clay.mark(EYES[pose.mood], (5.6, 6 * side, 22.8), {})
    if lash:
        tip = (9 + 19 * lash, 3 * lash, 15 - 2 * lash)
        clay.limb((7, 0, 16), tip, (1.5, 1.2), materials.BLUSH)
        clay.ball(tip, 2.6, materials.BLUSH, glossy=True)


def _legs(clay: Clay, side: int, kick: float) -> None:
    clay.ball((-4 - kick / 2, 9.5 * side, 6), (6, 3.6, 5.5), LIME)
    clay.ball((-1 - kick, 12 * side, 1.5 - kick / 2), (4.5, 2.6, 1.6), materials.GINGER)
    clay.limb((3, 7.5 * side, 9), (5, 7 * side, 2.5), (2, 1.6), LIME)
    clay.ball((6, 7 * side, 1.6), (2.6, 2.8, 1.5), materials.GINGER)


TONGUE_FROG = Creature(
    _model,
    {
        "idle": creature_moves.idle(1.7, swell=0.03, effort=0.25),
        "walk": slime_moves.HOP,
        "attack": creature_moves.strike(lunge=1, squash=0.08),
        "hurt": creature_moves.FLINCH,
        "down": creature_moves.KEEL_OVER,
    },
    Stand(waist=13),
)
