"""Cheapest ways across the ground, for walkers in the village and fighters alike."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf

from numerola.rules.terrain import Cell, Terrain

_REMEMBERED = 16
_TILE = 1 << 16
"""What a tile adds to a way's rank. A diagonal adds 1."""


@dataclass(frozen=True)
class Routes:
    """The cheapest way from the nearest start to every cell that can be reached."""

    costs: Mapping[Cell, int]
    previous: Mapping[Cell, Cell]

    def path(self, end: Cell) -> tuple[Cell, ...]:
        """List the cells that are stepped on, without the start."""
        cells = []
        while end in self.previous:
            cells.append(end)
            end = self.previous[end]
        return tuple(reversed(cells))


def routes_from(terrain: Terrain, start: Cell, blocked: Iterable[Cell], limit: float) -> Routes:
    """Search as `find_routes` does, unless the same search is among the latest few.

    A preview, the move that follows it and the reducer that checks the move all make the same one.
    """
    known, key = terrain.known_routes, (start, frozenset(blocked), limit)
    found: Routes = known.pop(key, None) or find_routes(terrain, [start], key[1], limit)
    known[key] = found
    if len(known) > _REMEMBERED:
        del known[next(iter(known))]
    return found


def path_between(terrain: Terrain, start: Cell, end: Cell) -> tuple[Cell, ...]:
    """List the cells that are stepped on, and search no further than that needs."""
    return _search(terrain, [start], (), inf, end).path(end)


def find_routes(
    terrain: Terrain, starts: Iterable[Cell], blocked: Container[Cell] = (), limit: float = inf
) -> Routes:
    """Search outwards from `starts`, round `blocked` cells, for `limit` tiles at most."""
    return _search(terrain, starts, blocked, limit, None)


def _search(
    terrain: Terrain,
    starts: Iterable[Cell],
    blocked: Container[Cell],
    limit: float,
    goal: Cell | None,
) -> Routes:
    # Of two equally cheap ways, the one with fewer diagonals is the straighter.
    best = dict.fromkeys(starts, 0)
    previous: dict[Cell, Cell] = {}
    frontier = sorted((0, cell) for cell in best)
    beyond = inf if limit == inf else (int(limit) + 1) * _TILE
    while frontier:
        rank, cell = heappop(frontier)
        if cell == goal:
            break
        if rank > best[cell]:
            continue
        x, y = cell
        for end, cost in terrain.steps(cell):
            onward = rank + cost * _TILE + (end.x != x and end.y != y)
            if onward < best.get(end, beyond) and end not in blocked:
                best[end], previous[end] = onward, cell
                heappush(frontier, (onward, end))
    return Routes({cell: rank // _TILE for cell, rank in best.items()}, previous)
