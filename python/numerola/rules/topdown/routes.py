"""Finds the way to a place, as a few straight legs, and follows it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, dist, hypot, inf

from numerola.rules.terrain import DIRECTIONS, Cell
from numerola.rules.topdown.movement import HALF_BODY, fits, move
from numerola.rules.topdown.plan import FloorPlan, Spot, middle

Route = tuple[Spot, ...]

_ELBOW_ROOM = 0.15
_ARRIVED = 1e-4


def path_to(plan: FloorPlan, start: Cell, goals: Collection[Cell]) -> list[Cell] | None:
    """List the cells from the start to the nearest goal, if any can be reached."""
    if not goals:
        return None
    came_from, last = _search(plan, start, goals)
    return None if last is None else _traced(came_from, last)


def route_to(plan: FloorPlan, at: Spot, goals: Collection[Cell]) -> Route | None:
    """Find the way to the middle of the nearest goal, if any can be reached."""
    path = path_to(plan, at.cell, goals)
    return None if path is None else _straightened(plan, at, path)


def route_towards(plan: FloorPlan, at: Spot, goal: Spot) -> Route:
    """Find the way to a place, or else as close to it as one can get."""
    came_from, last = _search(plan, at.cell, [goal.cell])
    if last is None:
        last = min(came_from, key=lambda cell: dist(middle(cell), goal))
    return _straightened(plan, at, _traced(came_from, last))


def bearing(plan: FloorPlan, at: Spot, goals: Collection[Cell]) -> Spot | None:
    """Say which way to set off for the nearest goal, unless one is there or cannot get there."""
    route = None if at.cell in goals else route_to(plan, at, goals)
    return next((at.to(point) for point in route or () if point.cell != at.cell), None)


def follow(plan: FloorPlan, at: Spot, route: Route, distance: float) -> tuple[Spot, Route]:
    """Walk some way along a route. Return the new place and what is left of the route."""
    while route and distance > 0:
        leg = dist(at, route[0])
        share = min(1, distance / leg) if leg else 0
        way = at.to(route[0])
        at = move(plan, at, Spot(way.x * share, way.y * share))
        if dist(at, route[0]) > _ARRIVED:
            break
        route, distance = route[1:], distance - leg
    return at, route


def _steps(plan: FloorPlan, cell: Cell) -> Iterator[tuple[Cell, float]]:
    (x, y), cells = cell, plan.open
    for dx, dy in DIRECTIONS:
        if (x + dx, y + dy) in cells and (x + dx, y) in cells and (x, y + dy) in cells:
            yield Cell(x + dx, y + dy), hypot(dx, dy)


def _search(
    plan: FloorPlan, start: Cell, goals: Collection[Cell]
) -> tuple[dict[Cell, Cell | None], Cell | None]:
    """Run A*. Return the cell before each that was visited, and the goal that was found."""
    came_from: dict[Cell, Cell | None] = {start: None}
    costs, queue = {start: 0.0}, [(0.0, start)]
    xs, ys = zip(*goals, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    while queue:
        _, cell = heappop(queue)
        if cell in goals:
            return came_from, cell
        for near, length in _steps(plan, cell):
            if (cost := costs[cell] + length) < costs.get(near, inf):
                costs[near], came_from[near] = cost, cell
                # No goal is nearer than the box round them all.
                dx = max(left - near.x, 0, near.x - right)
                dy = max(top - near.y, 0, near.y - bottom)
                heappush(queue, (cost + hypot(dx, dy), near))
    return came_from, None


def _traced(came_from: dict[Cell, Cell | None], last: Cell) -> list[Cell]:
    path = [last]
    while (before := came_from[path[-1]]) is not None:
        path.append(before)
    return path[::-1]


def _straightened(plan: FloorPlan, at: Spot, path: list[Cell]) -> Route:
    """Keep only the points where the way must bend."""
    points, bends = [middle(cell) for cell in path], [at]
    for point, following in pairwise(points):
        if not _is_clear(plan, bends[-1], following):
            bends.append(point)
    return (*bends[1:], points[-1])


def _is_clear(plan: FloorPlan, start: Spot, end: Spot) -> bool:
    """Try a swollen body at points so close together that the real one fits between them."""
    way = start.to(end)
    count = ceil(max(abs(way.x), abs(way.y)) / (2 * _ELBOW_ROOM)) or 1
    return all(
        fits(
            plan,
            Spot(start.x + way.x * i / count, start.y + way.y * i / count),
            HALF_BODY + _ELBOW_ROOM,
        )
        for i in range(count + 1)
    )
