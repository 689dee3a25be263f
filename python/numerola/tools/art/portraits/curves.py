"""Smooth curves through listed points, as masks of pixels.

A path is written "10,4 20,8! 12,16". The curve passes through each point, and `!` marks a corner.
"""

from __future__ import annotations

import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from numerola.tools.art.canvas import Mask

SIZE = 64

_POINT = re.compile(r"(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)(!?)")
_FINE = 8
_SAMPLES = 96


def area(path: str) -> Mask:
    """Fill a closed path."""
    image = Image.new("1", (SIZE * _FINE, SIZE * _FINE))
    ImageDraw.Draw(image).polygon((_trace(path, closed=True) * _FINE).ravel().tolist(), fill=1)
    cover = np.asarray(image).reshape(SIZE, _FINE, SIZE, _FINE).mean(axis=(1, 3))
    return np.asarray(cover >= 0.45)


def oval(x: float, y: float, across: float, down: float) -> Mask:
    rows, columns = np.indices((SIZE, SIZE)) + 0.5
    return np.asarray(np.hypot((columns - x) / across, (rows - y) / down) <= 1)


def line(path: str) -> Mask:
    """Follow an open path one pixel wide, without the doubled pixels that make a line lumpy."""
    pixels: list[tuple[int, int]] = []
    for x, y in np.floor(_trace(path, closed=False) + 0.5).astype(int).tolist():
        if pixels and pixels[-1] == (x, y):
            continue
        if len(pixels) > 1 and max(abs(pixels[-2][0] - x), abs(pixels[-2][1] - y)) == 1:
            pixels.pop()
        pixels.append((x, y))
    mask = np.zeros((SIZE, SIZE), np.bool_)
    for x, y in pixels:
        if 0 <= x < SIZE and 0 <= y < SIZE:
            mask[y, x] = True
    return mask


def _trace(path: str, closed: bool) -> NDArray[np.float64]:
    """Sample a Catmull-Rom spline."""
    knots = []
    for word in path.split():
        if not (match := _POINT.fullmatch(word)):
            raise ValueError(f"{word!r} is not a point such as 12,30 in the path {path!r}")
        knots.append((float(match[1]), float(match[2]), bool(match[3])))
    points = np.array([knot[:2] for knot in knots])
    slopes = (np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)) / 2
    slopes[[knot[2] for knot in knots]] = 0
    if not closed:
        slopes[[0, -1]] = 0
    t = np.linspace(0, 1, _SAMPLES)[:, None]
    pieces = []
    for start in range(len(points) if closed else len(points) - 1):
        end = (start + 1) % len(points)
        pieces.append(
            points[start]
            + (points[end] - points[start]) * t * t * (3 - 2 * t)
            + slopes[start] * t * (1 - t) ** 2
            - slopes[end] * t * t * (1 - t)
        )
    return np.concatenate(pieces)
