"""The mansion can be finished whichever furniture gets the clues, and only through its door."""

from __future__ import annotations

from collections.abc import Container, Iterator
from math import inf
from pathlib import Path

from numerola.rules.terrain import Cell
from numerola.rules.topdown.movement import fits
from numerola.rules.topdown.plan import Fixture, FloorPlan, Spot, middle
from numerola.rules.topdown.reach import in_reach, stands
from numerola.rules.topdown.routes import follow, path_to, route_to
from numerola.services.topdown_maps import TopDownMap, read_map

_CLUES = 6


def faults(root: Path) -> Iterator[str]:
    scene = root / "scenes" / "mansion" / "map.tscn"
    return (f"{scene}: {fault}" for fault in _in_map(read_map(scene)))


def _in_map(house: TopDownMap) -> Iterator[str]:
    plan, start = house.plan, house.markers.get("Start")
    door = next((fixture for fixture in plan.fixtures if fixture.id == "Door"), None)
    holders = [fixture for fixture in plan.fixtures if fixture.searchable and fixture is not door]
    if len(holders) < _CLUES:
        yield f"{_CLUES} clues need as many searchable props, but there are {len(holders)}"
    if start is None:
        yield "there is no Marker2D named Start"
    elif not fits(plan, start):
        yield f"Start {_whereabouts(house, start.cell)} is not on open floor"
    elif door is None:
        yield "there is no prop named Door"
    else:
        # Any prop may be looked at, so any may take the reach from its neighbour.
        usable = {fixture.id for fixture in plan.fixtures}
        for fixture in (*holders, door):
            if not _can_be_used(plan, start, fixture, usable):
                place = _whereabouts(house, fixture.corner)
                yield f"{fixture.id} {place} cannot be reached from Start"
        yield from _way_out(house, start, door)


def _can_be_used(plan: FloorPlan, start: Spot, fixture: Fixture, usable: Container[str]) -> bool:
    """Walk there as the player would, and see what is then in reach."""
    places = stands(plan, fixture, usable)
    if (route := route_to(plan, start, places)) is None:
        return False
    end, left = follow(plan, start, route, inf)
    return not left and in_reach(plan, end, places[end.cell], usable) == fixture


def _way_out(house: TopDownMap, start: Spot, door: Fixture) -> Iterator[str]:
    plan, threshold = house.plan, door.corner.y + door.height
    outside = {cell for cell in plan.open if cell.y >= threshold}
    if leak := path_to(plan, start.cell, outside):
        place = _whereabouts(house, _breach(house, leak))
        yield f"the outside can be reached with the door shut, through a gap {place}"
    elif not path_to(plan.opened(door.id), start.cell, outside):
        yield "the outside cannot be reached through the open door"


def _breach(house: TopDownMap, path: list[Cell]) -> Cell:
    """Find where a path leaves the rooms for good."""
    breach = path[-1]
    for cell in reversed(path):
        if house.is_indoors(middle(cell)):
            break
        breach = cell
    return breach


def _whereabouts(house: TopDownMap, cell: Cell) -> str:
    room, at = house.room_at(middle(cell)), f"at cell ({cell.x}, {cell.y})"
    if room is None:
        return at
    return f"{'in' if house.is_indoors(middle(cell)) else 'by'} the {room} {at}"
