"""What grows and lies in the wood: mushrooms, coin flowers, dice and the wishing well."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT
from numerola.tools.art.canvas import blank, grown, stamp
from numerola.tools.art.chancewood import dyes
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.palette import INK, WHITE
from numerola.tools.art.voxel import CELL, Field, Finish, Model, Paint, Triple, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import courses
from numerola.tools.art.world.tiles import TALL, TileArt, prop

# The pips that only the faces 1, 3 and 5 have, and then the pairs that 2, 4 and 6 each add.
_MIDDLE_PIP = (0, 0)
_PIP_PAIRS = ((1, 1), (1, -1), (1, 0))
_BLOCK = 7
# Neighbours in a bed differ in colour, which makes them easy to count.
_CROP = (dyes.CHERRY.shifted(1), dyes.GOLD)
_STEM = dyes.CREAM.finished(Finish.ROUND)


def giant_mushroom(label: str, cap: Paint, radius: int) -> TileArt:
    """Grow one whose stem takes a cell and whose cap spreads over the cells around."""
    m = Model(3, 3, radius * 3)
    _mushroom(m, (24, 24, radius * 2.1), radius, cap)
    _mushroom(m, (19, 31, 7), 4, cap)
    tile = prop(label, TALL, m)
    return replace(tile, anchor=(tile.anchor[0], tile.anchor[1] + TILE_HEIGHT))


def mushroom_clump(cap: Paint, seed: int) -> Model:
    m = Model(1, 1, 20)
    for x, y, size in ((7, 6, 5.5 + seed), (13, 9 - seed * 4, 3.5), (6 + seed * 3, 14, 3.5)):
        _mushroom(m, (x, y, size * 1.6), size, cap)
    return m


def mushroom_bed(count: int) -> Model:
    """Plant one day's mushrooms in a row, so that a week of beds is a picture graph."""
    m = Model(1, 3, 14)
    m.add(m.box((2, 14), (0, 48), (0, 3)), paints.TIMBER)
    m.coat(m.box((3, 13), (1, 47), (2, 3)), paints.DARK_TIMBER, -1)
    for index in range(count):
        _mushroom(m, (8, 44 - index * 8, 7), 2.7, _CROP[index % 2])
    return m


def coin_flowers(seed: int) -> Model:
    m = Model(1, 1, 32)
    m.add(m.ball((8, 8, 0), (6, 6, 4)), paints.GREENERY)
    for index, (x, y, z) in enumerate(((6, 5, 19 + seed * 3), (14, 5, 12), (4, 14, 10 + seed))):
        m.add(m.rod((8, 8, 0), (x, y, z), 0.8), paints.GREENERY)
        across = (m.x - x - m.y + y) * 0.9
        out = np.hypot(across, m.z - z)
        disc = (m.x + m.y == x + y + 2) & (out < 4.6)
        metal = dyes.GOLD if (index + seed) % 3 else paints.LINEN.shifted(-1)
        stamped = (out < 3.3) & (out > 1.6)
        m.add(disc, metal.finished(Finish.GLOWING), 1 - stamped)
    return m


