"""What lies flat on the ground and is walked over: flowers, pebbles, leaves and shade."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import blank, drawn, stamp
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
)
from numerola.tools.art.voxel import SHADOW
from numerola.tools.art.world.tiles import DIAMOND, TileArt, blend, ripple

_BLOOMS = (".a.\naca\n.b.\n.g.", "aa\nbb\ng.", ".a.\naca\ngbg", "a\ng")
_SPIKES = (".a.\n.ab\naab\n.bb\nhg.\n.gh", ".a\nab\nab\ng.\ngh")
_TUFTS = ("..i..\ni.h.i\nh.hih\n.ghg.", "i...i\n.h.h.\n.ghg.", ".i..\n.h.i\nih.h\n.ggg")
_PEBBLES = (".aa.\naabb\n.ccc", "ab\ncc", "aab\nccc")
_CAPS = (".aca.\naaaac\nbbbbb\n..w..\n.gwg.", ".aa.\nacab\n.ww.\n.gg.")
_LEAVES = ("aa.\n.ab", ".c\ncb", "ab", "cc")
_PADS = (".iiii.\nihh.hi\n.gggg.", ".iih\nihhg\n.gg.", "..a.a.\n.iacai\nihbbhh\n.gggg.")
_SLABS = ("..aaaa..\naaaabaaa\ncaaaaabc\n.cccccc.", ".aaaa.\naabaab\n.cccc.")
_GREENS = {"g": LEAF[1], "h": LEAF[2], "i": LEAF[4], "w": PAPER[1]}

# The marks to scatter, about how many, and their colours a, b and c.
_KINDS: Mapping[str, tuple[Sequence[str], int, tuple[Colour, ...]]] = {
    "daisies": (_BLOOMS, 3, (WHITE, STONE[3], FLAME[1])),
    "buttercups": (_BLOOMS, 3, (FLAME[2], FLAME[1], FLAME[0])),
    "poppies": (_BLOOMS, 3, (RED[2], RED[1], FLAME[2])),
    "clover": (_BLOOMS, 3, (ROSE[2], ROSE[1], WHITE)),
    "bluebells": (_BLOOMS, 3, (WATER[4], WATER[3], WHITE)),
    "lupins": (_SPIKES, 3, (VIOLET[3], VIOLET[2], WHITE)),
    "tufts": (_TUFTS, 2, (WHITE, WHITE, WHITE)),
    "pebbles": (_PEBBLES, 2, (STONE[3], STONE[2], STONE[0])),
    "toadstools": (_CAPS, 1, (RED[2], RED[1], WHITE)),
    "fallen leaves": (_LEAVES, 4, (FLAME[1], WOOD[2], FLAME[0])),
    "straw": (_LEAVES, 4, (FLAME[2], OLIVE[1], OLIVE[2])),
    "lily pads": (_PADS, 2, (ROSE[2], ROSE[1], FLAME[2])),
    "slabs": (_SLABS, 1, (STONE[2], STONE[3], LEAF[2])),
}


def cover_rows() -> list[list[TileArt]]:
    return [[_scattered(kind, variant) for variant in range(4)] for kind in _KINDS]


def shade_rows() -> list[list[TileArt]]:
    """Draw the shade of trees and houses, for each choice of shaded corners."""
    choices = [corners for corners in product((False, True), repeat=4) if any(corners)]
    return [[_shade(corners, variant) for corners in choices] for variant in range(2)]


def _scattered(kind: str, variant: int) -> TileArt:
    marks, count, colours = _KINDS[kind]
    legend = _GREENS | dict(zip("abc", colours, strict=True))
    chance = np.random.RandomState([variant, *kind.encode()])
    picture = blank(TILE_WIDTH, TILE_HEIGHT + 4)
    places = chance.permutation([(15, 4), (9, 7), (22, 7), (16, 8), (13, 11), (19, 11)])
    for x, y in sorted(places[: count + variant % 2].tolist(), key=lambda place: place[1]):
        mark = drawn(marks[chance.randint(len(marks))], legend)
        stamp(picture, mark, x + chance.randint(-1, 2) - mark.shape[1] // 2, y + 5 - len(mark))
    return TileArt(f"{kind} {variant}", (picture,), anchor=(TILE_WIDTH // 2, TILE_HEIGHT // 2 + 4))


def _shade(corners: Sequence[bool], variant: int) -> TileArt:
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[DIAMOND & (blend(corners) + 0.22 * ripple(6 + variant) > 0.5)] = SHADOW
    return TileArt(f"shade {''.join(str(int(on)) for on in corners)} {variant}", (picture,))
