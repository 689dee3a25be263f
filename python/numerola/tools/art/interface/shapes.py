"""Masks of simple shapes, and ways to colour them, for art that is drawn flat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from numerola.tools.art.canvas import Mask, Picture, blank, grown
from numerola.tools.art.palette import Colour

Point: TypeAlias = tuple[float, float]
Field: TypeAlias = NDArray[np.float64]

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


@dataclass(frozen=True)
class Area:
    """The size of a picture. Its methods give masks of that size; pixel centres lie on halves."""

    width: int
    height: int

    @property
    def x(self) -> Field:
        return np.broadcast_to(np.arange(self.width) + 0.5, (self.height, self.width))

    @property
    def y(self) -> Field:
        return np.broadcast_to(np.arange(self.height)[:, None] + 0.5, (self.height, self.width))

    def blank(self) -> Picture:
        return blank(self.width, self.height)

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        """How far each pixel is from a point. A squash of 2 lays circles on isometric ground."""
        return np.sqrt((self.x - x) ** 2 + ((self.y - y) * squash) ** 2)

    def disc(self, x: float, y: float, radius: float, squash: float = 1) -> Mask:
        return self.distance(x, y, squash) < radius

    def ring(self, x: float, y: float, radius: float, width: float, squash: float = 1) -> Mask:
        return self.disc(x, y, radius, squash) & ~self.disc(x, y, radius - width, squash)

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        return (self.x > x) & (self.x < x + width) & (self.y > y) & (self.y < y + height)

    def rounded(self, cut: int) -> Mask:
        """The whole area, less a triangle of `cut` pixels at each corner."""
        across = np.minimum(self.x, self.width - self.x)
        return across + np.minimum(self.y, self.height - self.y) > cut

    def star(self, x: float, y: float, radii: Sequence[float], turn: float = 0) -> Mask:
        """A polygon whose corners, from the top clockwise, lie at these distances from a point."""
        angles = turn + np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
        corners = zip(radii, np.sin(angles), np.cos(angles), strict=True)
        return self.polygon([(x + radius * sin, y - radius * cos) for radius, sin, cos in corners])

    def polygon(self, corners: Sequence[Point]) -> Mask:
        # Rounding keeps the last bit of a sine, which differs between machines, out of the picture.
        points = [(round(x, 4), round(y, 4)) for x, y in corners]
        x, y = self.x, self.y
        inside = np.zeros((self.height, self.width), bool)
        for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]], strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return inside

    def line(self, *points: Point) -> Mask:
        """A path one pixel wide."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1)
        return np.array(image, bool)

    def dither(self) -> Field:
        """An ordered pattern of thresholds between 0 and 1."""
        thresholds: Field = (_BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4] + 0.5) / 16
        return thresholds


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


def shrunk(mask: Mask, by: int = 1) -> Mask:
    for _ in range(by):
        mask = ~grown(~np.pad(mask, 1))[1:-1, 1:-1]
    return mask


def rim(mask: Mask, width: int = 1) -> Mask:
    return mask & ~shrunk(mask, width)


def shifted(mask: Mask, x: int, y: int) -> Mask:
    reach = max(abs(x), abs(y))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - y : reach - y + height, reach - x : reach - x + width]


def filled(mask: Mask, colour: Colour) -> Picture:
    picture = blank(mask.shape[1], mask.shape[0])
    picture[mask] = colour
    return picture


def emboss(picture: Picture, mask: Mask, tones: Sequence[Colour]) -> None:
    """Paint a shape in a dark, a middle and a light tone, lit from the upper left."""
    dark, middle, light = tones
    picture[mask] = middle
    picture[mask & ~(shifted(mask, -1, 0) & shifted(mask, 0, -1))] = dark
    picture[mask & ~shifted(mask, 0, 1)] = light
    picture[mask & ~shifted(mask, 1, 0) & shifted(mask, 0, -1)] = light


def glow(picture: Picture, mask: Mask, tones: Sequence[Colour], step: int = 1) -> None:
    """Paint a shape in bands, from the first tone at its edge to the last at its core."""
    for tone in tones:
        picture[mask] = tone
        mask = shrunk(mask, step)
