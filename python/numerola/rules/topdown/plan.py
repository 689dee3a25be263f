"""A top-down map as the rules know it: floor, walls, and the fixtures that stand there."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import floor
from typing import NamedTuple

from numerola.rules.terrain import Cell


class Spot(NamedTuple):
    """A point or a displacement. Cell (0, 0) spans from (0, 0) to (1, 1), and y runs down."""

    x: float
    y: float

    @property
    def cell(self) -> Cell:
        return Cell(floor(self.x), floor(self.y))

    def to(self, other: Spot) -> Spot:
        return Spot(other.x - self.x, other.y - self.y)


def middle(cell: Cell) -> Spot:
    return Spot(cell.x + 0.5, cell.y + 0.5)


@dataclass(frozen=True)
class Fixture:
    """What a prop takes up. Its id is its node's path in the map."""

    id: str
    corner: Cell
    """The top-left cell."""
    width: int = 1
    height: int = 1
    kind: str = ""
    solid: bool = True
    searchable: bool = False
    blocks_sight: bool = False

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(
            self.corner.shifted(dx, dy) for dy in range(self.height) for dx in range(self.width)
        )

    def nearest(self, to: Spot) -> Spot:
        """Find the point of the footprint that is closest to another."""
        left, top = self.corner
        return Spot(min(max(to.x, left), left + self.width), min(max(to.y, top), top + self.height))


@dataclass(frozen=True)
class FloorPlan:
    floor: frozenset[Cell]
    """Ground with no solid tile on it."""
    walls: frozenset[Cell]
    """Tiles that block sight."""
    fixtures: tuple[Fixture, ...] = ()

    @cached_property
    def open(self) -> frozenset[Cell]:
        """The cells that can be walked on."""
        return self.floor.difference(*(each.cells for each in self.fixtures if each.solid))

    @cached_property
    def opaque(self) -> frozenset[Cell]:
        return self.walls.union(*(each.cells for each in self.fixtures if each.blocks_sight))

    def fixture(self, fixture_id: str) -> Fixture:
        if fixture_id not in self._by_id:
            raise KeyError(f"there is no prop {fixture_id}")
        return self._by_id[fixture_id]

    def beside(self, cell: Cell) -> list[Fixture]:
        """List the fixtures that are on a cell or touch it, if only by a corner."""
        return self._neighbours.get(cell, [])

    def opened(self, fixture_id: str) -> FloorPlan:
        """Let a fixture, such as a door, be walked and seen through."""
        shut = self.fixture(fixture_id)
        ajar = replace(shut, solid=False, blocks_sight=False)
        return replace(self, fixtures=tuple(ajar if it is shut else it for it in self.fixtures))

    @cached_property
    def _by_id(self) -> dict[str, Fixture]:
        return {fixture.id: fixture for fixture in reversed(self.fixtures)}

    @cached_property
    def _neighbours(self) -> dict[Cell, list[Fixture]]:
        neighbours: dict[Cell, list[Fixture]] = {}
        for fixture in self.fixtures:
            for cell in {near for own in fixture.cells for near in own.square(1)}:
                neighbours.setdefault(cell, []).append(fixture)
        return neighbours
