"""What the wind moves: feather grass, clouds, gusts, snow and the aurora."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, drawn
from numerola.tools.art.landforms import toned
from numerola.tools.art.palette import (
    FLAME,
    NIGHT,
    OLIVE,
    PAPER,
    ROSE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.voxel import speckle
from numerola.tools.art.world.tiles import DECORATION, LOW, TileArt

_STALK = (OLIVE[0], WOOD[2], WOOD[3], FLAME[1], FLAME[2], PAPER[2])
_CLOUDS = {
    "far cloud": (NIGHT[1], WATER[0], VIOLET[0], VIOLET[1]),
    "cloud": (VIOLET[0], VIOLET[1], VIOLET[2], VIOLET[3]),
    "near cloud": (VIOLET[2], VIOLET[3], ROSE[2], WHITE),
}


def grass_row() -> list[TileArt]:
    return [
        TileArt(
            f"feather grass {n}",
            tuple(_grass(n, gust) for gust in (0, 1, 2, 1)),
            LOW,
            (16, 20),
            frame_seconds=0.3,
        )
        for n in range(5)
    ]


def cloud_rows() -> list[list[TileArt]]:
    return [
        [TileArt(f"{name} {n}", (_cloud(ramp, n),), DECORATION, (56, 34)) for n in range(4)]
        for name, ramp in _CLOUDS.items()
    ]


def air_pictures() -> dict[str, Picture]:
    gust = "aa..........\n..aaaa......\n......aaaaaa"
    return {
        "gust": drawn(gust, {"a": WHITE}),
        "flake": drawn(".b.\nbab\n.b.", {"a": WHITE, "b": WATER[4]}),
        "ember": drawn("a\nb", {"a": FLAME[2], "b": FLAME[0]}),
        "aurora": _aurora(),
    }


def _grass(seed: int, gust: int) -> Picture:
    chance, picture = np.random.RandomState(seed), blank(40, 28)
    for foot in np.sort(chance.randint(16, 25, 20)):
        root, length = (
            15 + chance.uniform(-1, 1) * (11 - abs(foot - 20) * 1.6),
            chance.randint(9, 16),
        )
        for step in range(length):
            share = step / length
            x, y = (
                round(root + share**2 * (7 + gust * 1.5)),
                round(foot - step * (1 - share * 0.25)),
            )
            picture[y, x + 1] = _STALK[max(int(share * 6) - 2, 0)]
            picture[y, x] = _STALK[int(share * 6)]
    return picture


def _cloud(ramp: Ramp, seed: int) -> Picture:
    chance, picture = np.random.RandomState(seed), blank(112, 52)
    row, column = np.mgrid[:52, :112]
    for middle, reach, count in ((19, 14, 2), (27, 28, 4), (35, 38, 6)):
        for x in np.linspace(56 - reach, 56 + reach, count) + chance.uniform(-4, 4, count):
            radius = chance.uniform(9, 14) * (1 + (35 - middle) / 50)
            across, down = (
                (column - x) / radius,
                (row - middle - chance.uniform(-3, 3)) / radius * 1.4,
            )
            shade = np.hypot(across + 0.25, down + 0.6) + (row + column) % 2 * 0.07
            puff = np.hypot(across, down) < 1
            picture[puff] = toned(ramp, 3 - np.digitize(shade, (0.5, 1.05, 1.5)))[puff]
    return picture


def _aurora() -> Picture:
    row, column = np.mgrid[:96, :256]
    hem = 72 + np.sin(column / 26) * 13 + np.sin(column / 9) * 4
    rise = (hem - row) / (36 + speckle(column // 2) * 20)
    picture = toned((TEAL[2], TEAL[1], VIOLET[2], ROSE[1]), rise * 4.5)
    glow = np.clip(np.minimum(1 + rise * 12, 1 - rise), 0, 1) * np.sin(np.pi * column / 255)
    picture[..., 3] = np.rint(glow * 8) * 18
    return picture
