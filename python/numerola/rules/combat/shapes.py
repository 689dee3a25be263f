"""The tiles that a skill covers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import hypot, pi, sin

from numerola.rules.combat.kinds import Shape, Skill
from numerola.rules.terrain import Cell, Terrain

_SAMPLES_A_TILE = 4


def blast_cells(terrain: Terrain, skill: Skill, start: Cell, target: Cell) -> tuple[Cell, ...]:
    if not skill.blast:
        return (target,)
    cells = _SHAPES[skill.shape](start, target, skill.blast)
    return tuple(dict.fromkeys(filter(terrain.walkable, cells)))


def heading(start: Cell, target: Cell) -> tuple[int, int]:
    """Choose the nearest of the eight directions."""
    far = max(1, start.distance(target))
    return round((target.x - start.x) / far), round((target.y - start.y) / far)


def _square(_start: Cell, target: Cell, radius: int) -> Iterable[Cell]:
    return target.square(radius)


def _wave(start: Cell, target: Cell, amplitude: int) -> Iterable[Cell]:
    """Swing from side to side for one period up to the target, and for half a period beyond."""
    dx, dy = target.x - start.x, target.y - start.y
    length = hypot(dx, dy) or 1
    samples = 2 * round(length * _SAMPLES_A_TILE / 2)
    for sample in range(samples * 3 // 2 + 1):
        along = sample / samples
        aside = amplitude * sin(2 * pi * along) / length
        cell = start.shifted(round(dx * along - dy * aside), round(dy * along + dx * aside))
        if cell != start:
            yield cell


def _wall(start: Cell, target: Cell, half_width: int) -> Iterable[Cell]:
    """Stand across the way to the target, two tiles deep."""
    dx, dy = heading(start, target)
    for aside in range(-half_width, half_width + 1):
        front = target.shifted(-dy * aside, dx * aside)
        yield from (front, front.shifted(dx, 0 if dx else dy))


def _parallelogram(_start: Cell, target: Cell, radius: int) -> Iterable[Cell]:
    """Take the sums of multiples of (1, 0) and (1, 1)."""
    span = range(-radius, radius + 1)
    return (target.shifted(i + j, j) for j in span for i in span)


_SHAPES: dict[Shape, Callable[[Cell, Cell, int], Iterable[Cell]]] = {
    Shape.SQUARE: _square,
    Shape.WAVE: _wave,
    Shape.WALL: _wall,
    Shape.PARALLELOGRAM: _parallelogram,
}
