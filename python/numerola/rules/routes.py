"""Cheapest ways across the ground, for walkers in the village and fighters alike."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf

from numerola.rules.terrain import Cell, Terrain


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


def find_routes(
    terrain: Terrain, starts: Iterable[Cell], blocked: Container[Cell] = (), limit: float = inf
) -> Routes:
    """Search outwards from `starts`, round `blocked` cells, for `limit` tiles at most."""
    # Of two equally cheap ways, the one with fewer diagonals is the straighter.
    best = dict.fromkeys(starts, (0, 0))
    previous: dict[Cell, Cell] = {}
    frontier = sorted((rank, cell) for cell, rank in best.items())
    settled: set[Cell] = set()
    while frontier:
        (tiles, diagonals), cell = heappop(frontier)
        if cell in settled:
            continue
        settled.add(cell)
        for end, cost in terrain.steps(cell):
            if end in settled or tiles + cost > limit or end in blocked:
                continue
            onward = (tiles + cost, diagonals + (end.x != cell.x and end.y != cell.y))
            if end not in best or onward < best[end]:
                best[end], previous[end] = onward, cell
                heappush(frontier, (onward, end))
    return Routes({cell: rank[0] for cell, rank in best.items()}, previous)
