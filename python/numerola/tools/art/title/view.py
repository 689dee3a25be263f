"""The title picture's frame and landmarks, and the light and noise that all its layers use."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.interface.shapes import Area, Field, Point
from numerola.tools.art.palette import Colour

VIEW = Area(640, 360)
SUN = (168, 186)
WATERLINE = 262


def wash(picture: Picture, colour: Colour, strength: Field | Mask, opacity: float = 1) -> None:
    """Lay translucent colour over an opaque picture."""
    share = (np.clip(strength.astype(np.float64), 0, 1) * opacity)[..., None]
    picture[:] = np.rint(picture * (1 - share) + np.array(colour) * share)


def banded(field: Field, steps: int) -> Field:
    """Round a smooth field to flat bands with dithered seams, as a pixel artist shades."""
    seams = 0.5 + (Area(field.shape[1], len(field)).dither() - 0.5) * 0.5
    return np.floor(field * steps + seams) / steps


def halo(
    picture: Picture,
    x: float,
    y: float,
    radius: float,
    colour: Colour,
    opacity: float,
    squash: float = 1,
) -> None:
    nearness = np.clip(1 - VIEW.distance(x, y, squash) / radius, 0, 1)
    wash(picture, colour, banded(nearness**1.5, 5), opacity)


def noise(along: Field, wavelength: float, seed: int) -> Field:
    """A line that wanders between -1 and 1."""
    random = Random(seed)
    knots = [random.uniform(-1, 1) for _ in range(256)]
    return np.interp(along / wavelength % 255, range(256), knots)


def skyline(points: Sequence[Point], roughness: float, seed: int) -> Field:
    """The height of a ridge through these points, for each column of the view."""
    xs, ys = zip(*points, strict=True)
    x = VIEW.x[0]
    smooth = np.mean([np.interp(x + offset, xs, ys) for offset in range(-4, 5)], axis=0)
    line: Field = smooth + roughness * (noise(x, 13, seed) + noise(x, 4, seed + 1) / 2.5)
    return line
