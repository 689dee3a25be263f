"""How a roll becomes lost hit points. Previews and real blows share this arithmetic."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple

FIRE_DAMAGE = 3
FOCUS_POWER = Fraction(5, 2)
SHAKEN_FOCUS_POWER = Fraction(9, 5)
MARK_FACTOR = Fraction(3, 2)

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


def tide_factor(round_number: int) -> Fraction:
    """Give 1 + sin(round × 90°) / 2."""
    return 1 + Fraction((0, 1, 0, -1)[round_number % 4], 2)


def harm(roll: int, levels_above: int, armour: int, force: Force, extra: int = 0) -> Harm:
    """Scale a roll by Focus and height, round a half up as at school, then take off armour."""
    raw = max(0, _rounded(roll * force.power * height_factor(levels_above)) + extra)
    blocked = 0 if force.pierces else min(armour, raw)
    return Harm(raw - blocked, blocked)


def scaled(amount: int, force: Force) -> int:
    return _rounded(amount * force.power)


def _rounded(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
