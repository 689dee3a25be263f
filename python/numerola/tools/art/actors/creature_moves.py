"""The moves that creatures of clay share. Each creature shows effort and stride in its own way."""

from __future__ import annotations

from dataclasses import replace
from math import sin, tau

from numerola.tools.art.actors.acting import ATTACK_SECONDS, CAST_SECONDS, HURT_SECONDS, Move
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble


def idle(seconds: float, swell: float, effort: float = 0) -> Move[Wobble]:
    """Breathe twice and blink once."""
    waves = [round(sin(beat * tau / 6), 2) for beat in range(12)]
    poses = [Wobble(1 + swell * wave, effort=effort * wave) for wave in waves]
    poses[-2] = replace(poses[-2], mood=Mood.BLINK)
    return Move(poses, seconds, loop=True)


def march(seconds: float, lean: int = 1) -> Move[Wobble]:
    strides = (0, 1, 0.7, 0, -1, -0.7)
    poses = [Wobble(lean=lean, jump=int(abs(each) == 1), stride=each) for each in strides]
    return Move(poses, seconds, loop=True)


def strike(lunge: int, squash: float) -> Move[Wobble]:
    """Wind up to an effort of -1, and land the blow at 1."""
    efforts = (-0.4, -0.8, -1, 0.3, 1, 0.9, 0.5, 0.1)
    poses = [
        Wobble(
            1 - squash * abs(effort),
            lean=round(effort * 3),
            step=round(lunge * max(effort, effort / 2)),
            mood=Mood.FIERCE,
            effort=effort,
        )
        for effort in efforts
    ]
    return Move(poses, ATTACK_SECONDS)


CAST = Move(
    [
        Wobble(1 + 0.04 * lift, mood=Mood.HAPPY, effort=-lift, flash=flash)
        for lift, flash in ((0.3, 0), (0.7, 1), (1, 2), (1, 3), (1, 3), (0.8, 2), (0.3, 1))
    ],
    CAST_SECONDS,
)
FLINCH = Move(
    [
        Wobble(0.94, lean=-2, step=-2, mood=Mood.OUCH, effort=-0.2),
        Wobble(1.03, lean=-3, step=-3, mood=Mood.OUCH, effort=-0.3),
        Wobble(0.97, lean=1, step=-2, mood=Mood.OUCH),
        Wobble(step=-1, mood=Mood.OUCH),
        Wobble(mood=Mood.BLINK),
    ],
    HURT_SECONDS,
)
KEEL_OVER = Move(
    [
        Wobble(0.85, mood=Mood.OUCH),
        Wobble(jump=4, roll=40, mood=Mood.OUCH),
        Wobble(jump=5, roll=100, mood=Mood.DAZED),
        Wobble(jump=3, roll=150, mood=Mood.DAZED, stride=1),
        Wobble(0.68, roll=175, mood=Mood.DAZED, stride=-1),
        Wobble(0.85, jump=1, roll=160, mood=Mood.DAZED, stride=1),
        Wobble(0.75, roll=168, mood=Mood.DAZED),
    ],
    0.6,
)
