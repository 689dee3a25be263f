"""Fire: in flight, bursting, burning on a tile and rising from it."""

from __future__ import annotations

from math import sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, stamp
from numerola.tools.art.effects.motion import cooled, eased, puff, shards, twinkle
from numerola.tools.art.interface.shapes import Area, Field, faded, glow
from numerola.tools.art.palette import FLAME, INK, RED, STONE, WHITE

_HEAT = (RED[1], RED[2], FLAME[0], FLAME[1], FLAME[2], WHITE)
_EMBER = (WHITE, FLAME[2], FLAME[1], FLAME[0], RED[2])
# From smoke to white heat. A ball of the explosion shows three neighbours, and slides down.
_BILLOW = (STONE[0], STONE[1], *_HEAT, WHITE)


def fireball() -> list[Picture]:
    """Round, with flames that wheel about it, so that it suits any direction of flight."""
    area = Area(32, 32)
    angle, radius = np.arctan2(area.y - 16, area.x - 16), area.distance(16, 16)
    frames = []
    for index in range(6):
        turn = index / 6
        licks = (angle * 7 / tau + radius * 0.22 - turn) % 1
        edge = 9.5 + 3 * licks**3 * (1 + 0.5 * np.sin(angle * 3 + turn * tau))
        picture = _burning(1.05 * (1 - (radius / edge) ** 1.7))
        for number, shard in enumerate(shards(5, seed=8)):
            age = (turn + number * 0.4) % 1
            picture[area.disc(*shard.at(16, 16, 12 + 3 * age), 1.4 - age * 0.7)] = cooled(
                _EMBER, age
            )
        frames.append(picture)
    return frames


def flame(height: float = 13) -> list[Picture]:
    """Low by default, so that a burning tile does not hide whoever stands on it."""
    area = Area(32, 32)
    frames = []
    for index in range(8):
        time = index / 8
        heat = np.maximum.reduce(
            [
                _tongue(area, 16, 26, 2 + height / 5.2, height, time),
                _tongue(area, 10.5, 25, 3, height * 8 / 13, time + 0.35) * 0.8,
                _tongue(area, 21.5, 26, 3, height * 9 / 13, time + 0.7) * 0.8,
            ]
        )
        picture = area.blank()
        picture[area.disc(16, 24, 13, squash=2.2)] = faded(FLAME[0], 80)
        stamp(picture, _burning(heat), 0, 0)
        for x, delay in ((10, 0), (21, 0.4), (15, 0.7)):
            age = (time + delay) % 1
            picture[round(31 - height - 10 * age), round(x + 1.5 * sin(age * tau))] = cooled(
                _EMBER[1:], age
            )
        frames.append(picture)
    return frames


def pillar() -> list[Picture]:
    area = Area(32, 64)
    # The foot, half-width and height of the column: it gathers, leaps, roars, then lifts away.
    poses = [
        (59, 4, 10),
        (60, 8, 18),
        (60, 6, 46),
        (61, 10, 57),
        (61, 11, 55),
        (60, 9, 56),
        (57, 7, 52),
        (46, 5, 40),
        (32, 3.5, 26),
        (18, 2, 12),
    ]
    frames = []
    for index, (foot, width, height) in enumerate(poses):
        picture, time = area.blank(), index / len(poses)
        picture[area.disc(16, 56, 14, squash=2)] = faded(FLAME[1], round(150 * (1 - time)))
        if index < 7:
            ring = area.ring(16, 56, min(8 + 2.5 * index, 15), 3 - index * 0.35, squash=2)
            picture[ring] = cooled(_EMBER, time)
        heat = _tongue(area, 16, foot, width, height, index * 0.27) * (1.5 - time)
        if 2 < index < 8:
            for side in (-1, 1):
                lick = _tongue(area, 16 + 8 * side, 76 - index * 6 + side * 4, 3, 17, time + side)
                heat = np.maximum(heat, lick * 0.7)
        stamp(picture, _burning(heat), 0, 0)
        for shard in shards(7, seed=6) if index > 2 else ():
            x, y = shard.at(16, 56 - 48 * time * shard.size, 14)
            twinkle(picture, x, y, int(index < 7), cooled(_EMBER, time))
        frames.append(picture)
    return frames


