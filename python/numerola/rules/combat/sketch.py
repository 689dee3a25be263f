"""What a rite draws on the board, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from numerola.rules.terrain import Cell
from numerola.rules.text import Message

Spot: TypeAlias = tuple[float, float]
"""A point in the board's coordinates. Whole numbers are the middles of cells."""


class Ink(Enum):
    GIVEN = auto()
    SECOND = auto()
    """Also given, but to be told apart from the first."""
    ASKED = auto()
    RIGHT = auto()
    GHOST = auto()
    """Where the player's wrong answer leads."""


@dataclass(frozen=True)
class Stroke:
    points: tuple[Spot, ...]
    ink: Ink = Ink.GIVEN
    arrow: bool = False


@dataclass(frozen=True)
class Tag:
    at: Spot
    text: Message
    ink: Ink = Ink.GIVEN


@dataclass(frozen=True)
class Gauge:
    """A bar over a cell, such as a fighter's health, with levels drawn across it."""

    at: Spot
    value: float
    full: float
    levels: tuple[tuple[float, Ink], ...] = ()


@dataclass(frozen=True)
class Sketch:
    tiles: Mapping[Cell, str] = field(default_factory=dict)
    """Markers from `assets/art/board/`."""
    strokes: tuple[Stroke, ...] = ()
    tags: tuple[Tag, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    ghosts: tuple[tuple[str, Cell, Ink], ...] = ()
    """See-through copies of units, by id."""
