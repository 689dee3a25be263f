"""The ground: square cells, each with a height, that can be walked on or seen across, or not."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple


class Cell(NamedTuple):
    """A place on the grid. On the screen, x runs down to the right and y down to the left."""

    x: int
    y: int

    def shifted(self, dx: int, dy: int) -> Cell:
        return Cell(self.x + dx, self.y + dy)

    def distance(self, other: Cell) -> int:
        """Count the steps to `other` on open ground, where a diagonal is one step."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def square(self, radius: int) -> tuple[Cell, ...]:
        """List the cells within `radius` steps, this one included."""
        x, y = self
        across = range(x - radius, x + radius + 1)
        return tuple([Cell(at, row) for row in range(y - radius, y + radius + 1) for at in across])

    def block(self, side: int) -> tuple[Cell, ...]:
        """List the cells of the square whose smallest x and y are here."""
        if side == 1:
            return (self,)
        return tuple(self.shifted(dx, dy) for dy in range(side) for dx in range(side))

    def nearest_in_block(self, side: int, other: Cell) -> Cell:
        if side == 1:
            return self
        x, y = self
        return Cell(min(max(other.x, x), x + side - 1), min(max(other.y, y), y + side - 1))


DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


@dataclass(frozen=True)
class Tile:
    """The top of one cell, together with whatever scenery stands on it."""

    height: int = 0
    walkable: bool = True
    blocks_sight: bool = False


@dataclass(frozen=True)
class Terrain:
    """Every painted cell of a map or an arena."""

    tiles: Mapping[Cell, Tile]

    def height(self, cell: Cell) -> int:
        tile = self.tiles.get(cell)
        return tile.height if tile else 0

    @cached_property
    def highest(self) -> int:
        return max((tile.height for tile in self.tiles.values()), default=0)

    def walkable(self, cell: Cell) -> bool:
        tile = self.tiles.get(cell)
        return tile is not None and tile.walkable

    def within(self, corner: Cell, width: int, depth: int) -> Terrain:
        """Cut out the rectangle whose smallest x and y are at `corner`."""
        cells = (corner.shifted(dx, dy) for dy in range(depth) for dx in range(width))
        return Terrain({cell: self.tiles[cell] for cell in cells if cell in self.tiles})

    def for_size(self, side: int) -> Terrain:
        """Give the ground as a fighter of `side` × `side` tiles finds it, by its first cell."""
        if side > 1 and side not in self._known_sizes:
            self._known_sizes[side] = Terrain(
                {
                    cell: replace(tile, walkable=self._level_and_open(cell.block(side)))
                    for cell, tile in self.tiles.items()
                }
            )
        return self._known_sizes.get(side, self)

    def can_step(self, start: Cell, end: Cell) -> bool:
        """Tell whether one step joins two neighbours: one level at most, and no corner cut."""
        goal, level = self.tiles.get(end), self.height(start)
        if not (goal and goal.walkable and abs(goal.height - level) <= 1):
            return False
        if start.x == end.x or start.y == end.y:
            return True
        for corner in (Cell(start.x, end.y), Cell(end.x, start.y)):
            tile = self.tiles.get(corner)
            if not (tile and tile.walkable):
                return False
            if abs(tile.height - level) > 1 or abs(tile.height - goal.height) > 1:
                return False
        return True

    def steps(self, start: Cell) -> tuple[tuple[Cell, int], ...]:
        """List each neighbour that a walker can step to, and its cost: going up costs one more."""
        if start not in self._known_steps:
            (x, y), level, shared = start, self.height(start), self._shared_steps
            steps = [
                (end, 2 if self.tiles[end].height > level else 1)
                for dx, dy in DIRECTIONS
                if self.can_step(start, end := Cell(x + dx, y + dy))
            ]
            self._known_steps[start] = tuple(map(shared.setdefault, steps, steps))
        return self._known_steps[start]

    def _level_and_open(self, cells: tuple[Cell, ...]) -> bool:
        return all(map(self.walkable, cells)) and len(set(map(self.height, cells))) == 1

    @cached_property
    def known_sights(self) -> dict[tuple[Cell, Cell], bool]:
        """The lines of sight that `sight.py` has worked out so far."""
        return {}

    @cached_property
    def known_routes(self) -> dict[object, Any]:
        """The latest searches of `routes.py`."""
        return {}

    @cached_property
    def _known_sizes(self) -> dict[int, Terrain]:
        return {}

    @cached_property
    def _shared_steps(self) -> dict[tuple[Cell, int], tuple[Cell, int]]:
        # One copy serves a cell's eight neighbours, or a large map would keep the collector busy.
        return {}

    @cached_property
    def _known_steps(self) -> dict[Cell, tuple[tuple[Cell, int], ...]]:
        # The ground never changes, and planning a turn asks about each cell many times.
        return {}
