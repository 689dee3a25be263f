"""The right answer, as a puzzle states it in ASCII: its value, and how the game prints it."""

from __future__ import annotations

from functools import lru_cache

from numerola.rules.answers.exact import Exact
from numerola.rules.answers.expressions import value_of
from numerola.rules.answers.parser import Habits, parse
from numerola.rules.answers.verdicts import Kind, UnreadableError
from numerola.rules.notation import print_quantity


@lru_cache(maxsize=64)
def expected_parts(expected: str, kind: Kind) -> tuple[Exact, ...]:
    """Work out `expected`, which may be a whole calculation. Raises `ValueError` if it is bad."""
    source = " ".join(expected.split())
    if kind.has_parts != ("," in source) or (kind.has_parts and source[0] + source[-1] != "()"):
        raise ValueError(f"{expected!r} does not suit the kind {kind}")
    parts = source[1:-1].split(",") if kind.has_parts else [source]
    try:
        values = tuple(value_of(parse(part.strip(), Habits())) for part in parts)
    except (UnreadableError, ArithmeticError):
        raise ValueError(f"{expected!r} is not an exact value such as 3/8 or sqrt(3)/2") from None
    if kind is Kind.DIRECTION and not any(values):
        raise ValueError(f"{expected!r} has no direction")
    return values


def show(expected: str, kind: Kind, lang: str, unit: str | None = None) -> str:
    """Print an answer as the game does. Typed back, it is judged right."""
    if kind is Kind.PROBABILITY:
        unit = None
    elif kind is Kind.ANGLE_DEG:
        unit = unit or kind.own_unit
    return print_quantity(expected, unit, lang)
