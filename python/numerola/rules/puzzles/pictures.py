"""The pictures that go with puzzles, as data for a panel or a board to draw."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from numerola.rules.puzzles.equation import Equation
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class TileShape:
    """Tiles within `width` × `height` cells from (0, 0). A row is the cells of one y."""

    width: int
    height: int
    cells: tuple[Cell, ...]
    parts: tuple[tuple[Cell, ...], ...]
    """The same cells as rectangles, each to be tinted in its own colour."""
    missing: tuple[Cell, ...] = ()
    """A corner that has been cut away, drawn dashed."""
    countable: bool = False
    """The player can tick off the tiles, and sees the tally."""
    measured: bool = False
    """The length of each side is written beside it."""

    @staticmethod
    def of(
        *parts: tuple[Cell, ...],
        missing: tuple[Cell, ...] = (),
        countable: bool = False,
        measured: bool = False,
    ) -> TileShape:
        cells = tuple(cell for part in parts for cell in part)
        width, height = (max(axis) + 1 for axis in zip(*cells, *missing, strict=True))
        return TileShape(width, height, cells, parts, missing, countable, measured)


@dataclass(frozen=True)
class DotArray:
    """Equal rows of dots."""

    rows: int
    columns: int


@dataclass(frozen=True)
class TenFrames:
    """Counters in frames of ten. A negative `change` crosses some out; a positive one adds more."""

    start: int
    change: int


@dataclass(frozen=True)
class NumberLine:
    """Jumps along a line on which only the start is numbered."""

    start: int
    jumps: tuple[int, ...]


@dataclass(frozen=True)
class PartBar:
    """A bar cut into parts, under a brace for the whole."""

    parts: tuple[int, ...]
    unknown: tuple[int, ...]
    """The places of the parts that show a question mark. With none, the whole does."""


@dataclass(frozen=True)
class RuneStones:
    """A sequence's first terms, and then the stone that is asked about."""

    terms: tuple[int, ...]
    place: int | None
    """The last stone's place, counted from 1, unless that is the question."""
    value: int | None
    """The last stone's number, unless that is the question."""


@dataclass(frozen=True)
class Scale:
    """A level scale of bags and weights, which the player handles."""

    equation: Equation


@dataclass(frozen=True)
class GuessScale:
    """A scale with a guess in each bag. It is held level until the working is done."""

    equation: Equation
    guess: int | None
    earlier: tuple[int, ...] = ()


Picture: TypeAlias = (
    TileShape | DotArray | TenFrames | NumberLine | PartBar | RuneStones | Scale | GuessScale
)
