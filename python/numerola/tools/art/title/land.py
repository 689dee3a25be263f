"""Mountains, wooded hills, the ruins and the lake."""

from __future__ import annotations

from random import Random

import numpy as np

from numerola.tools.art.canvas import Picture
from numerola.tools.art.effects.motion import twinkle
from numerola.tools.art.interface.shapes import Field, emboss, shifted
from numerola.tools.art.palette import FLAME, LEAF, NIGHT, ROSE, TEAL, VIOLET, WATER, WHITE, Colour
from numerola.tools.art.title.trees import spruce
from numerola.tools.art.title.view import SUN, VIEW, WATERLINE, banded, halo, noise, skyline, wash

_PEAKS = ((58, 160), (250, 186), (318, 176), (398, 182), (590, 160))


def paint_hills(picture: Picture) -> None:
    _mountains(picture)
    far = skyline(
        [
            (0, 200),
            (80, 208),
            (170, 226),
            (270, 218),
            (350, 226),
            (420, 212),
            (462, 197),
            (526, 196),
            (580, 212),
            (640, 206),
        ],
        1.5,
        3,
    )
    _ruins(picture, 492, 198)
    _wooded(picture, far, (VIOLET[0], VIOLET[0], VIOLET[1]), 8, clearing=range(452, 536))
    for step in range(9):
        # The stair to the ruins.
        left = 486 - step * 2 + step**2 // 5
        picture[200 + step * 3, left : left + 12 + step // 2] = VIOLET[2 if step < 3 else 1]
    _mist(picture, far, 250, ROSE[0], 0.55)
    near = skyline(
        [(0, 226), (120, 232), (220, 246), (330, 252), (420, 244), (520, 230), (640, 224)], 2, 5
    )
    _wooded(picture, near, (NIGHT[1], WATER[0], WATER[1]), 15, clearing=range(0))
    _mist(picture, near, 268, VIOLET[1], 0.4)
    shore = skyline([(380, 270), (440, 259), (540, 252), (640, 246)], 1, 9)
    _wooded(picture, shore, (NIGHT[1], LEAF[0], LEAF[1]), 25, clearing=range(432))


def paint_lake(picture: Picture) -> None:
    depth = np.maximum(VIEW.y - WATERLINE, 0)
    ripple = noise(VIEW.y, 1.3, 2) * (0.8 + depth / 14) * noise(VIEW.x + VIEW.y * 37, 40, 3)
    rows = (WATERLINE - 1 - depth * 1.45).astype(int)
    mirrored = picture[rows, np.clip(VIEW.x + ripple * 1.6, 0, VIEW.width - 1).astype(int)]
    # Bright sky would turn grey under the water's blue, so it is warmed first.
    wash(mirrored, FLAME[0], mirrored[..., 1] > 190, 0.65)
    wash(mirrored, ROSE[0], banded(depth / 260, 16))
    wash(mirrored, WATER[0], banded(0.24 + np.maximum(depth - 50, 0) / 75, 16))
    random = Random(3)
    for _ in range(70):
        x, down = random.uniform(0, 640), random.uniform(2, 90)
        glint = VIEW.box(x, WATERLINE + int(down), random.uniform(5, 12 + down / 2), 1)
        wash(mirrored, VIOLET[3], glint, 0.2)
    for down in range(30, 84, 2):
        half = random.uniform(2, 17) * (1 - abs(down - 52) / 44)
        glint = VIEW.box(SUN[0] + random.uniform(-7, 7) - half, WATERLINE + down, half * 2, 1)
        mirrored[glint] = FLAME[2] if abs(down - 52) < 14 else FLAME[0]
    picture[WATERLINE:] = mirrored[WATERLINE:]
    wash(picture, VIOLET[3], VIEW.box(0, WATERLINE, 640, 1) & (noise(VIEW.x, 9, 1) > -0.4), 0.4)


def _mountains(picture: Picture) -> None:
    passes = [
        (-20, 190),
        (96, 184),
        (112, 180),
        (168, 200),
        (214, 197),
        (282, 196),
        (362, 200),
        (470, 208),
        (540, 190),
        (660, 196),
    ]
    ridge = skyline(sorted([*_PEAKS, *passes]), 2.2, 1)
    rock = ridge < VIEW.y
    picture[rock] = VIOLET[1]
    for x, y in _PEAKS:
        sunward, below = np.sign(SUN[0] - x), VIEW.y - y
        spur = (VIEW.x - x) * sunward + noise(VIEW.y, 5, x) * 5 - below * 0.15
        face = rock & (spur > 0) & (spur < below * 1.7 + noise(VIEW.y, 3, y) * 7)
        snow = rock & (abs(VIEW.x - x) < 40) & (VIEW.y < 181 + noise(VIEW.x + VIEW.y, 3, x) * 6)
        picture[face] = ROSE[0]
        picture[snow] = VIOLET[2]
        picture[snow & face] = ROSE[2]
    wash(picture, ROSE[2], rock & ~shifted(rock, 0, 1), 0.5)
    _mist(picture, ridge, 228, ROSE[1], 0.6)
    glare = np.clip(1 - VIEW.distance(*SUN, squash=1.6) / 90, 0, 1)
    wash(picture, FLAME[0], banded(glare, 6) * rock, 0.55)


def _wooded(
    picture: Picture,
    ridge: Field,
    tones: tuple[Colour, Colour, Colour],
    tallest: int,
    clearing: range,
) -> None:
    ground = ridge < VIEW.y
    picture[ground] = tones[1]
    picture[ground & ~shifted(ground, 1, 1)] = tones[2]
    random = Random(tallest)
    for row in range(3):
        for x in range(row, VIEW.width, 2 + tallest // 5):
            if x not in clearing and random.random() < 0.8 - row * 0.25:
                foot = ridge[x] + 2 + row * tallest / 2.5 + random.uniform(0, 2)
                spruce(picture, x, foot, random.randint(tallest // 2, tallest), tones)


def _mist(picture: Picture, ridge: Field, floor: int, colour: Colour, opacity: float) -> None:
    thickness = np.clip(1 - (floor - VIEW.y) / 34, 0, 1)
    wash(picture, colour, banded(thickness, 6) * (ridge < VIEW.y), opacity)


def _ruins(picture: Picture, x: int, foot: int) -> None:
    """A gate in the shape of pi, among broken columns."""
    halo(picture, x, foot - 18, 36, ROSE[2], 0.5)
    doorway = VIEW.box(x - 6, foot - 32, 12, 27)
    picture[doorway] = TEAL[1]
    wash(picture, TEAL[2], doorway * banded((VIEW.y - foot + 32) / 18, 3))
    stones = VIEW.box(x - 22, foot - 3, 44, 5) | VIEW.box(x - 17, foot - 6, 34, 4)
    stones |= VIEW.box(x - 12, foot - 32, 6, 28) | VIEW.box(x + 6, foot - 32, 6, 28)
    stones |= VIEW.box(x - 17, foot - 37, 36, 5) | VIEW.box(x - 19, foot - 35, 3, 6)
    for offset, height in ((-27, 20), (-37, 12), (23, 23), (32, 14), (40, 7)):
        stones |= VIEW.box(x + offset, foot - height, 4, height + 6)
        stones |= VIEW.box(x + offset, foot - height - 2, 2, 2)
    stones |= VIEW.box(x + 21, foot - 25, 9, 2)
    emboss(picture, stones, (NIGHT[1], VIOLET[0], VIOLET[2]))
    picture[foot - 28 : foot - 8 : 4, (x - 9, x + 9)] = TEAL[2]
    picture[foot - 35, x - 12 : x + 14 : 4] = TEAL[2]
    twinkle(picture, x, foot - 19, 3, WHITE)
