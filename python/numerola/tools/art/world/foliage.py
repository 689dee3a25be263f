"""Trees and bushes, painted leaf by leaf over lit clumps."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import RandomState

from numerola.services.maps import TileTraits
from numerola.tools.art.canvas import Picture, blank, drawn, outlined, stamp
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
    Ramp,
)
from numerola.tools.art.voxel import SHADOW, speckle
from numerola.tools.art.world.tiles import LOW, TALL, TileArt

_WIDTH, _HEIGHT = 88, 104
_FOOT = _WIDTH // 2, _HEIGHT - 10
# Each pixel's distance to the right of the trunk, and above the ground.
_UP, _ACROSS = np.mgrid[_FOOT[1] : _FOOT[1] - _HEIGHT : -1, -_FOOT[0] : _FOOT[0]] + 0.5

# From the outline to the brightest leaf.
_GREEN = LEAF
_DEEP = (NIGHT[0], *LEAF[:5])
_FRESH = (LEAF[0], LEAF[3], LEAF[4], LEAF[4], LEAF[5], FLAME[2])
_GOLD = (WOOD[1], WOOD[3], *FLAME, PAPER[1])
_AUTUMN = (WOOD[0], RED[1], RED[2], *FLAME)
_BLOSSOM = (RED[0], ROSE[0], ROSE[1], ROSE[2], ROSE[2], WHITE)
_NEEDLES = (NIGHT[0], LEAF[0], LEAF[1], LEAF[2], LEAF[3])
_BLUE_NEEDLES = (NIGHT[0], LEAF[0], LEAF[1], TEAL[0], TEAL[1])
# Each spray's place beside the trunk, its height and its radius, as shares of the tree's height.
_BIRCH_SPRAYS = ((0.15, 0.47, 0.16), (-0.14, 0.56, 0.19), (0.12, 0.7, 0.2), (-0.03, 0.86, 0.21))
_LEAF_SHAPES = (".aa.\naaaa\n.aa.", "aa..\naaa.\n.aaa", "..aa\n.aaa\naaa.", ".a.\naaa\naa.")


def tree_rows() -> list[list[TileArt]]:
    sizes = tuple(enumerate((17, 21, 25, 29)))
    apple, berry = (RED[2], FLAME[1]), (RED[1], RED[2])
    return [
        [_broadleaf(f"oak {n}", size, _GREEN) for n, size in sizes],
        [_broadleaf(f"linden {n}", size, _DEEP) for n, size in sizes],
        [_birch(f"birch {n}", 46 + 7 * n, _FRESH if n != 2 else _GOLD) for n in range(4)],
        [_spruce(f"spruce {n}", 40 + 13 * n, _NEEDLES) for n in range(4)],
        [_spruce(f"fir {n}", 34 + 14 * n, _BLUE_NEEDLES) for n in range(4)],
        [
            _broadleaf("maple 0", 18, _AUTUMN),
            _broadleaf("maple 1", 24, _AUTUMN),
            _broadleaf("cherry 0", 21, _BLOSSOM),
            _broadleaf("apple 0", 17, _GREEN, apple),
            _broadleaf("rowan 0", 15, _FRESH, berry),
        ],
    ]


def bush_rows() -> list[list[TileArt]]:
    blooms = {
        "rose bush": (ROSE[1], ROSE[2]),
        "lilac": (VIOLET[2], VIOLET[3]),
        "blueberry": (WATER[1], WATER[3]),
        "elder": (PAPER[1], WHITE),
    }
    return [
        [_bush(f"bush {n}", 10 + n, _GREEN) for n in range(4)],
        [_bush(f"thicket {n}", 11 + n, _DEEP) for n in range(4)],
        [_bush(f"{name} 0", 11, _GREEN, fruit) for name, fruit in blooms.items()],
        [_fronds(f"fern {n}", 11 + n, 1.25, LEAF[2:]) for n in range(3)],
        [
            _fronds(f"reeds {n}", 14 + 2 * n, 0.35, (*LEAF[2:4], OLIVE[2]), WOOD[2])
            for n in range(3)
        ],
        [_spruce(f"sapling {n}", 20 + 4 * n, _NEEDLES, LOW) for n in range(2)],
    ]


def _broadleaf(label: str, radius: int, ramp: Ramp, fruit: Sequence[Colour] = ()) -> TileArt:
    chance = _chance(label)
    middle = radius * 1.45 + 4
    crown = _crown(chance, (radius, radius * 0.9), middle, radius * 0.4, ramp, fruit)
    trunk = _trunk(radius / 7.5, middle, middle - radius * 0.95, WOOD[:4], chance.randint(99))
    return _planted(label, TALL, 12, trunk, crown)


def _birch(label: str, height: int, ramp: Ramp) -> TileArt:
    chance = _chance(label)
    trunk = _trunk(1.7, height * 0.7, 99, (NIGHT[2], STONE[2], PAPER[1], WHITE), height)
    scars = (speckle(_UP, _ACROSS > 0, height) > 0.8) & (trunk[..., 3] > 0)
    trunk[scars] = NIGHT[2]
    layers = [trunk]
    for side, up, size in _BIRCH_SPRAYS:
        spray = _crown(chance, (height * size, height * size), height * up, 5, ramp)
        layers.append(np.roll(spray, round(side * height) * (-1) ** height, axis=1))
    return _planted(label, TALL, 8, *layers)


def _bush(label: str, radius: int, ramp: Ramp, fruit: Sequence[Colour] = ()) -> TileArt:
    crown = _crown(_chance(label), (radius, radius * 0.68), radius * 0.4, 5, ramp, fruit)
    return _planted(label, LOW, radius + 1, crown)


def _crown(
    chance: RandomState,
    radii: tuple[float, float],
    middle: float,
    clump: float,
    ramp: Ramp,
    fruit: Sequence[Colour] = (),
) -> Picture:
    wide, high = radii
    depth, light = np.full(_UP.shape, -99.0), np.zeros(_UP.shape)
    count, turn = int(2 * wide * high / clump**2), chance.uniform(0, 7)
    for index in range(count):
        # A sunflower's spiral spreads the clumps evenly.
        out, angle = np.sqrt((index + 0.3) / count), index * 2.4 + turn
        size = clump * chance.uniform(0.75, 1.15)
        x = np.cos(angle) * out * (wide - size * 0.7) * (1 - 0.18 * np.sin(angle))
        y = np.sin(angle) * out * (high - size * 0.6)
        dx, dy = (_ACROSS - x) / size, (_UP - middle - y) / (size * 0.85)
        bulge = np.sqrt(np.clip(1 - dx**2 - dy**2, 0, 1))
        near = np.where(bulge > 0, (1 - out**2) * wide * 0.4 + y * 0.35 + bulge * size, -99)
        lit = 0.06 + 0.62 * (dy * 0.85 - dx * 0.5) + 0.36 * (y / high * 1.1 - x / wide * 0.9)
        light, depth = np.where(near > depth, lit, light), np.maximum(near, depth)
    picture = blank(_WIDTH, _HEIGHT)
    picture[depth > -99] = ramp[1]
    places = np.argwhere((depth > -99) & (speckle(_ACROSS, _UP, count) < 0.24))
    shine = light[tuple(places.T)] + chance.uniform(-0.07, 0.07, len(places))
    for tone in range(1, 6):
        leaves = [drawn(shape, {"a": ramp[tone]}) for shape in _LEAF_SHAPES]
        for y, x in places[np.digitize(shine, (-0.22, 0.1, 0.42, 0.72)) + 1 == tone]:
            stamp(picture, leaves[chance.randint(len(leaves))], x - 2, y - 1)
    if fruit:
        berry = drawn("ba\naa", dict(zip("ab", fruit, strict=True)))
        for y, x in chance.permutation(places)[: int(wide * 0.9)]:
            stamp(picture, berry, x - 1, y)
    return outlined(picture, ramp[0])


def _trunk(radius: float, height: float, shaded_from: float, ramp: Ramp, seed: int) -> Picture:
    across = _ACROSS - np.sin(_UP / 9 + seed) * 0.9
    half = radius + radius * 1.1 * np.exp(-np.maximum(_UP, 0) / 2.5)
    wood = (np.abs(across) < half) & (height > _UP) & (np.abs(across) * 0.4 - 3 < _UP)
    tones = 3 - np.digitize(across / half, (-0.4, 0.3))
    tones -= (speckle(across, _UP / 4, seed) > 0.78) | (shaded_from - 3 < _UP)
    picture: Picture = np.array(ramp, np.uint8)[tones] * wood[..., None]
    return outlined(picture, WOOD[0])


def _spruce(label: str, height: int, ramp: Ramp, traits: TileTraits = TALL) -> TileArt:
    tiers, clear = 2 + height // 14, height // 9 + 3
    picture = blank(_WIDTH, _HEIGHT)
    for tier in range(tiers):
        share = tier / tiers
        hem, half = clear + (height - clear) * share, (4 + height * 0.24) * (1 - share * 0.92)
        rise = (height - clear) / tiers * (1.9 if tier < tiers - 1 else 1.15)
        side, down = _ACROSS / half, 1 - (_UP - hem) / rise
        bough = side / np.maximum(down, 0.2) * half / 4.2 + tier * 0.5
        fringe = np.abs(bough % 1 - 0.5) * 6 + speckle(_ACROSS, tier, height) * 1.5
        edge = hem - half * 0.42 * np.sqrt(np.clip(1 - side**2, 0, 1)) + fringe - 2
        width = np.clip(down, 0, 1.05) ** 1.15 + _UP % 3 * 0.25 / half
        skirt = (np.abs(side) < width) & (edge < _UP) & (down > 0)
        picture[np.roll(skirt, 2, axis=0) & (picture[..., 3] > 0)] = ramp[1]
        glow = 0.62 * down - 0.55 * side - fringe * 0.09 + (speckle(_ACROSS, _UP / 2) - 0.5) * 0.2
        tones = np.digitize(glow + share * 0.2, (0.0, 0.38, 0.72)) + 1
        picture[skirt] = np.array(ramp)[tones[skirt]]
    trunk = _trunk(1 + height / 50, height / 2, 6, WOOD[:4], height)
    return _planted(label, traits, 6 + height // 12, trunk, outlined(picture, ramp[0]))


def _fronds(
    label: str, length: int, spread: float, ramp: Ramp, tip: Colour | None = None
) -> TileArt:
    """Fan stalks out from the ground: wide and feathery for a fern, upright for reeds."""
    chance, picture = _chance(label), blank(_WIDTH, _HEIGHT)
    for index, lean in enumerate((0.1, -0.5, 0.55, -1, 1, -0.25, 0.8, -0.75)):
        reach, root = length * chance.uniform(0.7, 1), lean * 6 * (tip is not None)
        for step in range(int(reach)):
            bend = lean * spread * (0.5 + step / reach * 0.7)
            x = round(_FOOT[0] + root + np.sin(bend) * step)
            y = round(_FOOT[1] + index // 3 - np.cos(bend) * step)
            tone = min(int(step / reach * 2.4 + (lean < 0)), len(ramp) - 1)
            picture[y, x] = ramp[tone]
            if tip is None and step % 2 and step < reach - 2:
                picture[y - 1, x] = ramp[tone]
                picture[y + 1, x - 1 : x + 2] = ramp[max(tone - 1, 0)]
            elif tip and index % 3 == 0 and step > reach - 5:
                picture[y, x : x + 2] = tip, WOOD[1]
    return _planted(label, LOW, 8, picture if tip else outlined(picture, LEAF[1]))


def _planted(label: str, traits: TileTraits, shadow: int, *layers: Picture) -> TileArt:
    picture = blank(_WIDTH, _HEIGHT)
    picture[np.hypot(_ACROSS - 2, (_UP - 0.5) * 2.2) < shadow] = SHADOW
    for layer in layers:
        stamp(picture, layer, 0, 0)
    return TileArt(label, (picture,), traits, _FOOT)


def _chance(label: str) -> RandomState:
    # numpy promises that RandomState's streams never change, and Generator's may.
    return RandomState(list(label.encode()))
