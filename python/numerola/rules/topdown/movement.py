"""Moves a walker's square body, one axis at a time, so that it slides along what it meets."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from math import ceil, copysign, floor

from numerola.rules.topdown.plan import FloorPlan, Spot

HALF_BODY = 0.3
_LONGEST_STRIDE = 0.2
"""Less than the play that the body has in a one-tile gap, so that no stride skips one."""
_SKIN = 1e-6
"""A body that touches a cell does not overlap it, whatever the rounding."""


class Facing(Enum):
    DOWN = (0, 1)
    UP = (0, -1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)

    def along(self, heading: Spot) -> float:
        dx, dy = self.value
        return dx * heading.x + dy * heading.y

    def turned(self, heading: Spot) -> Facing:
        """Face a heading. Near a diagonal the old facing stays, so a shaky stick is no bother."""
        best = max(Facing, key=lambda facing: facing.along(heading))
        return self if self.along(heading) >= 0.8 * best.along(heading) else best


def fits(plan: FloorPlan, at: Spot, half: float = HALF_BODY) -> bool:
    return all((x, y) in plan.open for x in _span(at.x, half) for y in _span(at.y, half))


def move(plan: FloorPlan, at: Spot, by: Spot) -> Spot:
    """Go as far as the plan allows. However long the move, it passes through nothing."""
    strides = ceil(max(abs(by.x), abs(by.y)) / _LONGEST_STRIDE)
    x, y = at
    cells = plan.open
    for _ in range(strides):
        dx, dy = by.x / strides, by.y / strides
        x, y = _stride(lambda ahead, aside: (ahead, aside) in cells, x, y, dx, dy)
        y, x = _stride(lambda ahead, aside: (aside, ahead) in cells, y, x, dy, dx)
    return Spot(x, y)


def _stride(
    is_open: Callable[[int, int], bool], ahead: float, aside: float, step: float, drift: float
) -> tuple[float, float]:
    """Step along one axis. `drift` is the same stride's step along the other."""
    if not step:
        return ahead, aside
    front = copysign(HALF_BODY, step)
    line = floor(ahead + step + front - copysign(_SKIN, step))
    lanes = _span(aside, HALF_BODY)
    free = [lane for lane in lanes if is_open(line, lane)]
    if len(free) == len(lanes):
        return ahead + step, aside
    stop = line + (step < 0) - front
    if free and abs(drift) < abs(step) / 2:
        # Only a shoulder has caught on a corner: spend the rest of the step on getting round it.
        gap = min(max(aside, free[0] + HALF_BODY), free[0] + 1 - HALF_BODY) - aside
        aside += copysign(min(abs(gap), abs(ahead + step - stop)), gap)
    return stop, aside


def _span(centre: float, half: float) -> range:
    return range(floor(centre - half + _SKIN), floor(centre + half - _SKIN) + 1)
