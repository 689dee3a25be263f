"""How jelly moves: all squash, stretch and hop."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numerola.tools.art.actors.acting import ATTACK_SECONDS, HURT_SECONDS, Move
from numerola.tools.art.actors.poses import Mood


@dataclass(frozen=True)
class Wobble:
    #: Height as a share of the resting height. The width makes up for it.
    stretch: float = 1
    #: Pixels by which the top is ahead of the bottom.
    lean: int = 0
    step: int = 0
    jump: int = 0
    mood: Mood = Mood.CALM
    #: How far drops have flown, from 1 to 3.
    splash: int = 0
    #: How far a spat drop has flown, from 1 to 3.
    spit: int = 0
    #: From -1, wound up, to 1, at the full reach of a tongue, a horn or a fist.
    effort: float = 0
    #: From -1 to 1: which feet are ahead.
    stride: float = 0
    #: Degrees by which the body has tipped sideways.
    roll: float = 0
    #: The size, 1 to 3, of a spell's light.
    flash: int = 0
    #: From 0, standing, to 1, down on one knee.
    kneel: float = 0


def _loop(seconds: float, *beats: tuple[float, int, int]) -> Move[Wobble]:
    """Play (stretch, lean, jump) beats twice over, with one blink."""
    poses = [Wobble(stretch, lean, jump=jump) for stretch, lean, jump in beats] * 2
    poses[-2] = replace(poses[-2], mood=Mood.BLINK)
    return Move(poses, 2 * seconds, loop=True)


SWAY = _loop(0.9, (1, 0, 0), (1.04, 2, 0), (1, 2, 0), (0.95, 0, 0), (1.04, -2, 0), (1, -2, 0))
BOUNCE = _loop(0.72, (1, 0, 0), (0.88, 0, 0), (1.08, 0, 1), (1.04, 0, 3), (1, 0, 2), (0.92, 0, 0))
HEAVE = _loop(1.1, (1, 0, 0), (1.04, 0, 0), (1.04, 0, 0), (1, 0, 0), (0.95, 0, 0), (0.95, 0, 0))

_FIERCE = Wobble(mood=Mood.FIERCE)

SLAM = Move(
    [
        replace(_FIERCE, stretch=0.9, step=-1, lean=-1),
        replace(_FIERCE, stretch=0.8, step=-2, lean=-3),
        replace(_FIERCE, stretch=1.2, step=1, lean=2, jump=4),
        replace(_FIERCE, stretch=1.08, step=3, lean=4, jump=7),
        replace(_FIERCE, stretch=0.8, step=4, lean=3, splash=1),
        replace(_FIERCE, stretch=0.88, step=4, lean=1, splash=2),
        Wobble(1.08, step=3, lean=-2, jump=3, mood=Mood.HAPPY),
        Wobble(0.92, mood=Mood.HAPPY),
    ],
    ATTACK_SECONDS,
)
SPIT = Move(
    [
        Wobble(1.06, lean=-2, mood=Mood.BLINK),
        Wobble(0.9, lean=-4, step=-1, mood=Mood.BLINK),
        Wobble(0.82, lean=-6, step=-2, mood=Mood.OUCH),
        replace(_FIERCE, stretch=1.12, lean=1),
        replace(_FIERCE, stretch=1.06, lean=7, step=1, spit=1),
        replace(_FIERCE, lean=5, spit=2),
        Wobble(0.92, lean=-3, step=-1, spit=3, mood=Mood.HAPPY),
        Wobble(lean=1, mood=Mood.HAPPY),
    ],
    ATTACK_SECONDS,
)
HOP = Move(
    [
        Wobble(0.84),
        Wobble(1.14, lean=2, jump=1),
        Wobble(1.08, lean=2, jump=5),
        Wobble(0.98, jump=6),
        Wobble(1.08, lean=-1, jump=3),
        Wobble(0.9, lean=-1),
    ],
    0.42,
    loop=True,
)
HURT = Move(
    [
        Wobble(0.82, lean=-4, step=-2, mood=Mood.OUCH, splash=1),
        Wobble(1.15, lean=-5, step=-3, mood=Mood.OUCH, splash=2),
        Wobble(0.9, lean=3, step=-2, mood=Mood.OUCH, splash=3),
        Wobble(1.05, lean=-1, step=-1, mood=Mood.OUCH),
        Wobble(0.96, mood=Mood.BLINK),
    ],
    HURT_SECONDS,
)
SPLAT = Move(
    [
        Wobble(0.85, lean=-3, mood=Mood.OUCH),
        Wobble(1.2, lean=2, jump=2, mood=Mood.DAZED),
        Wobble(1.1, lean=-2, jump=4, mood=Mood.DAZED),
        Wobble(0.6, mood=Mood.DAZED, splash=1),
        Wobble(0.36, mood=Mood.DAZED, splash=2),
        Wobble(0.44, mood=Mood.DAZED, splash=3),
        Wobble(0.34, mood=Mood.DAZED),
    ],
    0.6,
)
