"""Aino's spark, the gathering and release of a Focus, and the sparkle of a new skill."""

from __future__ import annotations

from math import cos, pi, sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, grown, outlined
from numerola.tools.art.effects.motion import cooled, eased, shards, sign, twinkle
from numerola.tools.art.interface.shapes import Area, faded, glow
from numerola.tools.art.palette import FLAME, VIOLET, WATER, WHITE

_FADING = (WHITE, FLAME[2], FLAME[2], FLAME[1], VIOLET[3])


def spark() -> list[Picture]:
    area = Area(24, 24)
    frames = []
    for index in range(6):
        picture, arcs = area.blank(), area.disc(12, 12, 3.6 + index % 2)
        for number, shard in enumerate(shards(5, seed=index)):
            zig, turn = 0.22 * (-1) ** number, shard.angle + index * 0.7
            bends = ((2, turn), (6, turn + zig), (7, turn - zig), (10 * shard.speed, turn))
            arcs |= area.line(*((11.5 + far * cos(at), 11.5 + far * sin(at)) for far, at in bends))
        picture[area.disc(12, 12, 7.5 + index % 2)] = faded(WATER[3], 70)
        picture[grown(arcs)] = WATER[2]
        glow(picture, arcs, (WATER[4], WHITE))
        frames.append(picture)
    return frames


def charge() -> list[Picture]:
    """An aura that leaves its middle clear for the hero who stands in it."""
    area = Area(48, 48)
    angle = np.arctan2((area.y - 40) * 2, area.x - 24)
    frames = []
    for index in range(16):
        picture, time = area.blank(), index / 16
        picture[area.disc(24, 40, 15, squash=2)] = faded(VIOLET[1], 70)
        for x in range(9, 39):
            foot = 40 + (1 - ((x - 23.5) / 15) ** 2) ** 0.5 * 7
            flicker = 1 + 0.35 * sin(x * 1.1 + 2 * time * tau)
            height = (3 + (x - 23.5) ** 2 * 0.08) * flicker
            picture[area.box(x, foot - height, 1, height)] = faded(VIOLET[2], 200)
            picture[area.box(x, foot - height / 2, 1, height / 2)] = faded(VIOLET[3], 235)
        ring = area.ring(24, 40, 15.5, 2.2, squash=2) & ((area.y > 38) | (abs(area.x - 24) > 7))
        picture[ring] = VIOLET[3]
        picture[ring & ((angle * 3 / tau - 2 * time) % 1 < 0.35)] = WHITE
        for number, (text, x) in enumerate(zip("+×π÷=", (7, 40, 10, 38, 41), strict=True)):
            age = (time + number / 5) % 1
            sign(picture, text, x + 1.5 * sin(age * tau), 36 - 31 * age, cooled(_FADING, age))
        for number, x in enumerate((16, 31, 3, 44)):
            age = (time + number * 0.29) % 1
            twinkle(picture, x, 34 - 30 * age, round(sin(age * pi)), VIOLET[3])
        frames.append(picture)
    return frames


def burst() -> list[Picture]:
    area = Area(96, 96)
    frames = []
    for size in (14, 34):
        picture = area.blank()
        star = area.star(48, 48, [size * share for share in (1.3, 0.3, 0.7, 0.3)] * 4)
        glow(picture, star | area.disc(48, 48, size * 0.45), (VIOLET[3], FLAME[2], WHITE))
        frames.append(picture)
    angle = np.arctan2(area.y - 48, area.x - 48)
    for index in range(9):
        picture, time = area.blank(), index / 9
        radius = 22 + 23 * eased(time)
        picture[area.disc(48, 48, radius)] = faded(VIOLET[2], round(190 * (1 - time) ** 3))
        whole = (angle * 12 / tau) % 1 > (time - 0.45) * 1.7
        ring = area.ring(48, 48, radius, 2 + 8 * (1 - time) ** 1.5) & whole
        glow(picture, ring, (VIOLET[2], VIOLET[3], WHITE) if time < 0.4 else (VIOLET[3], WHITE))
        if time < 0.6:
            picture[area.ring(48, 48, 8 + 32 * eased(time), 3 - 3.5 * time) & whole] = FLAME[2]
            rays = area.star(48, 48, (48, radius * 0.7, radius + 8, radius * 0.7) * 8)
            glow(picture, rays & ~area.disc(48, 48, radius), (FLAME[1], FLAME[2], WHITE))
        for number, text in enumerate("+×÷=π√" if time < 0.8 else ""):
            turn, far = number * tau / 6 + time * 0.7, radius - 10
            sign(picture, text, 48 + far * cos(turn), 48 + far * sin(turn), cooled(_FADING, time))
        frames.append(picture)
    return frames


def sparkle() -> list[Picture]:
    """Stars that open one after another, up a spiral."""
    area = Area(48, 48)
    sizes = (1, 3, 5, 3, 2, 1, 0)
    frames = []
    for index in range(15):
        picture = area.blank()
        if index < 6:
            picture[area.ring(24, 38, 7 + 2.6 * index, 3.4 - index / 2, squash=2)] = FLAME[2]
        for number in range(12):
            age = index - number * 3 // 4
            if 0 <= age < len(sizes):
                x, y = 24 + 16 * cos(number * 2.3), 40 - number * 2.6 - age
                twinkle(picture, x, y, sizes[age], (FLAME[2], FLAME[2], WATER[4])[number % 3])
        frames.append(outlined(picture, faded(FLAME[1], 90)))
    return frames
