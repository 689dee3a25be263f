"""Models a creature from balls and boulders, and lights it from the upper left in any facing.

A point is (forward, sideways, up), in pixels from the ground under the creature's middle.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import cos, floor, radians, sin

import numpy as np

from numerola.tools.art.actors.acting import Facing
from numerola.tools.art.actors.layers import FEET, FRAME, SIGNS, Legend, Part, Spot, shifted
from numerola.tools.art.actors.materials import Material
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Mask, Picture, blank, drawn, stamp
from numerola.tools.art.palette import WHITE
from numerola.tools.art.voxel import Field, Triple, speckle

_SUN = np.array((-0.52, -0.66, 0.54))
_PITCH = radians(20)
_FACETS = np.array([each for each in product((-1, 0, 1), repeat=3) if any(each)])
_BRIGHTNESS = np.array((-0.42, 0.25, 0.8))
"""The light at which each tone gives way to the next."""
_FAR = -1e3
_LINE, _DEEP = 0, 1


@dataclass(frozen=True)
class Surface:
    """The pixels that show a shape, and where each lies on it, from -1 to 1 along each axis."""

    seen: Mask
    forward: Field
    side: Field
    up: Field


@dataclass(frozen=True)
class Stand:
    """How a creature is set in its square frame."""

    size: int = FRAME
    feet: Spot = (FEET[0], FEET[1] - 1)
    #: Degrees from facing us. It is less than the ground's 45, to show more of a face.
    turn: float = 28
    #: The height about which the creature rolls.
    waist: float = 8
    scale: float = 1


class Clay:
    """One square frame. The pose squashes, leans and rolls all that is added to it."""

    def __init__(self, stand: Stand, facing: Facing, pose: Wobble) -> None:
        size, yaw = stand.size, radians(180 - stand.turn if facing.away else stand.turn)
        across = np.array((sin(yaw), cos(yaw), 0)) * (-1 if facing.leftward else 1)
        near = np.array((cos(yaw), -sin(yaw), 0))
        up = np.array((0, 0, 1))
        down, out = near * sin(_PITCH) - up * cos(_PITCH), near * cos(_PITCH) + up * sin(_PITCH)
        view = np.array((across, down, out)) * stand.scale
        girth, roll = min(pose.stretch**-0.5, 1.25), radians(pose.roll)
        squash = np.array(((girth, 0, pose.lean / 20), (0, girth, 0), (0, 0, pose.stretch)))
        rolled = np.array(((1, 0, 0), (0, cos(roll), -sin(roll)), (0, sin(roll), cos(roll))))
        self._matrix = view @ squash @ rolled
        self._inverse = np.linalg.inv(self._matrix)
        moved = squash @ (up - rolled @ up) * stand.waist + (pose.step, 0, pose.jump)
        self._origin = np.round(view @ moved) + np.array((*stand.feet, 0))
        self._depth = np.full((size, size), _FAR)
        self._tones = np.zeros((size, size, len(Material._fields), 4), np.uint8)
        self._levels = np.zeros((size, size), np.int64)
        self._marks: list[tuple[Picture, Field, bool]] = []

    def ball(
        self,
        centre: Triple,
        radii: Triple | float,
        material: Material,
        glossy: bool = False,
        hem: float = -2,
    ) -> Surface:
        """`hem` cuts off what lies below it: 0 leaves a dome."""
        window, start, ray, inverse = self._rays(centre, radii)
        half = start @ ray / (ray @ ray)
        room = (half**2 - (np.einsum("...i,...i", start, start) - 1) / (ray @ ray)).round(6)
        depth = np.where(room > 0, np.sqrt(abs(room)) - half, _FAR)
        local = start + depth[..., None] * ray
        depth[local[..., 2].round(4) < hem] = _FAR
        return self._add(window, depth, local, local @ inverse, material, glossy)

    def boulder(self, centre: Triple, radii: Triple, material: Material, seed: int = 0) -> Surface:
        """Add a block whose edges and corners are chipped off, differently for each seed."""
        order = np.arange(len(_FACETS))
        facets = _FACETS + 0.24 * (speckle(order[:, None], np.arange(3), seed) - 0.5)
        return self._cut(centre, radii, material, facets, (1.62, 2.1))

    def block(
        self, centre: Triple, radii: Triple, material: Material, bevel: float = 0.18
    ) -> Surface:
        """Add a square block whose edges are evenly bevelled."""
        return self._cut(centre, radii, material, 1.0 * _FACETS, (2 - bevel, 3 - 2.5 * bevel))

    def _cut(
        self,
        centre: Triple,
        radii: Triple,
        material: Material,
        facets: Field,
        edges_and_corners: tuple[float, float],
    ) -> Surface:
        window, start, ray, inverse = self._rays(centre, radii)
        reach = np.array((0, 1, *edges_and_corners))[abs(_FACETS).sum(axis=1)]
        slope = facets @ ray
        cuts = np.round((reach - start @ facets.T) / slope, 6)
        front = np.where(slope > 0, cuts, -_FAR)
        depth = front.min(axis=-1)
        depth[depth <= np.where(slope < 0, cuts, _FAR).max(axis=-1)] = _FAR
        normal = facets[front.argmin(axis=-1)] @ inverse
        return self._add(window, depth, start + depth[..., None] * ray, normal, material, False)

    def limb(
        self, start: Triple, end: Triple, radii: tuple[float, float], material: Material
    ) -> None:
        """Add a rod that tapers from the first radius to the second."""
        steps = 2 + int(np.abs(np.subtract(end, start)).max() / min(radii) / 0.9)
        # It is a row of balls, all traced at once.
        balls = np.linspace((*start, radii[0]), (*end, radii[1]), steps)
        middles, sizes = (balls[:, :3] @ self._matrix.T + self._origin).round(4), balls[:, 3:]
        reach = np.abs(self._matrix).sum(axis=1) * sizes + 1
        window = self._window((middles - reach).min(axis=0), (middles + reach).max(axis=0))
        pixels = _pixels(len(self._depth))[window] @ self._inverse.T
        centres, ray = middles @ self._inverse.T, self._inverse[:, 2]
        offsets = pixels - centres[:, None, None]
        half = offsets @ ray / (ray @ ray)
        outside = np.einsum("...i,...i", offsets, offsets) - sizes[:, None] ** 2
        room = (half**2 - outside / (ray @ ray)).round(6)
        depth, shown = self._depth[window].copy(), np.zeros(pixels.shape[:2], np.int64)
        for index, front in enumerate(np.where(room > 0, np.sqrt(abs(room)) - half, _FAR)):
            nearer = (front - depth).round(4) > 0
            depth[nearer], shown[nearer] = front[nearer], index
        local = pixels - centres[shown] + depth[..., None] * ray
        self._paint(window, depth, local @ self._inverse, material, False)

    def coat(self, surface: Surface, where: Mask, material: Material) -> None:
        """Repaint part of the shape that was added last."""
        self._tones[surface.seen & where] = material

    def groove(self, surface: Surface, where: Mask, tones: int = 1) -> None:
        self._levels[surface.seen & where] -= tones

    def mark(self, part: Part, at: Triple, legend: Legend, loose: bool = False) -> None:
        """Centre a drawing, never mirrored, on a point. A loose one may leave the body."""
        colours = {letter: each.base for letter, each in {**SIGNS, **legend}.items()}
        self._marks.append((drawn("\n".join(part.rows), colours), self._projected(at), loose))

    def finished(self) -> Picture:
        depth, solid = np.round(self._depth, 4), self._depth > _FAR
        levels = self._levels - (np.roll(depth, (2, 1), (0, 1)) - depth > 3)
        levels = np.clip(levels, _DEEP, len(Material._fields) - 1)
        picture = blank(*depth.shape)
        picture[solid] = self._tones[solid, levels[solid]]
        for right, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            step = np.roll(depth, (down, right), (0, 1)) - depth
            ys, xs = np.nonzero(shifted(solid, right, down) & (step > 4.5))
            tone = np.where(solid[ys, xs], _DEEP, _LINE)
            picture[ys, xs] = self._tones[ys - down, xs - right, tone]
        for drawing, (x, y, near), loose in self._marks:
            layer = blank(*depth.shape)
            left, top = x - drawing.shape[1] / 2, y - len(drawing) / 2
            stamp(layer, drawing, floor(left + 0.5), floor(top + 0.5))
            shown = (layer[..., 3] > 0) & (solid | loose) & (depth < near + 3.5)
            if loose or depth[floor(y) % len(depth), floor(x) % len(depth)] < near + 3.5:
                picture[shown] = layer[shown]
        return picture

    def _projected(self, point: Triple) -> Field:
        return np.asarray((self._matrix @ point + self._origin).round(4))

    def _rays(
        self, centre: Triple, radii: Triple | float
    ) -> tuple[tuple[slice, slice], Field, Field, Field]:
        """Find the pixels near a shape, and their lines of sight in the shape's own measure."""
        shape, middle = self._matrix * radii, self._projected(centre)
        inverse, reach = (self._inverse.T / radii).T, abs(shape).sum(axis=1) + 1
        window = self._window(middle - reach, middle + reach)
        start = (_pixels(len(self._depth))[window] - middle) @ inverse.T
        return window, start, inverse[:, 2], inverse

    @staticmethod
    def _window(least: Field, most: Field) -> tuple[slice, slice]:
        (left, top, _), (right, bottom, _) = least.tolist(), (most + 1).tolist()
        left, top, right, bottom = (max(int(edge), 0) for edge in (left, top, right, bottom))
        return slice(top, bottom), slice(left, right)

    def _add(
        self,
        window: tuple[slice, slice],
        depth: Field,
        local: Field,
        normal: Field,
        material: Material,
        glossy: bool,
    ) -> Surface:
        nearer = self._paint(window, depth, normal, material, glossy)
        seen, places = np.zeros(self._depth.shape, np.bool_), np.zeros((*self._depth.shape, 3))
        seen[window], places[window] = nearer, local.round(4)
        return Surface(seen, places[..., 0], places[..., 1], places[..., 2])

    def _paint(
        self,
        window: tuple[slice, slice],
        depth: Field,
        normal: Field,
        material: Material,
        glossy: bool,
    ) -> Mask:
        """Paint the pixels of a window in which a shape is the nearest, and return them."""
        nearer: Mask = (depth - self._depth[window]).round(4) > 0
        normal = normal[nearer]
        if len(normal):
            light = (normal @ _SUN / np.sqrt((normal * normal).sum(axis=1))).round(4)
            tones = np.asarray(material, np.uint8)[None].repeat(len(light), axis=0)
            if glossy:
                tones[light > 0.975, _DEEP + 1 :] = WHITE
            self._depth[window][nearer] = depth[nearer]
            self._tones[window][nearer] = tones
            self._levels[window][nearer] = _DEEP + _BRIGHTNESS.searchsorted(light, "right")
        return nearer


@cache
def _pixels(size: int) -> Field:
    """The middle of each pixel of a frame, as (x, y, 0)."""
    y, x = np.mgrid[:size, :size] + 0.5
    return np.stack((x, y, 0 * x), axis=-1)