def wishing_well() -> Model:
    m = Model(2, 2, 58)
    around = np.arctan2(m.y - 15.5, m.x - 15.5) * 13
    m.add(m.column(16, 16, 13, (0, 11)), paints.ROCK, courses(around.astype(int), m.z, 7, 4))
    m.carve(m.column(16, 16, 9.5, (8, 11)))
    m.coat(m.column(16, 16, 9.5, (7, 8)), paints.FAIRY_LIGHT)
    m.coat(m.column(16, 16, 9, (7, 8)) & (speckle(m.x // 2, m.y // 2) > 0.8), dyes.BULB)
    for x, y in ((7, 24), (24, 7)):
        m.add(m.column(x, y, 1.5, (10, 38)), paints.TIMBER)
    m.add(m.rod((7, 24, 23), (24, 7, 23), 1), paints.TIMBER)
    _cap(m, (16, 16, 38), 15, dyes.CANDY)
    m.add(m.ball((16, 16, 53), (3, 3, 4)), dyes.GOLD.finished(Finish.ROUND))
    return m


def die(cells: int, side: int, body: Paint, seed: int, tilt: float = 0) -> Model:
    """Drop a die. One that has a `tilt`, in radians, lies askew and partly sunken."""
    m = Model(cells, cells, side * 3 // 2)
    half, middle = side / 2, cells * CELL / 2 - 0.5
    x, y, z = m.x - middle, m.y - middle, m.z + 0.5 - half
    x, z = x * np.cos(tilt) + z * np.sin(tilt), z * np.cos(tilt) - x * np.sin(tilt)
    cube = (np.maximum(np.maximum(abs(x), abs(y)), abs(z)) < half) & (
        x**2 + y**2 + z**2 < (half * 1.52) ** 2
    )
    # Opposite faces add up to seven, so no two that show may.
    top, left, right = ((5, 3, 1), (1, 4, 2), (3, 6, 2), (6, 5, 4))[seed % 4]
    facing = np.argmax(np.broadcast_arrays(x, y, z), axis=0)
    m.add(cube, body.finished(Finish.GLOWING), facing - 1)
    pip = dyes.SOOT if body is dyes.CREAM else dyes.CREAM.finished(Finish.GLOWING)
    for count, out, u, v in ((top, z, x, y), (left, y, x, z), (right, x, y, z)):
        m.coat((out > half - 1.5) & _pips(count, u / side, v / side), pip)
    damp = np.sin(m.x / 4 + seed) + np.sin(m.y / 3) + speckle(m.x, m.y, m.z // 2) * 1.5
    mossy = (m.z < 1 + damp * side / 9) | (x + y + damp * 2 < -half * 0.6)
    m.coat(mossy, paints.GREENERY, -1 * (speckle(m.x, m.y) > 0.6))
    return m


def sum_bars(first: int) -> TileArt:
    """Stack a block for each way in which two dice make `first`, and the next sum beside it.

    The cells of the whole chart lie in a row across the screen, so its bars share a base line.
    """
    m = Model(1, 1, 56)
    totals = range(first, min(first + 2, 13))
    for total, (x, y) in zip(totals, ((0, 8), (8, 0)), strict=False):
        bar = m.box((x, x + 7), (y, y + 7), (0, _ways(total) * _BLOCK))
        m.add(bar, dyes.GOLD if total == 7 else dyes.CREAM, -2 * (m.z % _BLOCK == 0))
        pip = (m.y == y + 6) & (np.hypot(m.x - x - 3, m.z % _BLOCK - 4) < 1.5)
        m.coat(bar & pip, dyes.CHERRY)
    tile = prop(f"sums from {first}", TALL, m)
    for total, side in zip(totals, (-8, 8), strict=False):
        ink = np.pad(written(str(total)), 1)
        figure = blank(*ink.shape[::-1])
        figure[grown(ink)], figure[ink] = INK, WHITE
        top = tile.anchor[1] - _ways(total) * _BLOCK - len(ink) - 2
        stamp(tile.frames[0], figure, tile.anchor[0] + side - ink.shape[1] // 2, top)
    return tile


def _ways(total: int) -> int:
    return 6 - abs(total - 7)


def _pips(count: int, u: Field, v: Field) -> Field:
    places = [(a * s, b * s) for a, b in _PIP_PAIRS[: count // 2] for s in (1, -1)]
    places += [_MIDDLE_PIP] * (count % 2)
    return np.asarray(np.any([np.hypot(u - a / 4, v - b / 4) < 0.105 for a, b in places], axis=0))


def _mushroom(m: Model, top: Triple, radius: float, cap: Paint) -> None:
    x, y, z = top
    girth = radius * 0.2 * (1 + 0.6 * np.exp(-m.z / 5)) + 0.4
    m.add(m.column(x, y, girth, (0, int(z) + 1)), _STEM, 1)
    _cap(m, top, radius, cap)


def _cap(m: Model, middle: Triple, radius: float, paint: Paint) -> None:
    x, y, z = middle
    dome = m.ball(middle, (radius, radius, radius * 0.8)) & (m.z >= z - 1)
    m.add(dome, paint.finished(Finish.ROUND), 1 * (paint.tone < 3))
    count = min(int(radius**2 / 5), 15)
    for index in range(count):
        up, angle = 0.2 + 0.8 * (index + 0.5) / count, index * 2.4 + 0.6
        out, size = np.sqrt(1 - up**2) * radius, 0.6 + radius * (0.11 + index % 3 * 0.025)
        spot = x + np.cos(angle) * out, y + np.sin(angle) * out, z + up * radius * 0.8
        m.coat(dome & m.ball(spot, (size, size, size)), _STEM, 1)
