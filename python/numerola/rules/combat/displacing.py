"""Moving fighters other than by walking: jumps, shoves, shears, swaps and flights."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from numerola.rules.combat.events import UnitJumped, UnitShoved
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.shapes import heading
from numerola.rules.combat.state import Unit
from numerola.rules.terrain import Cell


def jump(work: Resolution, unit_id: str, cell: Cell) -> None:
    work.put(replace(work.battle.unit(unit_id), cell=cell))
    work.tell(UnitJumped(unit_id, cell))


def carry(work: Resolution, unit_id: str, cell: Cell) -> None:
    """Slide a fighter to a cell, if the cell is free and the fighter can be moved."""
    unit = work.battle.unit(unit_id)
    if _movable(unit) and work.battle.is_free(cell):
        work.put(replace(unit, cell=cell))
        work.tell(UnitShoved(unit_id, cell))


def shove(work: Resolution, unit_id: str, source: Cell, tiles: int) -> None:
    """Slide a fighter away from `source`, or towards it by a negative number, until stopped."""
    cell = work.battle.unit(unit_id).cell
    for _ in range(abs(tiles)):
        onward = cell.shifted(*(heading(source, cell) if tiles > 0 else heading(cell, source)))
        if not (work.battle.is_free(onward) and work.battle.terrain.can_step(cell, onward)):
            break
        cell = onward
    carry(work, unit_id, cell)


def shear(work: Resolution, victims: Iterable[Unit], origin: Cell) -> None:
    # The foremost of a row goes first, and makes room for the next.
    for unit in sorted(victims, key=lambda unit: -unit.cell.x * (unit.cell.y - origin.y)):
        carry(work, unit.id, unit.cell.shifted(unit.cell.y - origin.y, 0))


def swap(work: Resolution, unit_id: str) -> None:
    unit = work.battle.unit(unit_id)
    friends = (f for f in work.battle.standing(unit.side) if f.id != unit_id and _movable(f))
    other = max(friends, key=lambda friend: friend.cell.distance(unit.cell), default=None)
    if other and _movable(unit):
        jump(work, unit_id, other.cell)
        jump(work, other.id, unit.cell)


def slip_away(work: Resolution) -> None:
    """End the turn of a fighter that blinks or flees."""
    battle, unit = work.battle, work.battle.active
    near = unit.cell.square(unit.kind.blinks or unit.kind.flees)
    places = [cell for cell in near if battle.is_free(cell) and not battle.burning(cell)]
    if not places or not _movable(unit):
        return
    rivals = [rival.cell for rival in battle.opponents(unit)]

    def room(cell: Cell) -> int:
        return min(map(cell.distance, rivals))

    if unit.kind.blinks:
        jump(work, unit.id, work.dice().choice(places))
    elif room(unit.cell) <= unit.kind.flees:
        carry(work, unit.id, max([unit.cell, *places], key=room))


def _movable(unit: Unit) -> bool:
    return unit.standing and unit.kind.size == 1
