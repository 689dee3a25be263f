"""The water: paler towards the shores, with wavelets that a shader sets glinting."""

from __future__ import annotations

from random import Random

import numpy as np

from numerola.tools.art.canvas import Picture, drawn, grown, stamp
from numerola.tools.art.interface.shapes import Area, faded, shifted
from numerola.tools.art.palette import CLEAR, WATER, WHITE
from numerola.tools.art.world_map.chart import CHART, blurred, cliffs, noise, paint_bands, plateau

_GLINT_CELL = 16  # As in glints.gdshader, which gives each cell a rhythm of its own.
_WAVELETS = ("..ww....\nww..www.", ".ww...ww.\nw..www..w", "wwww", "..w..\n.wWw.\n..w..")


def shallows() -> Picture:
    """It is clear where the sea is deep, so that the screen's own blue can go on for ever."""
    picture, land = CHART.blank(), plateau() | cliffs()
    nearness = np.sqrt(blurred(land, 15)) * 0.62 + blurred(land, 4) * 0.9
    nearness *= 1 + noise(14, 5) * 0.25
    tones = (CLEAR, faded(WATER[2], 110), WATER[2], WATER[2], faded(WATER[3], 220), WATER[3])
    paint_bands(picture, nearness > 0, nearness * 1.15, np.array(tones, np.uint8))
    swell = blurred(land, 4)
    picture[(swell > 0.07) & ~shifted(swell > 0.07, 0, -1) & (noise(9, 6) > -0.1)] = WATER[4]
    picture[grown(grown(land)) & (noise(5, 7) > -0.3)] = WATER[4]
    picture[grown(land) & (noise(7, 8) > -0.5)] = WHITE
    return picture


def glints() -> Picture:
    """A tile with at most one wavelet in each cell."""
    random, area = Random(2), Area(10 * _GLINT_CELL, 10 * _GLINT_CELL)
    picture = area.blank()
    for y in range(0, area.height, _GLINT_CELL):
        for x in range(0, area.width, _GLINT_CELL):
            if random.random() < 0.5:
                rows = random.choices(_WAVELETS, (4, 3, 3, 1))[0]
                wavelet = drawn(rows, {"w": faded(WATER[4], 170), "W": WHITE})
                stamp(picture, wavelet, x + random.randint(2, 5), y + random.randint(1, 12))
    return picture
