"""The one place where cells become pixels and pixels become cells.

It matches a Godot TileSet with the isometric shape and the diamond-down layout.
"""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from numerola.rules.terrain import Cell, Terrain

TILE_WIDTH = 32
TILE_HEIGHT = 16
LEVEL_HEIGHT = 8
HIGHEST_LEVEL = 8


class Point(NamedTuple):
    """A position in the world's pixels."""

    x: float
    y: float


def centre(cell: Cell, height: int = 0) -> Point:
    """Locate the middle of a cell's top when it is `height` levels above the ground plane."""
    return Point(
        (cell.x - cell.y + 1) * TILE_WIDTH / 2,
        (cell.x + cell.y + 1) * TILE_HEIGHT / 2 - height * LEVEL_HEIGHT,
    )


def cell_at(point: Point, height: int = 0) -> Cell:
    """Find the cell whose top would cover `point` if it were `height` levels up."""
    across = point.x / TILE_WIDTH - 0.5
    down = (point.y + height * LEVEL_HEIGHT) / TILE_HEIGHT
    return Cell(floor(down + across), floor(down - across))


def pick(terrain: Terrain, point: Point) -> Cell | None:
    """Find the cell that is seen at `point`. A cliff's face belongs to the cell above it."""
    # Slide down the line of sight, a pixel at a time, until it enters a column of ground.
    for lift in range(min(terrain.highest, HIGHEST_LEVEL) * LEVEL_HEIGHT, -1, -1):
        cell = cell_at(Point(point.x, point.y + lift))
        tile = terrain.tiles.get(cell)
        if tile is not None and tile.height * LEVEL_HEIGHT >= lift:
            return cell
    return None


def pick_block(terrain: Terrain, middle: Point, side: int) -> Cell | None:
    """Find the first cell of the square of tiles whose middle is seen at a point."""
    return pick(terrain, Point(middle.x, middle.y - block_drop(side)))


def overlapping_on_screen(cell: Cell) -> tuple[Cell, Cell]:
    """Name the cells straight behind and in front of one. Figures on them overlap its own."""
    return cell.shifted(-1, -1), cell.shifted(1, 1)


def block_drop(side: int) -> int:
    """Say how many pixels below its first cell's centre the middle of a square of tiles is."""
    return (side - 1) * TILE_HEIGHT // 2
