"""A formula as a tree of plain data, which `typesetting` lays out as a textbook would."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from numerola.rules.text import Maths, Message


class Tint(Enum):
    """A term's colour. Each also has a line or frame of its own, for the colour-blind."""

    BLUE = "blue"
    GREEN = "green"
    VIOLET = "violet"
    RED = "red"


@dataclass(frozen=True)
class Row:
    """Parts side by side. Signs bring their own spaces, as in ` + `."""

    parts: tuple[Formula, ...]


@dataclass(frozen=True)
class Over:
    """A stacked fraction."""

    numerator: Formula
    denominator: Formula


@dataclass(frozen=True)
class Root:
    radicand: Formula


@dataclass(frozen=True)
class Power:
    base: Formula
    exponent: Formula


@dataclass(frozen=True)
class Term:
    """A coloured part that explains itself when the player points at it."""

    body: Formula
    tint: Tint
    meaning: Message


@dataclass(frozen=True)
class Grid:
    """A matrix in square brackets. With one cell in each row, it is a column vector."""

    rows: tuple[tuple[Formula, ...], ...]


@dataclass(frozen=True)
class Blank:
    """The place of the player's answer to a step, counted from 0, or of a component of it."""

    step: int
    part: int = 0
    bracketed: bool = False
    """It follows a sign, so a negative answer needs brackets."""
    in_hand: bool = False
    """Its step is being asked."""


Formula: TypeAlias = Maths | Message | Row | Over | Root | Power | Term | Grid | Blank
"""The leaves are `Maths` for notation and `Message` for words."""


def row(*parts: Formula | str | int) -> Row:
    """Put parts side by side. A string is notation in ASCII."""
    return Row(tuple(map(_formula, parts)))


def grid(*rows: Iterable[Formula | str | int]) -> Grid:
    return Grid(tuple(tuple(map(_formula, cells)) for cells in rows))


def term(body: Formula | str | int, tint: Tint, meaning: Message) -> Term:
    return Term(_formula(body), tint, meaning)


def _formula(part: Formula | str | int) -> Formula:
    return Maths(str(part)) if isinstance(part, str | int) else part
