"""The pictures that go with puzzles, as data for a panel or a board to draw."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import TypeAlias

from numerola.rules.puzzles.chance_pictures import ChancePicture
from numerola.rules.puzzles.equation import Equation
from numerola.rules.puzzles.plot import Plot
from numerola.rules.puzzles.trig_pictures import Lens, RightTriangle, TideChart
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Edge:
    """One straight side of a shape. Cell (0, 0) spans the points from (0, 0) to (1, 1)."""

    middle: tuple[float, float]
    outwards: tuple[int, int]
    length: int


@dataclass(frozen=True)
class TileShape:
    """Tiles within `width` × `height` cells from (0, 0). A row is the cells of one y."""

    width: int
    height: int
    cells: tuple[Cell, ...]
    parts: tuple[tuple[Cell, ...], ...]
    """The same cells in groups, each to be tinted in its own colour."""
    missing: tuple[Cell, ...] = ()
    """A corner that has been cut away, drawn dashed."""
    countable: bool = False
    """The player can tick off the tiles, and sees the tally."""
    measured: bool = False
    """The length of each side is written beside it."""

    @property
    def sides(self) -> tuple[Edge, ...]:
        """The straight sides of the outline."""
        cells, sides = set(self.cells), []
        for out_x, out_y in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            along_x, along_y = abs(out_y), abs(out_x)
            rim = {(x, y) for x, y in cells if Cell(x + out_x, y + out_y) not in cells}
            for x, y in sorted(rim):
                if (x - along_x, y - along_y) in rim:
                    continue
                length = next(n for n in count(1) if (x + n * along_x, y + n * along_y) not in rim)
                middle_x = x + (1 + out_x + (length - 1) * along_x) / 2
                middle_y = y + (1 + out_y + (length - 1) * along_y) / 2
                sides.append(Edge((middle_x, middle_y), (out_x, out_y), length))
        return tuple(sides)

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


@dataclass(frozen=True)
class Clocks:
    """A clock at the start of something and at its end, in minutes after midnight."""

    start: int
    end: int


@dataclass(frozen=True)
class Gauge:
    """A tube with a mark at every `step`, and a number at every multiple of `numbered`."""

    low: int
    high: int
    step: int
    numbered: int
    readings: tuple[Fraction, ...]
    """One or two, the lower first."""
    bulb: bool = False
    """It is a thermometer."""


@dataclass(frozen=True)
class Cuboid:
    length: Fraction
    width: Fraction
    height: Fraction
    unit: str


Picture: TypeAlias = (
    TileShape
    | DotArray
    | TenFrames
    | NumberLine
    | PartBar
    | RuneStones
    | Scale
    | Lens
    | RightTriangle
    | TideChart
    | GuessScale
    | ChancePicture
    | Plot
    | Clocks
    | Gauge
    | Cuboid
)
