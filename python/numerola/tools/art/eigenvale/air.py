"""What the wind moves: feather grass, clouds, gusts, snow and the aurora."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, drawn, outlined
from numerola.tools.art.landforms import toned
from numerola.tools.art.palette import (
    FLAME,
    NIGHT,
    PAPER,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.voxel import speckle
from numerola.tools.art.world.tiles import DECORATION, LOW, TileArt

_STALK = (WOOD[2], WOOD[3], FLAME[1], FLAME[1], FLAME[2], PAPER[2])
CLOUDS = {
    "far": (NIGHT[2], *STONE[:2]),
    "middle": (*STONE[:2], VIOLET[3]),
    "near": (*STONE[2:], WHITE),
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
        [TileArt(f"{name} cloud {n}", (_cloud(ramp, n),), DECORATION, (56, 34)) for n in range(4)]
        for name, ramp in CLOUDS.items()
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
    return outlined(picture, WOOD[2])


def _cloud(ramp: Ramp, seed: int) -> Picture:
    """Light the billows along a cloud's top. Its body melts into the haze beneath it."""
    chance = np.random.RandomState(seed)
    row, column = np.mgrid[:52, :112]
    depth = np.full(row.shape, -1.0)
    for x in np.linspace(18, 94, 7) + chance.uniform(-4, 4, 7):
        radius = chance.uniform(9, 13) + (40 - abs(x - 56)) * 0.3
        depth = np.maximum(depth, radius - np.hypot(column - x, (row - 34) * 1.15))
    light = depth + np.maximum(row - 20, 0) * 0.7 + (row + column) % 2 * 1.5
    return np.asarray(toned(ramp, 2 - np.digitize(light, (7, 15))) * (depth > 0)[..., None])


def _aurora() -> Picture:
    row, column = np.mgrid[:96, :256]
    hem = 72 + np.sin(column / 26) * 13 + np.sin(column / 9) * 4
    rise = (hem - row) / (36 + speckle(column // 2) * 20)
    picture = toned((TEAL[2], TEAL[1], VIOLET[2], ROSE[1]), rise * 4.5)
    glow = np.clip(np.minimum(1 + rise * 12, 1 - rise), 0, 1) * np.sin(np.pi * column / 255)
    picture[..., 3] = np.rint(glow * 8) * 24
    return picture
