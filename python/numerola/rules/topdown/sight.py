"""What light reaches. It falls on a wall, and stops where it would come out on the other side."""

from __future__ import annotations

from collections.abc import Iterator
from math import cos, dist, inf, sin, tau
from typing import NamedTuple

from numerola.rules.topdown.movement import Facing
from numerola.rules.topdown.plan import FloorPlan, Spot

_RAYS = 72


class Edge(NamedTuple):
    """A straight piece of the walls' outline."""

    start: Spot
    end: Spot
    outward: Facing


def sees(plan: FloorPlan, eye: Spot, target: Spot) -> bool:
    distance = dist(eye, target)
    if not distance:
        return True
    way = eye.to(target)
    return _depth(plan, eye, Spot(way.x / distance, way.y / distance), distance) >= distance


def brightness(plan: FloorPlan, source: Spot, radius: float, target: Spot) -> float:
    """Say how much of a light arrives: 1 at its source, 0 at its rim and behind walls."""
    distance = dist(source, target)
    if distance >= radius or not sees(plan, source, target):
        return 0.0
    return 1 - (distance / radius) ** 2


def pool(plan: FloorPlan, source: Spot, radius: float) -> list[Spot]:
    """Outline what a light falls on, relative to its source."""
    rays = [Spot(cos(tau * i / _RAYS), sin(tau * i / _RAYS)) for i in range(_RAYS)]
    depths = [_depth(plan, source, ray, radius) for ray in rays]
    return [Spot(ray.x * depth, ray.y * depth) for ray, depth in zip(rays, depths, strict=True)]


def off_the_wall(plan: FloorPlan, source: Spot) -> Spot:
    """Bring a light that is drawn on a wall's face, which looks down the screen, into its room."""
    for drop in range(3):
        if (cell := source.cell.shifted(0, drop)) not in plan.opaque:
            return Spot(source.x, max(source.y, cell.y + 0.1))
    return source


def wall_edges(plan: FloorPlan) -> Iterator[Edge]:
    for outward in Facing:
        dx, dy = outward.value
        along = abs(dy), abs(dx)
        bare = {cell for cell in plan.opaque if cell.shifted(dx, dy) not in plan.opaque}
        for first in sorted(bare):
            if first.shifted(-along[0], -along[1]) in bare:
                continue
            beyond = first
            while beyond in bare:
                beyond = beyond.shifted(*along)
            start, end = (Spot(*cell.shifted(dx > 0, dy > 0)) for cell in (first, beyond))
            yield Edge(start, end, outward)


def _depth(plan: FloorPlan, source: Spot, ray: Spot, limit: float) -> float:
    """Follow a ray of length 1 from cell to cell, until it leaves the first wall that it meets."""
    x, y = source.cell
    next_x = (x + (ray.x > 0) - source.x) / ray.x if ray.x else inf
    next_y = (y + (ray.y > 0) - source.y) / ray.y if ray.y else inf
    in_wall = False
    while (depth := min(next_x, next_y)) < limit:
        if next_x < next_y:
            x, next_x = x + (1 if ray.x > 0 else -1), next_x + 1 / abs(ray.x)
        else:
            y, next_y = y + (1 if ray.y > 0 else -1), next_y + 1 / abs(ray.y)
        if (x, y) in plan.opaque:
            in_wall = True
        elif in_wall:
            return depth
    return limit
