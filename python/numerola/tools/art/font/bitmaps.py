"""The pixel font as masks, for the font file and for pictures that contain writing."""

from __future__ import annotations

from functools import cache

import numpy as np

from numerola.tools.art.canvas import Mask
from numerola.tools.art.font.glyphs import CAP_HEIGHT, SPACES, STRIPS, TALL_STRIPS

ASCENT = CAP_HEIGHT + 2
DESCENT = 3


@cache
def bitmaps() -> dict[str, Mask]:
    """Every character, a full line high and as wide as its advance."""
    result = {space: np.zeros((ASCENT + DESCENT, width), bool) for space, width in SPACES.items()}
    for strips, top in ((STRIPS, ASCENT - CAP_HEIGHT), (TALL_STRIPS, 0)):
        for characters, strip in strips.items():
            rows = [line.split() for line in strip.strip().splitlines()]
            for character, *words in zip(characters, *rows, strict=True):
                ink = np.array([[pixel == "#" for pixel in word] for word in words])
                result[character] = np.pad(ink, ((top, ASCENT + DESCENT - top - len(ink)), (0, 1)))
    return result


def written(text: str) -> Mask:
    """A line of text, cropped to its ink."""
    line = np.hstack([bitmaps()[character] for character in text])
    rows, columns = np.nonzero(line)
    return line[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
