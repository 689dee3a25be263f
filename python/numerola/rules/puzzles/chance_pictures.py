"""The pictures of probability and statistics, as data."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TypeAlias

from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Pouch:
    gold: int
    silver: int
    copper: int = 0


class Reading(Enum):
    """What is worked out from two dice."""

    SUM = "sum"
    PRODUCT = "product"

    def of(self, cell: Cell) -> int:
        return cell.x + cell.y + 2 if self is Reading.SUM else (cell.x + 1) * (cell.y + 1)


@dataclass(frozen=True)
class DiceTable:
    """The 36 rolls of two dice. Cell (0, 0) is two ones."""

    favourable: tuple[Cell, ...]
    """They light up once the puzzle is over."""
    reading: Reading = Reading.SUM
    compact: bool = False
    """It is drawn on the sheet, to leave a battle's board in view."""


@dataclass(frozen=True)
class CoinFlips:
    """Every way in which some coins can land, a cell for each."""

    coins: int
    favourable: tuple[Cell, ...] = ()

    @property
    def outcomes(self) -> dict[Cell, tuple[bool, ...]]:
        """Whether each coin shows heads."""
        rows = 2 if self.coins == 2 else 4
        return {
            Cell(*divmod(way, rows)): tuple(not way >> n & 1 for n in reversed(range(self.coins)))
            for way in range(2**self.coins)
        }


@dataclass(frozen=True)
class BarChart:
    """The mean and the median, if given, are drawn across it once the puzzle is over."""

    values: tuple[int, ...]
    mean: Fraction | None = None
    median: Fraction | None = None
    hidden: int | None = None
    """The place of a bar whose height is the question."""


@dataclass(frozen=True)
class Spinners:
    """Wheels of equal sectors. A sector is its prize, and 0 is a blank."""

    wheels: tuple[tuple[int, ...], ...]
    numbered: bool = False
    """The prizes are written out. Otherwise a prize is a gold star."""


ChancePicture: TypeAlias = Pouch | DiceTable | CoinFlips | BarChart | Spinners
