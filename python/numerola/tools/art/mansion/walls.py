"""Walls. One that faces south is two cells high: a `cap` above a face.

A label's compass letters are the sides on which the wall's top ends.
"""

from __future__ import annotations

from itertools import product
from random import Random

from numerola.tools.art.mansion.sketch import TILE, Sketch
from numerola.tools.art.mansion.tile_set import Tile

_CAP = 5
_VARIANTS = 3
_HEDGE = """
    ..gg...hg... .ghhg.ghhgg. ghhggfghggfg hggfggggfghg gfgghhgfgggf fgghggffghgf
    gffggffghggf fgffffgfggff ffnfgffnfffn nffnffnffnff knnknnknnknk kkkkkkkkkkkk
"""
_RAILING = """
    .3...3...3.. 221.221.221. .1k..1k..1k. .1k..1k..1k. 222222222222 k1kkk1kkk1kk
    .1k..1k..1k. .1k..1k..1k. 222212222212 11111m11111m mmmmmnmmmmmn kkkkkkkkkkkk
"""


def walls() -> list[Tile]:
    tiles = [
        Tile(f"{name} {sides}".strip(), draw(sides).picture, solid=True, blocks_sight=True)
        for name, draw, compass in (("top", _top, "nswe"), ("cap", _cap, "nwe"))
        for sides in map("".join, product(*(("", side) for side in compass)))
    ]
    # Light passes a face, and so reaches the cap above it.
    tiles += [
        Tile(f"{style} {n}", _face(style, Random(n)).picture, solid=True)
        for style in ("brick", "panelled", "mossy")
        for n in range(_VARIANTS)
    ]
    thicket = " ".join(_HEDGE.split()[2:8] * 2)
    for label, rows in (("hedge", _HEDGE), ("railing", _RAILING), ("thicket", thicket)):
        tile = Sketch()
        tile.put(0, 0, rows)
        tiles.append(Tile(label, tile.picture, solid=True))
    return tiles


def _bricks(random: Random) -> Sketch:
    tile = Sketch(ground="k")
    for row in range(4):
        for x in range(-3 * (row % 2), TILE, 6):
            brick = "mmmmn nnnnn", "1mmmm mnnnn", "11mmm mmmmn", "bbban aaaan"
            tile.put(x, 3 * row, random.choice(brick) if 0 <= x <= 6 else brick[0])
    return tile


def _top(sides: str) -> Sketch:
    tile = Sketch(ground="k")
    for x, y in ((0, 1), (6, 1), (3, 5), (9, 5), (-3, 5), (0, 9), (6, 9)):
        tile.put(x, y, "nnnnn n....")
    edges = {
        "n": (0, 0, "222221222221 11111m11111m"),
        "s": (0, 10, "11111m11111m mmmmmnmmmmmn"),
        "w": (0, 0, "21 21 21 21 21 1m " * 2),
        "e": (10, 0, "1m 1m 1m 1m 1m mn " * 2),
    }
    for side in reversed(sides):
        tile.put(*edges[side])
    return tile


def _cap(sides: str) -> Sketch:
    tile = _top(sides)
    tile.picture[_CAP:] = _bricks(Random(4)).picture[_CAP:]
    tile.put(0, _CAP - 2, "222221222221 11111m11111m")
    return tile


def _face(style: str, random: Random) -> Sketch:
    tile = _bricks(random)
    if style == "panelled":
        tile.put(0, 5, "cccccc aaaaaa bkkkab bkaacb bacccb aaaaaa")
        tile.picture[5:, 6:] = tile.picture[5:, :6]
    else:
        tile.put(0, 9, "11111m11111m mmmmmnmmmmmn")
    if style == "mossy":
        for patch in ("gg. fgf .f.", "hg gf f.", ".gg. gffg"):
            tile.put(random.randrange(9), random.randrange(9), patch)
    tile.box(0, 11, TILE, 1, "k")
    return tile
