"""Line of sight: who can see whom across knolls and boulders."""

from __future__ import annotations

from numerola.rules.terrain import Cell, Terrain

_EYE_LEVEL = 1.5
_OBSTACLE_LEVELS = 2


def in_sight(terrain: Terrain, start: Cell, end: Cell) -> bool:
    """Tell whether the line between two fighters' eyes clears everything. It is symmetric."""
    if (clear := terrain.known_sights.get((start, end))) is None:
        clear = terrain.known_sights[start, end] = _is_clear(terrain, start, end)
    return clear


def _is_clear(terrain: Terrain, start: Cell, end: Cell) -> bool:
    length = start.distance(end)
    near, far = terrain.height(start), terrain.height(end)
    for step in range(1, length):
        line = (near * (length - step) + far * step) / length + _EYE_LEVEL
        # A line that runs exactly between two cells is stopped only if both stop it.
        if all(
            _top(terrain, Cell(x, y)) > line
            for x in _nearest(start.x * (length - step) + end.x * step, length)
            for y in _nearest(start.y * (length - step) + end.y * step, length)
        ):
            return False
    return True


def _top(terrain: Terrain, cell: Cell) -> int:
    tile = terrain.tiles.get(cell)
    return tile.height + _OBSTACLE_LEVELS * tile.blocks_sight if tile else 0


def _nearest(numerator: int, denominator: int) -> tuple[int, ...]:
    """Round a fraction to the nearest whole number, or to both at a half."""
    whole, rest = divmod(numerator, denominator)
    if 2 * rest == denominator:
        return whole, whole + 1
    return (whole + (2 * rest > denominator),)
