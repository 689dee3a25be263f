"""The seal that circles a boss, the blows that glance off it, and its breaking."""

from __future__ import annotations

from math import cos, sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.effects.motion import cooled, eased, shards, sign, twinkle
from numerola.tools.art.interface.shapes import Area, Point, emboss, faded, glow
from numerola.tools.art.palette import FLAME, VIOLET, WHITE, WOOD

_SIGNS = "+×=÷" * 2
_LINKS = 48
_RADIUS = 43
_HEIGHT = 24
# The seal is drawn over the boss, so its far side is left out where his body would hide it.
_BODY = 27
_COOLING = (WHITE, FLAME[2], FLAME[2], FLAME[1], VIOLET[3])


def seal() -> list[Picture]:
    return [_seal(Area(104, 80), (52, 56), index / 72, _RADIUS) for index in range(36)]


def seal_break() -> list[Picture]:
    """The ring strains and whitens, snaps in a flash, and is flung away in pieces."""
    area, feet = Area(176, 144), (88, 104)
    frames = []
    for index, radius in enumerate((41, 38, 36, 35)):
        picture = _seal(area, feet, index / 60, radius)
        if index > 1:
            picture[picture[..., 3] == 255] = FLAME[2] if index == 2 else WHITE
        for ray in shards(2 + 3 * index, seed=3):
            picture[area.line(ray.at(88, 70, 8), ray.at(88, 70, 20 + 12 * index))] = WHITE
        frames.append(picture)
    for size in (44, 66):
        picture = area.blank()
        star = area.star(88, 72, [size * share for share in (1, 0.33, 0.7, 0.33)] * 4)
        ring = area.ring(88, 80, size + 8, 16, squash=3)
        glow(picture, star | ring, (VIOLET[3], FLAME[2], WHITE), step=2)
        frames.append(picture)
    return frames + [_wreckage(area, (index + 1) / 16) for index in range(16)]


def deflect() -> list[Picture]:
    """A honeycomb of light shows for a moment, and sparks skid off it."""
    area = Area(48, 48)
    frames = []
    for index in range(8):
        picture, time = area.blank(), index / 8
        cells = [
            (24 + 11 * cos(side * tau / 6), 24 + 11 * sin(side * tau / 6)) for side in range(6)
        ]
        for x, y in [(24, 24)] * (index < 4) + cells * (0 < index < 7):
            cell = area.star(x, y, [6.6 - max(index - 3, 0)] * 6)
            edge = cooled((WHITE, VIOLET[3], VIOLET[3], VIOLET[2]), time)
            glow(picture, cell, (edge, faded(VIOLET[2], round(200 * (1 - time)))))
        if index < 3:
            size = (11, 16, 7)[index]
            glow(picture, area.star(24, 24, (size, 3) * 4, turn=0.5), (FLAME[2], WHITE))
        for shard in shards(7, seed=4) if index > 1 else ():
            far = 10 + 13 * eased(time)
            spark = area.line(shard.at(24, 24, far - 5 * (1 - time)), shard.at(24, 24, far))
            picture[spark] = cooled(_COOLING, time)
        frames.append(picture)
    return frames


def _orbit(feet: Point, angle: float, radius: float) -> Point:
    return feet[0] + radius * cos(angle), feet[1] - _HEIGHT + radius * sin(angle) / 3


def _seal(area: Area, feet: Point, turn: float, radius: float) -> Picture:
    """`turn` is in whole circles. The picture repeats after half of one."""
    picture, near, far = area.blank(), area.blank(), area.blank()
    bearing = np.arctan2((area.y - feet[1]) * 2, area.x - feet[0])
    dashes = np.round(bearing * 16 / tau + turn * 16, 4) % 1 < 0.6
    ground = area.ring(*feet, 42, 2, squash=2) | area.ring(*feet, 37, 2.4, squash=2) & dashes
    picture[ground & ((area.y > feet[1]) | (abs(area.x - feet[0]) > _BODY))] = faded(VIOLET[3], 200)
    for link in (*range(0, _LINKS, 2), *range(1, _LINKS, 2)):
        angle = (link / _LINKS + turn) * tau
        layer, piece = near if sin(angle) > -0.01 else far, area.blank()
        if link % 2:
            emboss(piece, area.ring(*_orbit(feet, angle, radius), 3.1, 1.7, squash=1.15), FLAME)
        else:
            ends = (_orbit(feet, angle + way * 0.07, radius) for way in (-1, 1))
            piece[area.line(*((x - 0.5, y - 0.5) for x, y in ends))] = FLAME[2]
        stamp(layer, outlined(piece, WOOD[1]), 0, 0)
    for number, text in enumerate(_SIGNS):
        angle = (number / len(_SIGNS) + turn) * tau
        x, y = (round(each, 3) for each in _orbit(feet, angle, radius))
        layer = near if sin(angle) > -0.01 else far
        glow(layer, area.disc(round(x) + 0.5, round(y) + 0.5, 6.6), (VIOLET[3], VIOLET[1]))
        sign(layer, text, round(x) + 0.4, round(y) + 0.4, WHITE)
    far[abs(area.x - feet[0]) < _BODY] = 0
    stamp(picture, far, 0, 0)
    stamp(picture, near, 0, 0)
    return picture


def _wreckage(area: Area, time: float) -> Picture:
    picture, spread = area.blank(), eased(time)
    if time < 0.6:
        wave = area.ring(88, 104, 44 + 42 * spread, 9 - 13 * time, squash=2.2)
        wave &= (area.y > 104) | (abs(area.x - 88) > _BODY)
        glow(picture, wave, (VIOLET[2], VIOLET[3], WHITE))
    if time < 0.4:
        rays = area.star(88, 72, (70, 22, 54, 22) * 6, turn=0.13)
        glow(picture, rays & ~area.disc(88, 72, 26 + 110 * time), (FLAME[1], FLAME[2], WHITE))
    for number, shard in enumerate(shards(34, seed=11)):
        fall = 100 * time * (time - 0.5 - 0.4 * shard.size)
        x, y = shard.at(88, 80 + fall, 46 + 36 * spread, squash=2)
        size, piece = shard.size * min(1, 3.2 * (1.05 - time)), area.blank()
        if number % 2:
            gap = area.disc(x + 3 * cos(number + 9 * time), y + 3 * sin(number + 9 * time), 2)
            emboss(piece, area.ring(x, y, 4 * size, 2) & ~gap, FLAME)
        else:
            glass = area.star(x, y, (8 * size, 4 * size, 5 * size), number + 7 * time)
            emboss(piece, glass, (VIOLET[2], VIOLET[3], WHITE))
        stamp(picture, outlined(piece, VIOLET[0]) if time < 0.8 else piece, 0, 0)
    for number, text in enumerate(_SIGNS):
        x, y = _orbit((88, 104 - 44 * spread), number * tau / 8 + time, 42 + 22 * spread)
        if time < 0.7:
            sign(picture, text, x, y, cooled(_COOLING, time))
        else:
            twinkle(picture, x, y, round(16 * (1 - time)), FLAME[2])
    return picture
