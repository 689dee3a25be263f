"""The plot of vectors that goes with linear algebra's puzzles, as data."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.formulas import Tint
from numerola.rules.matrices import Matrix, Vector
from numerola.rules.text import Message

AT_THE_END = 99
"""More steps than any puzzle has. A finished puzzle shows everything."""


@dataclass(frozen=True)
class Arrow:
    name: Message | None
    tip: Vector
    tint: Tint
    asked_in: tuple[int, ...] = ()
    """The step that asks for the tip, or the two that ask for its x and its y."""
    since: int = 0
    until: int = AT_THE_END
    """It is drawn while the number of settled steps is from `since` to `until`."""
    tail: Vector = (0, 0)
    landmark: bool = False
    """It is a place, drawn as a flag."""


@dataclass(frozen=True)
class Patch:
    """The parallelogram that the unit square becomes, by the arrows along its sides."""

    first: Arrow
    second: Arrow
    name: Message | None = None


@dataclass(frozen=True)
class Plot:
    arrows: tuple[Arrow, ...] = ()
    patches: tuple[Patch, ...] = ()
    lines: tuple[Vector, ...] = ()
    """Directions that the matrix keeps, drawn once the puzzle is over."""
    matrix: Matrix | None = None
    """The matrix in which the player's own guess is tried."""
