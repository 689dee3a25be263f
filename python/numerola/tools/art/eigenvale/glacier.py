"""The Shear Glacier: slabs, blocks and an arch, all sheared the same way."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.tools.art.palette import WATER, WHITE
from numerola.tools.art.voxel import Finish, Model, Paint, speckle
from numerola.tools.art.world.tiles import TileArt

_ICE = Paint((*WATER[1:], WHITE), 2, outline=WATER[0])
_SNOW = Paint((WATER[2], WATER[3], WATER[4], WHITE), 3, Finish.ROUND, WATER[2])
_LEAN = 0.3


def slabs(height: int) -> Model:
    m = Model(1, 1, height + 1)
    along, through = m.x - m.z * _LEAN, m.y + m.z * _LEAN * 0.6
    for x, y, share in ((-3, 7, 1), (4, 13, 0.55)):
        top = height * share - (x + 9 - along) * 0.5
        slab = (along >= x) & (along < x + 9) & (through >= y) & (through < y + 4) & (m.z < top)
        m.add(
            slab,
            _ICE.finished(Finish.GLOWING),
            np.where(along > x + 7, -2, (along < x + 2) * 1 - (m.z < top / 3)),
        )
        m.coat(slab & (m.z > top - 2), _SNOW.finished(Finish.GLOWING))
    m.add(m.ball((6, 10, 0), (9, 8, 2.5)), _SNOW)
    return m


def stack(slide: int) -> Model:
    """Pile up five sheets, each slid `slide` further along x: the volume never changes."""
    m = Model(1, 1, 30)
    sheet = m.z // 6
    along = m.x - sheet * slide + slide
    m.add((along >= 1) & (along < 14) & (np.abs(m.y - 7.5) < 6), _ICE, -1 * (m.z % 6 == 0))
    return m


def drift(seed: int) -> Model:
    m = Model(1, 1, 10)
    for n in range(3):
        x, y, size = (float(speckle(seed, n, axis)[0]) for axis in range(3))
        m.add(m.ball((4 + x * 8, 4 + y * 8, 0), (8, 5, 4 + size * 5)), _SNOW)
    return m


def frosted(tree: TileArt) -> TileArt:
    """Lay snow on the boughs that the sun reaches, which are the greenest."""
    picture = tree.frames[0].copy()
    green = picture[..., 1] * (picture[..., 1] > picture[..., 0])
    picture[green > 100], picture[green > 140] = WATER[4], WHITE
    return replace(tree, label=f"frosted {tree.label}", frames=(picture,))


def arch() -> Model:
    m = Model(5, 1, 62)
    along = m.x - m.z * _LEAN - 36
    span = np.abs(along) / 40 + (m.z / 62) ** 3 + speckle(along // 4) * 0.06
    ice = (span > 0.6) & (span < 1) & (np.abs(m.y - 8) < 4)
    m.add(ice, _ICE.finished(Finish.FLAT), (along % 7 < 2) * 1 - (span < 0.7) - (m.y < 11))
    m.coat(ice & (span > 0.9) & (m.z > 30), _SNOW.finished(Finish.GLOWING))
    return m
