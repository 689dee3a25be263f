"""The parts that houses share: walls, windows, doors, roofs and chimneys."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from numerola.tools.art.canvas import Mask
from numerola.tools.art.voxel import Field, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints


@dataclass(frozen=True)
class Wall:
    """A visible side of a building. `out` is 0 on its surface and 1 just in front of it."""

    model: Model
    along: Field
    out: Field

    def panel(self, along: tuple[int, int], z: tuple[int, int], out: int = 0) -> Mask:
        inside = (self.along >= along[0]) & (self.along < along[1]) & (self.out >= -1)
        return inside & (self.out <= out) & (self.model.z >= z[0]) & (self.model.z < z[1])

    def window(self, at: int, sill: int, frame: Paint, flowers: Paint | None = None) -> None:
        model = self.model
        model.add(self.panel((at - 1, at + 8), (sill - 1, sill + 10)), frame)
        glass = self.panel((at, at + 7), (sill, sill + 9))
        model.add(glass, paints.LAMPLIGHT, -1 * (model.z < sill + 4))
        bars = (self.along == at + 3) | (model.z == sill + 5)
        model.add(glass & bars, paints.TIMBER.shifted(-1))
        if flowers:
            model.add(self.panel((at - 1, at + 8), (sill - 4, sill - 1), 2), paints.TIMBER)
            bed = self.panel((at - 1, at + 8), (sill - 1, sill + 1), 2)
            model.add(bed & (speckle(self.along, model.z) > 0.15), paints.GREENERY)
            petals(model, bed, 0.4, flowers)

    def door(self, at: int, frame: Paint, leaf: Paint, base: int = 2) -> None:
        model = self.model
        model.add(self.panel((at - 1, at + 12), (base, base + 23)), frame)
        seams = -1 * ((self.along - at) % 4 == 3)
        model.add(self.panel((at, at + 11), (base, base + 22)), leaf, seams)
        model.add(self.panel((at + 4, at + 7), (base + 14, base + 18)), paints.LAMPLIGHT)
        model.add(self.panel((at + 8, at + 10), (base + 9, base + 11)), paints.LAMPLIGHT, -1)
        model.add(self.panel((at - 2, at + 13), (0, base), 4), paints.MASONRY)


def walls(model: Model, x_end: int, y_end: int) -> tuple[Wall, Wall]:
    """Give the left and right walls of a body that stops short of `x_end` and `y_end`."""
    return Wall(model, model.x, model.y - y_end + 1), Wall(model, model.y, model.x - x_end + 1)


def courses(along: Field, up: Field, length: int = 6, height: int = 3) -> Field:
    """Make the grain of bricks or shingles: dark joints, and a lighter piece here and there."""
    row = up // height
    shifted = along + row % 2 * (length // 2)
    joint = (up % height == 0) | (shifted % length == 0)
    return np.where(joint, -1, speckle(shifted // length, row) > 0.8)


def shell(model: Model, top: Field, thickness: int = 3) -> Mask:
    """Select a roof: the voxels just under a height."""
    return np.asarray((model.z < top) & (model.z >= top - thickness))


def chimney(model: Model, x: int, y: int, z: tuple[int, int], paint: Paint) -> None:
    model.add(model.box((x, x + 7), (y, y + 7), z), paint, courses(model.x + model.y, model.z, 4))
    model.add(model.box((x - 1, x + 8), (y - 1, y + 8), (z[1], z[1] + 2)), paints.MASONRY)
    model.coat(model.box((x + 1, x + 6), (y + 1, y + 6), (z[1], z[1] + 2)), paints.IRON, -2)


def lantern(model: Model, x: float, y: float, z: int) -> None:
    """Hang a round paper lantern with its middle at `z`."""
    model.add(model.column(x, y, 1.3, (z - 4, z + 6)), paints.IRON)
    glow = np.digitize(np.abs(model.z + 0.5 - z), (1, 2.5))
    model.add(model.ball((x, y, z), (3, 3, 3.8)), paints.LAMPLIGHT, -1 - glow)


def footing(model: Model, x: tuple[int, int], y: tuple[int, int], height: int) -> None:
    stones = courses(model.x + model.y, model.z + 1, 7, 4)
    model.add(model.box(x, y, (0, height)), paints.MASONRY, stones)


def petals(model: Model, bed: Mask, share: float, *colours: Paint) -> None:
    """Let each colour flower on a share of what grows in a bed."""
    for seed, colour in enumerate(colours):
        chosen = speckle(model.x // 2, model.y // 2, seed) < share
        model.coat(bed & chosen, colour.finished(Finish.GLOWING))
