"""The pictures that go with puzzles, as data for a panel or a board to draw."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class TileShape:
    """Tiles within `width` × `height` cells from (0, 0). A row is the cells of one y."""

    width: int
    height: int
    cells: tuple[Cell, ...]
    parts: tuple[tuple[Cell, ...], ...]
    """The same cells as rectangles, each to be tinted in its own colour."""

    @staticmethod
    def of(*parts: tuple[Cell, ...]) -> TileShape:
        cells = tuple(cell for part in parts for cell in part)
        width, height = max(cell.x for cell in cells) + 1, max(cell.y for cell in cells) + 1
        return TileShape(width, height, cells, parts)


@dataclass(frozen=True)
class DotArray:
    """Equal rows of dots."""

    rows: int
    columns: int


Picture: TypeAlias = TileShape | DotArray
