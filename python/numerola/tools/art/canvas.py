"""Pictures as numpy arrays of RGBA rows, and the few operations that every generator needs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import dedent
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from numerola.tools.art.palette import INK, Colour

Picture: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.bool_]


def blank(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), np.uint8)


def drawn(rows: str, legend: Mapping[str, Colour]) -> Picture:
    """Read pixels that were placed by hand, one letter each. A full stop is clear."""
    lines = dedent(rows).strip("\n").splitlines()
    picture = blank(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter not in ". ":
                picture[y, x] = legend[letter]
    return picture


def stamp(target: Picture, source: Picture, x: int, y: int) -> None:
    """Copy the visible pixels of `source` onto `target`, clipped at its edges."""
    rows, columns = np.nonzero(source[..., 3])
    inside = (rows + y >= 0) & (rows + y < len(target))
    inside &= (columns + x >= 0) & (columns + x < target.shape[1])
    rows, columns = rows[inside], columns[inside]
    target[rows + y, columns + x] = source[rows, columns]


def grown(mask: Mask) -> Mask:
    """Widen a mask by one pixel up, down, left and right."""
    wide = np.pad(mask, 1)
    return mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def outlined(picture: Picture, colour: Colour = INK) -> Picture:
    solid = picture[..., 3] == 255
    result = picture.copy()
    result[grown(solid) & ~solid] = colour
    return result


def sheet(rows: Sequence[Sequence[Picture]]) -> Picture:
    """Lay frames out on a grid whose cell fits the largest of them."""
    height = max(len(frame) for row in rows for frame in row)
    width = max(frame.shape[1] for row in rows for frame in row)
    result = blank(width * max(map(len, rows)), height * len(rows))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            stamp(result, frame, x * width, y * height)
    return result


def save(picture: Picture, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path, optimize=True)
