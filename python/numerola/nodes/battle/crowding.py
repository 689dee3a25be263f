"""Keeps a melee readable: plates step away from faces and each other, and foes let heroes show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from godot import Rect2, Vector2
from numerola.rules import isometry

_HALF_WIDTH = 10
_FACE_SHARE = 0.65
_HIDING_SHARE = 0.15
_NUDGES = sorted(
    (Vector2(x, y) for x in range(-24, 25, 8) for y in (-26, -13, -6, 0, 6, 12)), key=Vector2.length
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

    @property
    def body(self) -> Rect2:
        half = _HALF_WIDTH + (self.size - 1) * isometry.TILE_WIDTH / 2
        return Rect2(self.feet - Vector2(half, self.tall), Vector2(2 * half, self.tall))

    def face(self, zoom: float) -> Rect2:
        body = self.body
        return Rect2(body.position * zoom, body.size * Vector2(1, _FACE_SHARE) * zoom)

    def hides(self, other: Figure) -> bool:
        covered = _overlap(self.body, other.body)
        return self.depth > other.depth and covered > _HIDING_SHARE * other.body.get_area()


def spread_out(boxes: Sequence[Rect2], faces: Sequence[Rect2]) -> list[Vector2]:
    """Choose how far to move each box. The earlier ones choose first."""
    obstacles = [(face, 1) for face in faces]
    nudges = []
    for box in boxes:
        near = [(other, weight) for other, weight in obstacles if other.intersects(box.grow(26))]
        nudge = _best_nudge(box, near)
        obstacles.append((Rect2(box.position + nudge, box.size).grow(1), _COST_OF_A_PLATE))
        nudges.append(nudge)
    return nudges


def _best_nudge(box: Rect2, obstacles: Sequence[tuple[Rect2, int]]) -> Vector2:
    best, least = Vector2.ZERO, float("inf")
    for nudge in _NUDGES:
        cost = _COST_A_PIXEL * nudge.length()
        if cost >= least:
            break
        moved = Rect2(box.position + nudge, box.size)
        cost += sum(weight * _overlap(moved, other) for other, weight in obstacles)
        if cost < least:
            best, least = nudge, cost
    return best


def _overlap(one: Rect2, other: Rect2) -> float:
    return one.intersection(other).get_area()
