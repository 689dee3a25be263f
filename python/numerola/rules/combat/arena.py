"""The ground and the line-up of a battle, worked out from what a designer placed in a scene."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from numerola.rules.combat.kinds import Fighter
from numerola.rules.combat.state import Side, Unit
from numerola.rules.isometry import Point, pick, pick_block
from numerola.rules.terrain import Cell, Terrain


class ArenaError(ValueError):
    """An encounter is laid out so that it cannot be fought."""


@dataclass(frozen=True)
class Arena:
    terrain: Terrain
    hero_cells: tuple[Cell, ...]
    foes: tuple[Unit, ...]

    def line_up(self, party: Sequence[Fighter]) -> list[Unit]:
        """Stand the heroes opposite the foes."""
        if len(party) > len(self.hero_cells):
            raise ArenaError(f"{len(party)} heroes have only {len(self.hero_cells)} places")
        heroes = (
            Unit.fresh(hero.id, hero, Side.HEROES, cell)
            for hero, cell in zip(party, self.hero_cells, strict=False)
        )
        return [*heroes, *self.foes]


def lay_out(
    land: Terrain,
    outline: Iterable[Point],
    hero_places: Iterable[tuple[str, Point]],
    foes: Iterable[tuple[str, Fighter, Point]],
) -> Arena:
    """Cut out the rectangle that holds the outline's corners. The names become the foes' ids."""
    corners = [cell for point in outline if (cell := pick(land, point))]
    if not corners:
        raise ArenaError("the outline is not on the map")
    xs, ys = zip(*corners, strict=True)
    terrain = land.within(Cell(min(xs), min(ys)), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    taken: dict[Cell, str] = {}

    def claim(name: str, point: Point, size: int = 1) -> Cell:
        cell = pick_block(land, point, size)
        if cell is None or not terrain.for_size(size).walkable(cell):
            raise ArenaError(f"{name} does not stand on open ground inside the outline")
        for filled in cell.block(size):
            if taken.setdefault(filled, name) != name:
                raise ArenaError(f"{name} and {taken[filled]} stand on the same tile")
        return cell

    hero_cells = tuple(claim(name, point) for name, point in hero_places)
    units = tuple(
        Unit.fresh(name, kind, Side.FOES, claim(name, point, kind.size))
        for name, kind, point in foes
    )
    if not units:
        raise ArenaError("there is no enemy")
    return Arena(terrain, hero_cells, units)
