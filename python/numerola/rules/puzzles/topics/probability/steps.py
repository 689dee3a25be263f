"""Steps whose answers are fractions, and the ways in which their working is written."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from numerola.rules.answers import Kind
from numerola.rules.puzzles.model import Slip, Step
from numerola.rules.text import Maths, Message, msg


def chance_step(
    prompt: Message, answer: Fraction, *slips: tuple[Fraction, Message], follows: str | None = None
) -> Step:
    return Step(prompt, Kind.PROBABILITY, str(answer), None, _revealed(answer, slips), follows)


def number_step(
    prompt: Message, answer: Fraction, *slips: tuple[Fraction, Message], follows: str | None = None
) -> Step:
    return Step(prompt, Kind.NUMBER, decimal(answer), None, _revealed(answer, slips), follows)


def decimal(value: Fraction) -> str:
    """Write a value as a decimal if three places hold it exactly, and otherwise as a fraction."""
    if 1000 % value.denominator:
        return str(value)
    return str(Decimal(value.numerator) / value.denominator)


def reduced(part: int, whole: int) -> str:
    """Write a fraction, and its lowest terms if they differ: `2/8 = 1/4`."""
    return " = ".join(dict.fromkeys((f"{part}/{whole}", str(Fraction(part, whole)))))


def joined(sign: str, values: Iterable[object]) -> str:
    return sign.join(map(str, values))


def chance_line(working: str) -> Message:
    return msg("The chance is {working}.", working=Maths(working))


def _revealed(answer: Fraction, slips: Iterable[tuple[Fraction, Message]]) -> tuple[Slip, ...]:
    named: dict[Fraction, Slip] = {}
    for value, message in slips:
        if value != answer:
            named.setdefault(value, Slip(str(value), message))
    return tuple(named.values())
