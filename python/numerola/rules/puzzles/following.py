"""A plot and a formula as the player's answers so far leave them. Neither tells what is asked."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from numerola.rules.formulas import Blank, Formula, Grid, Row
from numerola.rules.puzzles.attempt import Attempt
from numerola.rules.puzzles.plot import Arrow
from numerola.rules.text import Maths

Point: TypeAlias = tuple[float, float]

_LARGEST_DRAWN = 999


@dataclass(frozen=True)
class Sighting:
    """What can be seen of an arrow."""

    tip: Point | None = None
    x_only: float | None = None
    """The player has given x, and y is still to come."""
    ghost: Point | None = None
    """Where the player's wrong answer led, once the true tip is shown."""


def sighting(arrow: Arrow, attempt: Attempt) -> Sighting:
    true, own = (arrow.tip[0], arrow.tip[1]), own_numbers(attempt, arrow.asked_in)
    given = (own[0], own[1]) if len(own) == len(true) else None
    if attempt.finished:
        if all(attempt.marks[step].right for step in arrow.asked_in):
            return Sighting(given or true)
        return Sighting(true, ghost=given)
    if not arrow.since <= len(attempt.marks) <= arrow.until:
        return Sighting()
    if not arrow.asked_in:
        return Sighting(true)
    half_way = own and len(attempt.marks) == arrow.asked_in[-1]
    return Sighting(given, x_only=own[0] if half_way else None)


def own_numbers(attempt: Attempt, steps: tuple[int, ...]) -> tuple[float, ...]:
    """List what the player gave in those of the steps that are settled, if it can be drawn."""
    numbers = (n for step in steps for n in _numbers(attempt, step))
    return tuple(float(n) for n in numbers if abs(n) <= _LARGEST_DRAWN)


def formula_of(attempt: Attempt) -> Formula | None:
    """Give the formula to show now, with its blanks filled in."""
    formula = (attempt.step and attempt.step.formula) or attempt.posed.formula
    return formula and _filled(formula, attempt)


def _filled(formula: Formula, attempt: Attempt) -> Formula:
    match formula:
        case Row(parts):
            return Row(tuple(_filled(part, attempt) for part in parts))
        case Grid(rows):
            return Grid(tuple(tuple(_filled(cell, attempt) for cell in line) for line in rows))
        case Blank():
            entry = _entry(formula, attempt)
            if entry is None:
                return replace(formula, in_hand=formula.step == len(attempt.marks))
            return Maths(f"({entry})" if formula.bracketed and entry.startswith("-") else entry)
        case _:
            return formula


def _entry(blank: Blank, attempt: Attempt) -> str | None:
    """Give the player's own number, if it fits, and in the end the true one."""
    if attempt.finished and not attempt.marks[blank.step].right:
        return attempt.posed.steps[blank.step].expected.strip("()").split(", ")[blank.part]
    own = _numbers(attempt, blank.step)
    if own and max(map(abs, own[blank.part].as_integer_ratio())) <= _LARGEST_DRAWN:
        return str(own[blank.part])
    return None


def _numbers(attempt: Attempt, step: int) -> tuple[Fraction, ...]:
    if step >= len(attempt.marks):
        return ()
    mark = attempt.marks[step]
    return mark.parts if mark.value is None else (mark.value,)
