"""Effects of steel, slime and feet."""

from __future__ import annotations

from math import cos, sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, outlined
from numerola.tools.art.effects.motion import eased, puff, shards, twinkle
from numerola.tools.art.interface.shapes import Area, emboss, glow
from numerola.tools.art.palette import FLAME, PAPER, TEAL, WATER, WHITE, WOOD


def slash() -> list[Picture]:
    """A crescent that sweeps from the upper left, round the right and down."""
    area = Area(48, 48)
    across, down = area.x - 17, (area.y - 26) * 1.15 - (area.x - 17) * 0.25
    angle, radius = np.arctan2(down, across), np.hypot(across, down)
    # The angles of the stroke's tail and tip, and its thickness.
    strokes = [
        (-2.1, -0.9, 4),
        (-2, 0.7, 9),
        (-1.6, 1.8, 11),
        (-0.5, 2, 7),
        (0.5, 2.1, 4),
        (1.3, 2.2, 2),
    ]
    frames = []
    for index, (tail, tip, thickness) in enumerate(strokes):
        picture = area.blank()
        along = np.clip((angle - tail) / (tip - tail), 0, 1)
        width, depth = thickness * np.sin(np.pi * along**1.6), 20 + index * 0.4 - radius
        for share, tone in ((1, WATER[2]), (0.82, WATER[4]), (0.55, WHITE)):
            picture[(depth > 0) & (depth < width * share) & (width > 0.5)] = tone
        picture[(abs(depth - thickness - 1.5) < 0.5) & (abs(along - 0.45) < 0.25)] = WATER[4]
        if index > 1:
            for shard in shards(4, seed=2):
                twinkle(picture, *shard.at(30, 28, 3 * index), (5 - index + 1) // 2, FLAME[2])
        frames.append(picture)
    return frames


def hit() -> list[Picture]:
    area = Area(32, 32)
    frames = []
    for index, (size, hole) in enumerate([(7, 0), (14, 0), (15, 5), (0, 0), (0, 0), (0, 0)]):
        picture = area.blank()
        star = area.star(16, 16, [size * share for share in (1, 0.38, 0.7, 0.38)] * 4, turn=0.25)
        tones = (FLAME[0], FLAME[2], WHITE) if index else (WHITE,)
        glow(picture, star & ~area.disc(16, 16, hole), tones)
        if index > 2:
            for shard in shards(8, seed=1):
                ray = area.line(shard.at(16, 16, 3 * index - 1), shard.at(16, 16, 10 + index))
                picture[ray] = (WHITE, FLAME[2], FLAME[1])[index - 3]
        frames.append(picture)
    return frames


def spit() -> list[Picture]:
    area = Area(16, 16)
    frames = []
    for index in range(6):
        picture, turn = area.blank(), index * tau / 6
        wobble = 1 + 0.22 * sin(turn)
        blob = area.disc(8, 8, 4.2 * wobble, wobble**2)
        emboss(picture, blob | area.disc(8 + 4.6 * cos(turn), 8 + 4.6 * sin(turn), 1.7), TEAL)
        picture[area.disc(7.5, 7.5, 2.4)] = TEAL[2]
        picture[6, 6:8] = picture[7, 6] = WHITE
        frames.append(outlined(picture, WATER[0]))
    return frames


def splat() -> list[Picture]:
    area = Area(40, 40)
    frames = []
    for index, size in enumerate((5, 8, 7, 4, 0, 0, 0, 0)):
        picture, time = area.blank(), (index + 1) / 8
        goo = area.disc(20, 20, size * 0.8, 1.2) | area.star(20, 20, (size * 1.6, size * 0.6) * 7)
        if index > 1:
            goo &= ~area.disc(20, 20, index * 1.6)
        for shard in shards(9, seed=5):
            x, y = shard.at(20, 20, 16 * eased(time), squash=1.3)
            goo |= area.disc(x, y + 14 * time * (time - 0.6), 3.8 * shard.size * (1.2 - time))
        emboss(picture, goo, (TEAL[1], TEAL[2], WHITE if index < 3 else TEAL[2]))
        frames.append(outlined(picture, TEAL[0]))
    return frames


def dust() -> list[Picture]:
    area = Area(32, 24)
    frames = []
    for index in range(7):
        picture, time = area.blank(), (index + 1) / 8
        for shard in sorted(shards(6, seed=3), key=lambda each: sin(each.angle)):
            x, y = shard.at(16, 12, 2 + 10 * eased(time), squash=2.6)
            cloud = puff(
                area, x, y - 3 * time, shard.size * (2.4 + 2 * eased(time)), time**1.5 * 1.1
            )
            emboss(picture, cloud, (WOOD[4], PAPER[0], PAPER[1]))
        frames.append(picture)
    return frames
