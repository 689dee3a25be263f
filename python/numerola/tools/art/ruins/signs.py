"""The numerals and signs that the temple's builders carved."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Mask
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.voxel import Model

# The font's x is too small to survive being slanted onto a wall.
_CROSS = np.abs(np.abs(np.arange(8) - 3.5) - np.abs(np.arange(7) - 3)[:, None]) < 1


def glyph(sign: str) -> Mask:
    return _CROSS if sign == "x" else written(sign)


def lettering(m: Model, sign: str, middle: int, z: int) -> Mask:
    """Select a sign that faces left, with its middle at x = `middle` and its foot at `z`."""
    ink = np.pad(glyph(sign)[::-1], 1)
    rows = np.clip(m.z - z + 1, 0, len(ink) - 1)
    columns = np.clip(m.x - middle + ink.shape[1] // 2, 0, ink.shape[1] - 1)
    return np.asarray(ink[rows, columns])