def explosion() -> list[Picture]:
    area = Area(96, 80)
    flash, blaze = area.blank(), area.blank()
    glow(flash, area.star(48, 50, (19, 6, 11, 6) * 4), (FLAME[2], WHITE))
    dome = area.disc(48, 50, 19) & (area.y < 56) | area.disc(48, 56, 22, squash=2)
    glow(blaze, dome | area.star(48, 48, (30, 13, 22, 13) * 5, 0.2) & (area.y < 62), _HEAT[2:], 2)
    return [flash, blaze, *(_billows(area, index / 11) for index in range(11))]


def _billows(area: Area, time: float) -> Picture:
    picture, spread = area.blank(), eased(time)
    picture[area.disc(48, 56, 28, squash=2)] = faded(INK, round(90 * (1 - time)))
    if time < 0.6:
        wave = area.ring(48, 56, 31 + 17 * spread, 5 - 7 * time, squash=2)
        picture[wave] = cooled(_EMBER, time * 1.3)
    skirt = [
        (*each.at(48, 52 - 7 * time, 21 + 14 * spread, 2.2), 9 * each.size, 1.3)
        for each in shards(11, 1)
    ]
    crown = [
        (*each.at(48, 40 - 14 * spread, 13 + 11 * spread, 1.7), 12 * each.size, 1.05)
        for each in shards(8, 2)
    ]
    heart = [(48, 48 - 12 * spread, 11, 1.1), (47, 36 - 17 * spread, 12, 0.95)]
    behind, before = [b for b in skirt if b[1] < 50], [b for b in skirt if b[1] >= 50]
    for x, y, radius, haste in (*behind, *crown, *heart, *before):
        age = time * haste
        ball = puff(area, x, y, radius * (1 + 0.2 * spread), min(max(age - 0.45, 0) * 1.6, 1))
        coolest = max(round(5.4 - 7 * age), 0)
        picture[ball] = _BILLOW[coolest]
        picture[ball & area.disc(x - 1, y - radius * 0.2, radius * 0.88)] = _BILLOW[coolest + 1]
        core = ball & area.disc(x - 2, y - radius * 0.35, radius * 0.55)
        picture[core] = _BILLOW[coolest + 2] if coolest else STONE[2]
    for shard in shards(14, seed=9):
        x, y = shard.at(48, 40 + 12 * time**2, 27 + 18 * spread, squash=1.35)
        picture[area.disc(x, y, 2.2 * shard.size * (1.2 - time))] = cooled(_EMBER, time)
    return picture


def _tongue(area: Area, x: float, foot: float, width: float, height: float, time: float) -> Field:
    """The heat of one teardrop of flame. Its ripples climb, and repeat when `time` gains 1."""
    rise = (foot - area.y) / (height * (1 + 0.1 * sin(time * tau)))
    share = np.clip(rise, 0, 1)
    ripple = (foot - area.y) * 0.42 - time * tau
    girth = width * 2.2 * np.sqrt(share) * (1 - share) ** 0.9 * (1 + 0.2 * np.sin(ripple + 1))
    off = abs(area.x - x - 2.2 * share * np.sin(ripple * 0.7 - time * tau * 0.3))
    heat: Field = np.where(girth > off, (1 - off / (girth + 0.01)) * (1.2 - share), 0)
    return heat


def _burning(heat: Field) -> Picture:
    picture = Area(heat.shape[1], len(heat)).blank()
    for threshold, tone in zip((0, 0.2, 0.4, 0.6, 0.85), _HEAT[1:], strict=True):
        picture[heat > threshold] = tone
    return picture
