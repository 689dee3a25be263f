"""Keeps a melee readable: plates step away from faces and each other, and foes let heroes show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import hypot, inf
from typing import TypeAlias

from godot import Rect2, Vector2
from numerola.rules import isometry

_Edges: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom. Plain numbers are far quicker than a `Rect2` in the search."""

_HALF_WIDTH = 10
_FACE_SHARE = 0.65
_HIDING_SHARE = 0.15
_FURTHEST = 26
_NUDGES = sorted(
    product(range(-24, 25, 8), (-_FURTHEST, -13, -6, 0, 6, 12)), key=lambda nudge: hypot(*nudge)
)
_COST_A_PIXEL = 4
"""A plate moves a pixel only to uncover this many."""
_COST_OF_A_PLATE = 8
"""Covering a number is this much worse than covering a face."""


@dataclass(frozen=True)
class Figure:
    feet: Vector2
    tall: float
    size: int
    depth: float

    @cached_property
    def body(self) -> Rect2:
        half = _HALF_WIDTH + (self.size - 1) * isometry.TILE_WIDTH / 2
        return Rect2(self.feet - Vector2(half, self.tall), Vector2(2 * half, self.tall))

    def face(self, zoom: float) -> Rect2:
        left, top, width, height = (length * zoom for length in self.body)
        return Rect2(left, top, width, height * _FACE_SHARE)

    def hides(self, other: Figure) -> bool:
        if self.depth <= other.depth:
            return False
        covered = _overlap(_edges(self.body), _edges(other.body))
        return covered > _HIDING_SHARE * other.body.get_area()


def spread_out(boxes: Sequence[Rect2], faces: Sequence[Rect2]) -> list[Vector2]:
    """Choose how far to move each box. The earlier ones choose first."""
    obstacles = [(_edges(face), 1) for face in faces]
    nudges = []
    for box in map(_edges, boxes):
        nudge = _best_nudge(box, obstacles)
        obstacles.append((_grown(box, 1, *nudge), _COST_OF_A_PLATE))
        nudges.append(nudge)
    return nudges


def way_out(box: Rect2, taken: Sequence[Rect2], frame: Rect2) -> Vector2:
    """Give the shortest move within the frame that takes a box off all the others, if any does."""
    left, top, right, bottom = _edges(box)
    others, bounds = list(map(_edges, taken)), _edges(frame)
    across = {0.0, *(it[0] - right - 1 for it in others), *(it[2] - left + 1 for it in others)}
    down = {0.0, *(it[1] - bottom - 1 for it in others), *(it[3] - top + 1 for it in others)}
    across = {x for x in across if not x or bounds[0] - left <= x <= bounds[2] - right}
    down = {y for y in down if not y or bounds[1] - top <= y <= bounds[3] - bottom}
    for x, y in sorted(product(across, down), key=lambda move: hypot(*move)):
        if not any(_overlap((left + x, top + y, right + x, bottom + y), it) for it in others):
            return Vector2(x, y)
    return Vector2.ZERO


def _best_nudge(box: _Edges, obstacles: Sequence[tuple[_Edges, int]]) -> Vector2:
    if not any(_overlap(box, other) for other, _ in obstacles):
        return Vector2.ZERO
    reach = _grown(box, _FURTHEST)
    near = [(other, weight) for other, weight in obstacles if _overlap(other, reach)]
    left, top, right, bottom = box
    best, least = (0, 0), inf
    for x, y in _NUDGES:
        cost = _COST_A_PIXEL * hypot(x, y)
        if cost >= least:
            break
        moved = (left + x, top + y, right + x, bottom + y)
        cost += sum(weight * _overlap(moved, other) for other, weight in near)
        if cost < least:
            best, least = (x, y), cost
    return Vector2(*best)


def _edges(box: Rect2) -> _Edges:
    left, top, width, height = box
    return left, top, left + width, top + height


def _grown(box: _Edges, by: float, x: float = 0, y: float = 0) -> _Edges:
    """Grow a box on each side, and move it by `x` and `y`."""
    return box[0] + x - by, box[1] + y - by, box[2] + x + by, box[3] + y + by


def _overlap(one: _Edges, other: _Edges) -> float:
    if one[0] >= other[2] or other[0] >= one[2] or one[1] >= other[3] or other[1] >= one[3]:
        return 0
    width = min(one[2], other[2]) - max(one[0], other[0])
    return width * (min(one[3], other[3]) - max(one[1], other[1]))
