"""What is walked on: boards, stones and lawn, and the rugs and shade that lie on them."""

from __future__ import annotations

from itertools import product
from random import Random

from numerola.tools.art.mansion.sketch import TILE, Sketch
from numerola.tools.art.mansion.tile_set import Tile

_VARIANTS = 4
_RUGS = {"red": ("q", "r", "d"), "green": ("f", "g", "j"), "violet": ("n", "x", "2")}


def floors() -> list[Tile]:
    kinds = (boards, parquet, cobbles, flags, marble, slate, lawn, steps)
    return [
        Tile(f"{draw.__name__} {n}", draw(Random(f"{draw.__name__} {n}")).picture, ground=True)
        for draw in kinds
        for n in range(_VARIANTS)
    ]


def boards(random: Random) -> Sketch:
    tile = Sketch(ground="b")
    for y in range(0, TILE, 4):
        tile.box(0, y + 3, TILE, 1, "a")
        if random.random() < 0.45:
            tile.put(random.randrange(8), y, "acc. a... a...")
        elif random.random() < 0.4:
            tile.put(random.randrange(8), y + 1, random.choice(("aa", "c.cc")))
    return tile


def parquet(random: Random) -> Sketch:
    tile = Sketch(ground="a")
    for x, y, strip in product((0, 6), (0, 6), (0, 3)):
        left, top, size = (x, y + strip, (5, 2)) if x == y else (x + strip, y, (2, 5))
        tile.box(left, top, size[0] + (x == y), size[1] + (x != y), "b")
        if random.random() < 0.25:
            tile.put(left, top, "cc" if x == y else "c c")
    return tile


def cobbles(random: Random) -> Sketch:
    tile = Sketch(ground="n")
    for y, offset in ((0, 0), (4, -3), (8, -1)):
        for x in range(offset, TILE, 6):
            stone = ".111. 11111 m111m", ".221. 21111 m11mm", ".11m. 1mmmm .mmm."
            # A stone that crosses the tile's edge has to match its other half.
            tile.put(x, y, random.choice(stone) if 0 <= x <= 6 else stone[0])
    return tile


def flags(random: Random) -> Sketch:
    tile = Sketch(ground="n")
    split = random.randrange(4, 9)
    tile.put(0, 0, "m.mmm m")
    tile.put(split + 1, 6, "mm m")
    tile.box(0, 5, TILE, 1, "k")
    tile.box(0, 11, TILE, 1, "k")
    tile.box(11, 0, 1, 5, "k")
    tile.box(split, 6, 1, 5, "k")
    tile.put(
        random.randrange(2, 8), random.choice((2, 8)), random.choice(("ff. .ff", "k. .k", "m"))
    )
    return tile


def marble(random: Random) -> Sketch:
    tile = Sketch(ground="n")
    for y in range(TILE):
        inset = abs(2 * y - 11) // 2
        tile.box(inset + 1, y, TILE - 2 * inset - 1, 1, "m")
    tile.put(random.randrange(3, 6), random.randrange(3, 6), "..1 .1. 1..")
    return tile


def slate(random: Random) -> Sketch:
    tile = Sketch(ground="n")
    for x, y in product((0, 6), repeat=2):
        tile.box(x, y, 5, 5, "f" if x == y else "m")
        if random.random() < 0.5:
            tile.put(x, y, "gg g" if x == y else "11 1")
    return tile


def lawn(random: Random) -> Sketch:
    tile = Sketch(ground="f")
    for tuft in ("g.g .g.", "n.n .n.", "g g", "..h g.g"):
        tile.put(random.randrange(10), random.randrange(11), tuft)
    return tile


def steps(random: Random) -> Sketch:
    tile = Sketch(ground="1")
    for y in range(0, TILE, 4):
        tile.box(0, y, TILE, 1, "2")
        tile.box(0, y + 2, TILE, 1, "m")
        tile.box(0, y + 3, TILE, 1, "n")
        tile.put(random.randrange(10), y, "11")
    return tile


def rugs() -> list[Tile]:
    """Cut each rug in nine, so that it can be laid in any size from two cells by two."""
    tiles = []
    for name, (dark, field, thread) in _RUGS.items():
        rug = Sketch(3 * TILE, 3 * TILE)
        for inset, colour in ((1, "k"), (2, field), (4, thread), (5, dark)):
            rug.box(inset, inset, 36 - 2 * inset, 36 - 2 * inset, colour)
        for x in range(2, 34, 2):
            rug.put(x, 1, thread)
            rug.put(x, 34, thread)
        motif = "..#.. .#.#. #.+.# .#.#. ..#..".replace("#", field).replace("+", thread)
        for x, y in product((10, 22), repeat=2):
            rug.put(x, y, motif)
        for x, y in product((6, 18, 29), repeat=2):
            rug.put(x, y, field)
        for (y, row), (x, column) in product(enumerate("n-s"), enumerate("w-e")):
            part = rug.picture[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE]
            tiles.append(Tile(f"{name} rug {row}{column}", part))
    return tiles


def shade() -> list[Tile]:
    """Darken the floor beside a wall to its north, its west or both."""
    tiles = []
    for sides in ("n", "w", "nw"):
        tile = Sketch()
        tile.box(0, 0, TILE, 3 * ("n" in sides), "_")
        tile.box(0, 0, 2 * ("w" in sides), TILE, "_")
        tiles.append(Tile(f"shade {sides}", tile.picture))
    return tiles
