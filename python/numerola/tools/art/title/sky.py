"""The dusk sky, its constellations and its clouds."""

from __future__ import annotations

from random import Random

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.effects.motion import twinkle
from numerola.tools.art.interface.shapes import Area, faded, shifted
from numerola.tools.art.palette import FLAME, NIGHT, PAPER, ROSE, VIOLET, WATER, WHITE
from numerola.tools.art.title.view import SUN, VIEW, banded, halo, wash

_DUSK = {
    0: NIGHT[0],
    0.2: WATER[0],
    0.42: VIOLET[0],
    0.6: ROSE[0],
    0.74: ROSE[1],
    0.86: FLAME[0],
    0.94: FLAME[1],
    1: FLAME[2],
}

# Paths from star to star: a three, a right triangle, a seven, pi and a cube.
_CONSTELLATIONS = (
    ((28, 26), (42, 16), (57, 25), (44, 40), (61, 52), (49, 68), (30, 63)),
    ((92, 62), (96, 22), (146, 67), (92, 62)),
    ((78, 86), (106, 84), (95, 101), (90, 120)),
    ((494, 36), (503, 26), (516, 26), (534, 25), (547, 20)),
    ((516, 26), (514, 46), (506, 62)),
    ((534, 25), (533, 54), (544, 60)),
    ((566, 90), (586, 80), (607, 89), (587, 100), (566, 90)),
    ((566, 90), (567, 113), (587, 124), (606, 112), (607, 89)),
    ((587, 100), (587, 124)),
)  # fmt: skip


def sky() -> Picture:
    warmth = VIEW.y / 290 + 0.36 * np.clip(1 - VIEW.distance(*SUN, squash=2.6) / 380, 0, 1) ** 1.6
    level = banded(warmth, 34)
    channels = [np.interp(level, list(_DUSK), each) for each in zip(*_DUSK.values(), strict=True)]
    picture: Picture = np.rint(np.dstack(channels)).astype(np.uint8)
    _stars(picture)
    _moon(picture, 590, 38)
    halo(picture, *SUN, 56, FLAME[2], 0.8)
    picture[VIEW.disc(*SUN, 16)] = PAPER[1]
    picture[VIEW.disc(*SUN, 14.5)] = WHITE
    for x, y, length, seed in (
        (-10, 166, 150, 1),
        (196, 172, 96, 2),
        (400, 158, 130, 3),
        (545, 174, 120, 4),
    ):
        cloud = _cloud(VIEW, x, y, length, seed)
        wash(picture, ROSE[0], cloud, 0.8)
        wash(picture, ROSE[1], cloud & ~shifted(cloud, 3, -4))
        wash(picture, FLAME[2] if x < 300 else ROSE[2], cloud & ~shifted(cloud, 1, -1))
    for x, y in ((118, 146), (129, 140), (137, 149)):
        picture[
            VIEW.line((x - 3, y - 1), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 3, y - 1))
        ] = VIOLET[0]
    return picture


def clouds() -> Picture:
    """A strip for the top of the view. It ends above the trees and tiles sideways."""
    area = Area(VIEW.width * 2, 140)
    picture = Area(VIEW.width, area.height).blank()
    for seed, (x, y, length) in enumerate(
        ((20, 132, 130), (230, 104, 90), (350, 134, 150), (560, 118, 140), (440, 76, 70))
    ):
        wide = _cloud(area, x, y, length, seed + 10)
        cloud = wide[:, : VIEW.width] | wide[:, VIEW.width :]
        picture[cloud] = faded(VIOLET[1], 120)
        picture[cloud & ~np.roll(cloud, (-4, 3), (0, 1))] = faded(ROSE[1], y - 30)
        picture[cloud & ~np.roll(cloud, (-1, 1), (0, 1))] = faded(ROSE[2], y)
    return picture


def _cloud(area: Area, left: int, base: int, length: int, seed: int) -> Mask:
    random = Random(seed)
    cloud = area.disc(left + length / 2, base - 1, length / 2, squash=length / 4)
    for x in range(12, length - 12, 7):
        radius = 4 + random.uniform(0.3, 1) * np.sin(np.pi * x / length) ** 2 * length / 7
        cloud |= area.disc(left + x, base - radius / 5, radius, squash=1.9) & (area.y < base)
    for drop in (2, 4):
        cloud |= area.disc(
            left + length * random.uniform(0.3, 0.7),
            base + drop - 1,
            length / (drop + 1),
            squash=length / 5 / drop * 1.4,
        )
    return cloud


def _stars(picture: Picture) -> None:
    random, light = Random(7), np.zeros((VIEW.height, VIEW.width))
    for _ in range(520):
        x, y = random.randrange(VIEW.width), int(160 * random.random() ** 1.4)
        calm = 0.6 if 180 < x < 460 else 1
        light[y, x] = (0.15 + 0.85 * random.random() ** 3) * (1 - y / 190) * calm
    wash(picture, WHITE, light)
    for x, y in (
        (14, 98),
        (168, 18),
        (258, 10),
        (402, 14),
        (470, 12),
        (506, 100),
        (628, 66),
        (140, 96),
    ):
        twinkle(picture, x, y, 1, VIOLET[2])
    for path in _CONSTELLATIONS:
        wash(picture, WATER[4], VIEW.line(*path), 0.45)
    wash(picture, WATER[4], VIEW.line((93, 55), (100, 56), (99, 62)), 0.35)
    for index, (x, y) in enumerate(sorted({star for path in _CONSTELLATIONS for star in path})):
        wash(picture, WATER[3], VIEW.disc(x + 0.5, y + 0.5, 3.6), 0.2)
        twinkle(picture, x, y, (1, 3, 2)[index % 3], (WATER[4], FLAME[2], WATER[4])[index % 3])


def _moon(picture: Picture, x: int, y: int) -> None:
    halo(picture, x, y, 40, WATER[2], 0.35)
    disc = VIEW.disc(x, y, 14)
    wash(picture, WATER[0], disc, 0.7)
    picture[disc & ~VIEW.disc(x + 6, y - 4, 13)] = PAPER[0]
    picture[disc & ~VIEW.disc(x + 5, y - 3, 13.5)] = WHITE
