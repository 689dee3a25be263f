"""Small voxel models, rendered to isometric pixel art with one light, shadows and an outline.

A voxel is a pixel high and a cell is 16 voxels wide. On the screen x runs down to the right, y down
to the left and z up. The sun stands in the upper left: tops are brightest and +x faces darkest.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from numerola.tools.art.canvas import Mask, Picture, blank, grown
from numerola.tools.art.palette import INK, WATER, Colour, Ramp

Field: TypeAlias = NDArray[Any]
Triple: TypeAlias = tuple[float, float, float]

CELL = 16
SHADOW: Colour = (*WATER[0][:3], 72)
_MARGIN = 8  # Room for eaves and branches that reach out of the footprint.
_SUN = np.array((-0.45, 0.5, 0.74))
_CREASE = 9  # A step in depth beyond which the farther surface gets a dark line.


class Finish(IntEnum):
    """How a surface answers the light."""

    FACETED = 0  # A tone for each of top, left and right.
    ROUND = 1  # Tones follow the curve of the shape.
    FLAT = 2  # The painted tone, darkened only by shadows.
    GLOWING = 3  # The painted tone, always.


@dataclass(frozen=True)
class Paint:
    """A ramp, and the step of it that shows on a wall facing left."""

    ramp: Ramp
    tone: int
    finish: Finish = Finish.FACETED
    outline: Colour | None = INK

    def shifted(self, steps: int) -> Paint:
        return replace(self, tone=self.tone + steps)

    def finished(self, finish: Finish) -> Paint:
        return replace(self, finish=finish)


@dataclass(frozen=True)
class Render:
    """A picture, the pixel at which the model's origin lies, and each pixel's cell (x, y)."""

    picture: Picture
    origin: tuple[int, int]
    cells: Field


def speckle(*coordinates: Field | int) -> Field:
    """Hash whole-number coordinates to values from 0 to 1, the same on every machine."""
    mixed: Field = np.zeros(1, np.int64) + 0x9E37
    for coordinate in coordinates:
        mixed = (mixed + np.floor(coordinate).astype(np.int64)) * 0x2C1B3C6D & 0x7FFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0x297A2D39 & 0x7FFFFFFF
        mixed = mixed ^ mixed >> 13
    return (mixed & 0xFFFF) / 0x10000


class Model:
    """Voxels over `columns` × `rows` cells. Shapes are masks built from `x`, `y` and `z`."""

    def __init__(self, columns: int, rows: int, height: int) -> None:
        self.columns, self.rows = columns, rows
        self.x: Field = np.arange(-_MARGIN, columns * CELL + _MARGIN)[:, None, None]
        self.y: Field = np.arange(-_MARGIN, rows * CELL + _MARGIN)[None, :, None]
        self.z: Field = np.arange(height)[None, None, :]
        self._paints: list[Paint] = []
        self._voxels = np.full((self.x.size, self.y.size, height), -1, np.int16)
        self._tones = np.zeros(self._voxels.shape, np.int8)

    def box(self, x: tuple[int, int], y: tuple[int, int], z: tuple[int, int]) -> Mask:
        """Select from each first bound up to, but not including, the second."""
        inside = (self.x >= x[0]) & (self.x < x[1]) & (self.y >= y[0]) & (self.y < y[1])
        return inside & (self.z >= z[0]) & (self.z < z[1])

    def ball(self, centre: Triple, radii: Triple) -> Mask:
        axes = zip((self.x, self.y, self.z), centre, radii, strict=True)
        return np.asarray(sum(((axis + 0.5 - at) / radius) ** 2 for axis, at, radius in axes) <= 1)

    def column(self, x: float, y: float, radius: float | Field, z: tuple[int, int]) -> Mask:
        """Select an upright cylinder. A radius that depends on `z` makes a cone or a barrel."""
        distance = np.hypot(self.x + 0.5 - x, self.y + 0.5 - y)
        return np.asarray((distance <= radius) & (self.z >= z[0]) & (self.z < z[1]))

    def rod(self, start: Triple, end: Triple, radius: float) -> Mask:
        offsets = [
            axis + 0.5 - at for axis, at in zip((self.x, self.y, self.z), start, strict=True)
        ]
        pairs = list(zip(offsets, np.subtract(end, start), strict=True))
        along = np.clip(sum(o * d for o, d in pairs) / sum(d * d for _, d in pairs), 0, 1)
        return np.asarray(sum((o - along * d) ** 2 for o, d in pairs) <= radius**2)

    def add(self, shape: Mask, paint: Paint, grain: Field | int = 0) -> None:
        """Fill a shape. `grain` shifts the tone of each voxel, for planks, bricks and the like."""
        if paint not in self._paints:
            self._paints.append(paint)
        shape = np.broadcast_to(shape, self._voxels.shape)
        self._voxels[shape] = self._paints.index(paint)
        self._tones[shape] = np.broadcast_to(grain, shape.shape)[shape]

    def coat(self, shape: Mask, paint: Paint, grain: Field | int = 0) -> None:
        """Repaint what is already inside a shape."""
        self.add(shape & (self._voxels >= 0), paint, grain)

    def carve(self, shape: Mask) -> None:
        self._voxels[np.broadcast_to(shape, self._voxels.shape)] = -1

    def turned(self) -> Model:
        """Swap x and y, so that what faced left faces right. The light stays where it is."""
        other = Model(self.rows, self.columns, self.z.size)
        other._paints = list(self._paints)
        other._voxels = self._voxels.swapaxes(0, 1).copy()
        other._tones = self._tones.swapaxes(0, 1).copy()
        return other

    def render(self) -> Render:
        filled = self._voxels >= 0
        seen, at, origin = _project(filled)
        painted = self._voxels[tuple(at)]
        finishes = np.array([paint.finish for paint in self._paints])[painted]
        depth = np.full(seen.shape, -1)
        depth[seen] = at.sum(axis=0)
        behind = (np.max(_neighbours(depth), axis=0) - depth > _CREASE)[seen]
        light = _light(filled, at, finishes)
        light = np.where(behind & (finishes != Finish.GLOWING), np.minimum(light, 0) - 1, light)
        tones = self._tones[tuple(at)] + light

        colours = np.zeros((len(painted), 4), np.uint8)
        for index, paint in enumerate(self._paints):
            steps = np.clip(paint.tone + tones[painted == index], 0, len(paint.ramp) - 1)
            colours[painted == index] = np.array(paint.ramp)[steps]
        picture, edges = blank(*seen.shape[::-1]), blank(*seen.shape[::-1])
        picture[seen] = colours
        edges[seen] = np.array([paint.outline or (0, 0, 0, 0) for paint in self._paints])[painted]
        cells = np.zeros((*seen.shape, 2), np.int64)
        cells[seen] = self._cells(at)
        for edge, owner in zip(_neighbours(edges), _neighbours(cells), strict=True):
            border = ~seen & (edge[..., 3] > 0)
            picture[border], cells[border] = edge[border], owner[border]
        for pixels, ground in _ground_shadow(filled):
            bare = picture[pixels][:, 3] == 0
            pixels = pixels[0][bare], pixels[1][bare]
            picture[pixels], cells[pixels] = SHADOW, self._cells(ground[:, bare])
        return Render(picture, origin, cells)

    def _cells(self, voxels: Field) -> Field:
        last = self.columns - 1, self.rows - 1
        return np.asarray(np.clip((voxels[:2].T - _MARGIN) // CELL, 0, last))


def _ground_shadow(filled: Mask) -> Iterator[tuple[tuple[Field, Field], Field]]:
    """Yield the pixels that the lowest part of a model shades, and where on the ground they lie."""
    width, depth, height = filled.shape
    shaded = np.zeros((width, depth), np.bool_)
    for z in range(min(height, 12)):
        shaded |= np.roll(filled[..., z], (z // 2, -z // 2), (0, 1))
    x, y = ground = np.argwhere(grown(shaded)).T
    for side in (0, 1):
        yield ((x + y) // 2 + height, x - y + depth + side), ground


def _project(filled: Mask) -> tuple[Mask, Field, tuple[int, int]]:
    """Find which pixels show a voxel, the nearest voxel of each, and the origin's pixel."""
    width, depth, height = filled.shape
    hidden = np.zeros_like(filled)
    hidden[:-1, :-1, :-1] = filled[1:, 1:, 1:]
    voxels = np.argwhere(filled & ~hidden)
    voxels = voxels[np.argsort(voxels.sum(axis=1), kind="stable")]
    x, y, z = voxels.T
    nearest = np.full(((width + depth) // 2 + height + 3, width + depth + 3), -1)
    for side in (0, 1):
        pixels = (x + y) // 2 - z + height, x - y + depth + side
        np.maximum.at(nearest, pixels, np.arange(len(voxels)))
    seen = nearest >= 0
    return seen, voxels[nearest[seen]].T, (depth + 1, height + _MARGIN)


def _light(filled: Mask, at: Field, finishes: Field) -> Field:
    """Count the tones by which the sun lifts or lowers each of the voxels `at`."""
    reach = 28
    padded = np.pad(filled, reach)

    def occupied(offset: Field | Triple) -> Mask:
        return np.asarray(padded[tuple(at + reach + np.rint(offset).astype(int)[:, None])])

    facet = np.where(~occupied((0, 0, 1)), 1, np.where(~occupied((0, 1, 0)), 0, -1))
    around = [np.array(offset) for offset in product(range(-2, 3), repeat=3)]
    normal = -np.sum([offset[:, None] * occupied(offset) for offset in around], axis=0) + 0.01
    facing = _SUN @ (normal / np.linalg.norm(normal, axis=0))
    curve = np.digitize(facing, (-0.3, 0.2, 0.68)) - 2
    light = np.select([finishes == Finish.FACETED, finishes == Finish.ROUND], [facet, curve], 0)
    shadowed = np.any([occupied(_SUN * step) for step in range(4, reach)], axis=0)
    return np.asarray(light - (shadowed & (light >= 0) & (finishes != Finish.GLOWING)))


def _neighbours(pixels: Field) -> list[Field]:
    return [np.roll(pixels, step, axis) for axis in (0, 1) for step in (1, -1)]
