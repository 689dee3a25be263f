"""An area puzzle, laid on the board round its target."""

from __future__ import annotations

from random import Random

from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import TileShape, area_within
from numerola.rules.terrain import Cell

_SMALLEST_SIDE = 3


def area_riddle(battle: Battle, charge: Charge, target: Unit, generator: Random) -> Riddle:
    """Generate an area, and lay it over the target where it is easy to count and catches most."""
    tiles = battle.terrain.tiles
    width = max(_SMALLEST_SIDE, len({cell.x for cell in tiles}))
    depth = max(_SMALLEST_SIDE, len({cell.y for cell in tiles}))
    puzzle = area_within(charge.focus.level, generator, width, depth, battle.asked)
    shape = puzzle.picture
    assert isinstance(shape, TileShape)
    foes = {foe.cell for foe in battle.standing(target.side)}

    def laid(anchor: Cell) -> tuple[Cell, ...]:
        dx, dy = target.cell.x - anchor.x, target.cell.y - anchor.y
        return tuple(cell.shifted(dx, dy) for cell in shape.cells)

    def rank(area: tuple[Cell, ...]) -> tuple[int, ...]:
        return (
            sum(cell not in tiles for cell in area),
            -len(foes.intersection(area)),
            sum(not battle.terrain.walkable(cell) for cell in area),
            len({battle.terrain.height(cell) for cell in area}),
            sum(cell.distance(target.cell) for cell in area),
        )

    return Riddle(charge.skill, (puzzle,), target.id, min(map(laid, shape.cells), key=rank))


def spill(battle: Battle, area: tuple[Cell, ...], count: int) -> list[Cell]:
    """List the cells outside `area` that an answer `count` too large would cover, nearest first."""
    outside = (cell for cell in battle.terrain.tiles if cell not in area)
    ranked = sorted(outside, key=lambda cell: (min(map(cell.distance, area)), -cell.y, cell.x))
    return ranked[: max(0, count)]
