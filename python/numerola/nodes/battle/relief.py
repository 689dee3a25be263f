"""Where the points and lines of a sketch lie on uneven ground, in the world's pixels."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist, floor

from godot import Vector2
from numerola.rules import isometry
from numerola.rules.combat.sketch import Spot
from numerola.rules.terrain import Cell, Terrain

_MARGIN = 3
"""The tiles beyond the arena at which a wild answer is cut short."""
_STEP = 0.25
_MOST_STEPS = 200


class Relief:
    def __init__(self, terrain: Terrain, arena: Terrain) -> None:
        self._terrain = terrain
        self._tops: dict[tuple[int, int], list[tuple[Cell, isometry.Point]]] = {}
        xs, ys = zip(*arena.tiles, strict=True)
        self._least = (min(xs) - _MARGIN, min(ys) - _MARGIN)
        self._most = (max(xs) + _MARGIN, max(ys) + _MARGIN)

    def point(self, spot: Spot) -> Vector2:
        """Blend the tops of the four cells round a spot."""
        x, y = self._kept_near(spot)
        across = down = 0.0
        for cell, top in self._tops_from(floor(x), floor(y)):
            weight = (1 - abs(x - cell.x)) * (1 - abs(y - cell.y))
            across, down = across + top.x * weight, down + top.y * weight
        return Vector2(across, down)

    def line(self, spots: Sequence[Spot]) -> list[Vector2]:
        """Follow the ground through the spots, until the line has left the arena far behind."""
        points = [self.point(spot) for spot in spots[:1]]
        for start, end in pairwise(spots):
            steps = ceil(dist(start, end) / _STEP)
            for step in range(1, min(steps, _MOST_STEPS) + 1):
                x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
                if self._kept_near((x, y)) != (x, y):
                    break
                points.append(self.point((x, y)))
        return points

    def _kept_near(self, spot: Spot) -> Spot:
        x, y = map(min, map(max, spot, self._least), self._most)
        return x, y

    def _tops_from(self, x: int, y: int) -> list[tuple[Cell, isometry.Point]]:
        if (x, y) not in self._tops:
            cells = Cell(x, y).block(2)
            self._tops[x, y] = [(it, isometry.centre(it, self._height(it))) for it in cells]
        return self._tops[x, y]

    def _height(self, cell: Cell) -> int:
        tiles = self._terrain.tiles
        return tiles[cell if cell in tiles else min(tiles, key=cell.distance)].height
