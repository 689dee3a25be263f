"""Sines, cosines and tangents of whole degrees, as exact or rounded notation in ASCII."""

from __future__ import annotations

import math
from enum import StrEnum
from fractions import Fraction

FULL_TURN = 360
SPECIAL_ANGLES = tuple(a for a in range(FULL_TURN) if a % 30 == 0 or a % 45 == 0)

_SINES = {0: "0", 30: "1/2", 45: "sqrt(2)/2", 60: "sqrt(3)/2", 90: "1"}
_TANGENTS = {0: "0", 30: "sqrt(3)/3", 45: "1", 60: "sqrt(3)"}


class Ratio(StrEnum):
    SIN = "sin"
    COS = "cos"
    TAN = "tan"

    def of(self, degrees: float) -> float:
        function = {"sin": math.sin, "cos": math.cos, "tan": math.tan}[self]
        return function(math.radians(degrees))

    def exists_at(self, degrees: int) -> bool:
        return self is not Ratio.TAN or degrees % 180 != 90

    @property
    def rival(self) -> Ratio:
        """The ratio that it is most often mistaken for."""
        return Ratio.COS if self is Ratio.SIN else Ratio.SIN


def reference_angle(degrees: int) -> int:
    """Give the angle between the beam and the level axis, from 0° to 90°."""
    return min(degrees % 180, -degrees % 180)


def is_special(degrees: int) -> bool:
    return degrees % FULL_TURN in SPECIAL_ANGLES


def exact(ratio: Ratio, degrees: int) -> str:
    """State the value at a special angle at which the ratio exists."""
    acute = reference_angle(degrees)
    table = _TANGENTS if ratio is Ratio.TAN else _SINES
    size = table[90 - acute if ratio is Ratio.COS else acute]
    return negated(size) if ratio.of(degrees) < 0 else size


def rounded(ratio: Ratio, degrees: int) -> Fraction:
    """Give the value to two decimals, as the Trig Lens shows it."""
    return Fraction(round(100 * ratio.of(degrees)), 100)


def negated(value: str) -> str:
    return value if value == "0" else value[1:] if value.startswith("-") else f"-{value}"


def decimal(value: Fraction | float) -> str:
    """Write a number with up to three decimals."""
    return f"{round(float(value), 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def times_pi(share: Fraction) -> str:
    top = {0: "0", 1: "pi", -1: "-pi"}.get(share.numerator, f"{share.numerator}*pi")
    return top if share.denominator == 1 else f"{top}/{share.denominator}"


def in_radians(degrees: int) -> str:
    return times_pi(Fraction(degrees, 180))


def direction(east: float, north: float) -> float:
    """Measure anticlockwise from east, from 0° up to 360°."""
    return math.degrees(math.atan2(north, east)) % FULL_TURN
