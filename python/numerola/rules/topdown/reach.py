"""Which fixture a walker can touch, and where to stand to touch a given one."""

from __future__ import annotations

from collections.abc import Container
from math import dist, hypot

from numerola.rules.terrain import Cell
from numerola.rules.topdown.movement import Facing
from numerola.rules.topdown.plan import Fixture, FloorPlan, Spot, middle

REACH = 0.95
"""From the body's middle to a footprint's edge. It is less than a wall is thick."""


def in_reach(plan: FloorPlan, at: Spot, facing: Facing, usable: Container[str]) -> Fixture | None:
    """Of the usable fixtures within reach, choose the one most squarely faced, then the nearest."""

    def awkwardness(fixture: Fixture) -> tuple[float, float]:
        way = at.to(fixture.nearest(at))
        distance = hypot(*way)
        return -facing.along(way) / distance if distance else 0, distance

    near = [it for it in plan.beside(at.cell) if it.id in usable and _touches(plan, at, it)]
    return min(near, key=awkwardness, default=None)


def stands(plan: FloorPlan, fixture: Fixture, usable: Container[str]) -> dict[Cell, Facing]:
    """Find the cells from whose middle a fixture is the one in reach, and which way to face."""
    found = {}
    for cell in {near for own in fixture.cells for near in own.square(1)} & plan.open:
        at = middle(cell)
        way = at.to(fixture.nearest(at))
        for facing in Facing:
            towards = facing.along(way) > 0 or not any(way)
            if towards and in_reach(plan, at, facing, usable) == fixture:
                found[cell] = facing
    return found


def _touches(plan: FloorPlan, at: Spot, fixture: Fixture) -> bool:
    if dist(at, fixture.nearest(at)) > REACH:
        return False
    # Nothing is reached through the crack between two walls that meet at a corner.
    here = at.cell
    there = min(fixture.cells, key=lambda cell: dist(cell, here))
    between = {Cell(here.x, there.y), Cell(there.x, here.y)}
    return here in between or not between <= plan.opaque
