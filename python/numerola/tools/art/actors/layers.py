"""Drawings in letters that name materials, and the lighting that turns them into pixels.

A figure is mirrored while it is still letters and lit afterwards, so the light comes from the
upper left in every facing. A capital letter is its material one tone darker, for folds and strands.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import floor
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from numerola.tools.art.actors.materials import Material, flat
from numerola.tools.art.canvas import Mask, Picture, blank, grown
from numerola.tools.art.palette import FLAME, INK, RED, ROSE, SKIN, WATER, WHITE

FRAME = 48
FEET = (24, 40)

Layer: TypeAlias = NDArray[np.str_]
Legend: TypeAlias = Mapping[str, Material]
Spot: TypeAlias = tuple[float, float]

#: Signs that mean the same in every drawing.
SIGNS: Legend = {
    "#": flat(INK),
    "*": flat(WHITE),
    "+": flat(ROSE[2]),
    "=": flat(RED[1]),
    "-": flat(SKIN[0]),
    "^": flat(FLAME[2]),
    "%": flat(FLAME[0]),
    "~": flat(WATER[4]),
}

_DEEP, _SHADE, _BASE, _LIGHT = 1, 2, 3, 4
_BROAD = 12


@dataclass(frozen=True)
class Part:
    """A drawing that is centred on a joint, with `below` of its rows hanging under the joint."""

    rows: tuple[str, ...]
    below: int = 0

    def at(self, spot: Spot) -> Layer:
        left = floor(spot[0] + 0.5) - len(self.rows[0]) // 2
        top = floor(spot[1] + 0.5) - len(self.rows) + self.below
        layer = empty()
        for y, row in enumerate(self.rows, top):
            for x, letter in enumerate(row, left):
                if 0 <= x < FRAME and 0 <= y < FRAME:
                    layer[y, x] = letter
        return layer


def parts(text: str, below: int = 0) -> tuple[Part, ...]:
    """Read drawings that stand side by side with spaces between. A full stop is clear."""
    lines = [line.split() for line in text.strip().splitlines()]
    widths = [len(row) for row in lines[0]]
    for line in lines:
        if [len(row) for row in line] != widths:
            raise ValueError(f"the row {' '.join(line)!r} should have widths {widths}")
    return tuple(Part(rows, below) for rows in zip(*lines, strict=True))


def empty() -> Layer:
    return np.full((FRAME, FRAME), ".")


def merged(*layers: Layer) -> Layer:
    """Join layers, later ones on top, so that they are lit as one solid."""
    result = empty()
    for layer in layers:
        result = np.where(layer == ".", result, layer)
    return result


def stroke(path: Sequence[Spot], width: int, letter: str) -> Layer:
    """Drag a square brush along a path."""
    layer = empty()
    for (x0, y0), (x1, y1) in pairwise(path):
        steps = max(1, round(abs(x1 - x0)), round(abs(y1 - y0)))
        for x, y in np.linspace((x0, y0), (x1, y1), steps + 1):
            left, top = floor(x - width / 2 + 0.5), floor(y - width / 2 + 0.5)
            layer[max(top, 0) : max(top + width, 0), max(left, 0) : max(left + width, 0)] = letter
    return layer


def shifted(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    wide = np.zeros((height + 2 * margin, width + 2 * margin), mask.dtype)  # np.pad is slow.
    wide[margin : margin + height, margin : margin + width] = mask
    return wide[margin - down :, margin - right :][:height, :width]


def lit(solids: Iterable[Layer], legend: Legend, glows: Iterable[Layer] = ()) -> Picture:
    """Light and outline `solids`, from back to front, then add `glows` with no outline."""
    legend = {**SIGNS, **legend}
    tones = np.zeros((FRAME, FRAME, len(Material._fields), 4), np.uint8)
    levels = np.full((FRAME, FRAME), _BASE)
    for layer in solids:
        solid = layer != "."
        # A darker line on whatever lies behind keeps an arm apart from a coat of the same cloth.
        levels[grown(solid) & ~solid] -= 1
        levels[solid] = _levels(layer)[solid]
        _dye(tones, layer, legend)
    rows, columns = np.indices(levels.shape)
    picture = _outline(tones)
    body = tones[..., 0, 3] > 0
    picture[body] = tones[rows, columns, np.maximum(levels, _DEEP)][body]
    for layer in glows:
        _dye(tones, layer, legend)
        picture[layer != "."] = tones[layer != ".", _BASE]
    return picture


def _dye(tones: NDArray[np.uint8], layer: Layer, legend: Legend) -> None:
    for letter in np.unique(layer[layer != "."]):
        if letter.lower() not in legend:
            raise ValueError(f"the legend has no material for {str(letter)!r}")
        tones[layer == letter] = legend[letter.lower()]


def _levels(layer: Layer) -> NDArray[np.int_]:
    solid = layer != "."
    levels = np.full(layer.shape, _BASE)
    if solid.sum(axis=1).max() >= _BROAD:
        levels[~shifted(solid, 2, 2) & shifted(solid, -3, -1)] = _LIGHT
        levels[~shifted(solid, -1, -1) & shifted(solid, 1, 1)] = _SHADE
    else:
        levels[~shifted(solid, 1, 0)] = _LIGHT
        levels[~shifted(solid, -1, 0)] -= 1
    levels[np.char.isupper(layer)] -= 1
    return levels


def _outline(tones: NDArray[np.uint8]) -> Picture:
    picture = blank(FRAME, FRAME)
    body = tones[..., 0, 3] > 0
    for right, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        edge = shifted(body, right, down) & ~body
        picture[edge] = np.roll(tones[..., 0, :], (down, right), axis=(0, 1))[edge]
    return picture
