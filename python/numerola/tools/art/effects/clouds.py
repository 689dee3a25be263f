"""Effects that spread from a tile: a ninja's smoke, a healing, and a golem's slam."""

from __future__ import annotations

from math import pi, sin

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.effects.motion import cooled, eased, puff, shards, twinkle
from numerola.tools.art.interface.shapes import Area, emboss, faded, glow, shifted
from numerola.tools.art.palette import FLAME, INK, LEAF, PAPER, STONE, TEAL, WHITE, WOOD


def smoke() -> list[Picture]:
    """It is tall enough to hide a hero by the second frame."""
    area = Area(48, 56)
    frames = []
    for index in range(10):
        picture, time = area.blank(), (index + 1) / 10
        spread, swell = eased(time), min(0.65 + 0.35 * index, 1)
        balls = [each.at(24, 31 - 9 * time, 7 + 10 * spread, 0.9) for each in shards(9, seed=4)]
        balls += [(24, 26 - 10 * time), (23, 37 - 8 * time)]
        balls += [each.at(24, 46, 7 + 12 * spread, 3) for each in shards(6, seed=2)]
        for number, (x, y) in enumerate(balls):
            radius = (8 if number < 11 else 5) * swell
            cloud = puff(area, x, y, radius, min(time**2 * (1.1 + number % 3 / 4), 1))
            picture[cloud] = STONE[2]
            picture[cloud & area.disc(x - 1, y - 1.5, radius * (0.9 - 0.5 * time**2))] = STONE[3]
            picture[cloud & area.disc(x - 2, y - 3, radius * 0.55 * (1 - time**2))] = WHITE
        frames.append(outlined(picture, STONE[0]) if index < 6 else picture)
    return frames


def heal() -> list[Picture]:
    area = Area(48, 56)
    frames = []
    for index in range(14):
        picture, time = area.blank(), index / 14
        strength = sin(pi * (index + 1) / 15)
        picture[area.disc(24, 46, 15, squash=2)] = faded(TEAL[2], round(110 * strength))
        for age in (time * 1.4, time * 1.4 - 0.35):
            if 0 <= age < 1:
                y = 46 - 28 * age
                ring = area.ring(24, y, 15 - 3 * age, 3 - 2 * age, squash=2.4)
                picture[ring & ((area.y > y) | (abs(area.x - 24) > 8))] = TEAL[2]
        for number, x in enumerate((11, 36, 19, 40, 7, 29)):
            if 0 <= (age := (index - number) / 9) < 1:
                y, arm, plus = round(42 - 32 * age), 4 if 0.1 < age < 0.6 else 3, area.blank()
                shape = area.box(x - arm, y - 1, 2 * arm, 2) | area.box(x - 1, y - arm, 2, 2 * arm)
                plus[shape] = cooled((WHITE, WHITE, LEAF[5]), age)
                stamp(picture, outlined(plus, LEAF[2]), 0, 0)
                twinkle(picture, 47 - x, y + 5, int(age < 0.6), LEAF[5])
        frames.append(picture)
    return frames


def shockwave() -> list[Picture]:
    """It spreads over three tiles by three, which are 96 pixels across."""
    area = Area(112, 72)
    cracks = area.disc(56, 44, 5, squash=2)
    for shard in shards(9, seed=7):
        x, y = shard.at(56, 44, 20, squash=2)
        cracks |= area.line((56, 44), (x + 2, y), (x - 1, y + 1), shard.at(56, 44, 38, squash=2))
    frames = []
    for index in range(12):
        picture, time = area.blank(), (index + 1) / 12
        radius = 10 + 38 * eased(min(time * 1.4, 1))
        split = cracks & area.disc(56, 44, radius, squash=2)
        picture[split | shifted(split, 0, 1)] = faded(INK, round(220 * (1.05 - time**2)))
        if time < 0.5:
            picture[split] = cooled((WHITE, FLAME[2], FLAME[0]), 2 * time)
        for shard in sorted(shards(20, seed=3), key=lambda each: sin(each.angle)) if index else ():
            x, y = shard.at(56, 42 - 5 * time, (radius - 3) / shard.speed**0.7, squash=2)
            cloud = puff(area, x, y, shard.size * (3 + 5 * eased(time)), time**2)
            emboss(picture, cloud, (WOOD[3], PAPER[0], PAPER[1]))
            picture[cloud & area.disc(x - 1, y - 2, 3 * shard.size)] = PAPER[1]
        if time < 0.6:
            wave = area.ring(56, 44, radius + 5, 11 - 12 * time, squash=2)
            glow(picture, wave, (FLAME[2], WHITE))
        for shard in shards(10, seed=5) if index else ():
            x, y = shard.at(56, 44 - 110 * shard.size * time * (1 - time), 20 + 28 * time, squash=2)
            pebble = area.blank()
            emboss(pebble, area.disc(x, y, 2.8 * shard.size * (1.1 - time**3)), STONE[1:])
            stamp(picture, outlined(pebble), 0, 0)
        frames.append(picture)
    return frames
