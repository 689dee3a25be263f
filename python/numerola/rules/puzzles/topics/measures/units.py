"""Metric units, and amounts written in them."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from numerola.rules.text import Maths, Message, msg

_SPELLED_BY_LANGUAGE = {"l": msg("{number}\u00a0L"), "ml": msg("{number}\u00a0mL")}


def decimal(number: int | Fraction) -> str:
    """Write a number of a few decimal places in ASCII."""
    return f"{float(number):g}"


def amount(number: int | Fraction, unit: str) -> Maths | Message:
    if spelling := _SPELLED_BY_LANGUAGE.get(unit):
        return Message(spelling.id, (("number", Maths(decimal(number))),))
    return Maths(f"{decimal(number)}\u00a0{unit}")


@dataclass(frozen=True)
class Exchange:
    """One `large` unit is `rate` of the `small` one."""

    large: str
    small: str
    rate: int

    @property
    def reminder(self) -> Message:
        large, small = amount(1, self.large), amount(self.rate, self.small)
        return msg("Remember that {large} is {small}.", large=large, small=small)

    def to_small(self, large: int | Fraction) -> Message:
        return _same(amount(large, self.large), amount(large * self.rate, self.small))

    def to_large(self, small: int | Fraction) -> Message:
        return _same(amount(small, self.small), amount(Fraction(small, self.rate), self.large))


def _same(given: Maths | Message, changed: Maths | Message) -> Message:
    return msg("Change the unit: {given} = {changed}.", given=given, changed=changed)


CM_MM = Exchange("cm", "mm", 10)
M_CM = Exchange("m", "cm", 100)
KM_M = Exchange("km", "m", 1000)
KG_G = Exchange("kg", "g", 1000)
L_ML = Exchange("l", "ml", 1000)
