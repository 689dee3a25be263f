"""Getting about outside battle, by a click or by the direction keys."""

from __future__ import annotations

from collections.abc import Container, Sequence, Set

from numerola.rules.routes import Routes, find_routes
from numerola.rules.terrain import Cell, Terrain

_COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight directions on the screen, clockwise from up."""
_NEAR_MISS = 3
_EARSHOT = 2
_SHUFFLE = 3
"""How far a companion goes to get out of the way of a talk."""


def grid_direction(right: int, down: int) -> tuple[int, int]:
    """Turn a direction on the screen into a step on the grid."""
    return _sign(down + right), _sign(down - right)


def step_towards(
    terrain: Terrain, start: Cell, right: int, down: int, blocked: Container[Cell] = ()
) -> Cell | None:
    """Step in a screen direction. If that is barred, slide along the obstacle."""
    ahead = _COMPASS.index((right, down))
    for turn in (0, 1, -1):
        end = start.shifted(*grid_direction(*_COMPASS[(ahead + turn) % len(_COMPASS)]))
        if end not in blocked and terrain.can_step(start, end):
            return end
        if turn == 0 and end in blocked:
            return None  # Walking up to someone stops in front of them.
    return None


def nearest_reachable(routes: Routes, cell: Cell) -> Cell | None:
    """Forgive a click on a wall or a tree by choosing the ground next to it."""
    near = [other for other in cell.square(_NEAR_MISS) if other in routes.costs]
    return min(near, key=lambda other: (other.distance(cell), routes.costs[other]), default=None)


def talking_place(terrain: Terrain, routes: Routes, person: Cell, size: int = 1) -> Cell | None:
    """Choose where to stand for a talk: close by, and side by side on the screen if possible."""
    near = [
        cell
        for cell in person.shifted(-1, -1).block(size + 2)
        if cell != person and cell in routes.costs and within_earshot(terrain, cell, person)
    ]
    return min(
        near,
        key=lambda cell: (cell.x + cell.y != person.x + person.y, routes.costs[cell]),
        default=None,
    )


def making_room(
    terrain: Terrain, companions: Sequence[Cell], speakers: Sequence[Cell], blocked: Set[Cell]
) -> list[tuple[Cell, ...]]:
    """Give each companion a short way, often none, to where they hide nobody during a talk."""
    standing, paths = list(speakers), []
    for index, start in enumerate(companions):
        routes = find_routes(terrain, [start], {*blocked, *standing} - {start}, _SHUFFLE)
        clear = [
            cell
            for cell in routes.costs
            if cell not in companions[index + 1 :]
            and not any(_crowds(cell, other) for other in standing)
        ]
        end = min(
            clear, key=lambda it: (routes.costs[it], it.distance(speakers[0]), it), default=start
        )
        standing.append(end)
        paths.append(routes.path(end))
    return paths


def within_earshot(terrain: Terrain, cell: Cell, person: Cell) -> bool:
    return (
        cell.distance(person) <= _EARSHOT
        and abs(terrain.height(cell) - terrain.height(person)) <= 1
    )


def _crowds(cell: Cell, other: Cell) -> bool:
    """Say whether figures on two cells overlap on the screen."""
    east, south = cell.x - other.x, cell.y - other.y
    return abs(east - south) <= 1 and abs(east + south) <= 2


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
