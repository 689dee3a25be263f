"""How a roll becomes lost hit points. Previews and real blows share this arithmetic."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple

FIRE_DAMAGE = 3
FOCUS_POWER = Fraction(5, 2)
SHAKEN_FOCUS_POWER = Fraction(9, 5)

_BONUS_A_LEVEL = Fraction(1, 4)
_MOST_LEVELS = 2
_FROM_BELOW = Fraction(17, 20)


@dataclass(frozen=True)
class Force:
    """What a Focus adds to a skill, or what fading takes from it."""

    power: Fraction = Fraction(1)
    extra_hits: int = 0
    pierces: bool = False


class Harm(NamedTuple):
    dealt: int
    blocked: int


def height_factor(levels_above: int) -> Fraction:
    if levels_above < 0:
        return _FROM_BELOW
    return 1 + _BONUS_A_LEVEL * min(levels_above, _MOST_LEVELS)


def harm(roll: int, levels_above: int, armour: int, force: Force) -> Harm:
    """Scale a roll by Focus and height, round a half up as at school, then take off armour."""
    raw = _rounded(roll * force.power * height_factor(levels_above))
    blocked = 0 if force.pierces else min(armour, raw)
    return Harm(raw - blocked, blocked)


def healing(amount: int, force: Force) -> int:
    return _rounded(amount * force.power)


def _rounded(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
