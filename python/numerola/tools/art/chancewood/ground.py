"""Chancewood's turf, heather, lawns and circus ring, and the ledges between its levels."""

from __future__ import annotations

from functools import partial
from itertools import product

import numpy as np

from numerola.rules.terrain import Cell
from numerola.tools.art import landforms
from numerola.tools.art.canvas import Picture
from numerola.tools.art.landforms import INNER, litter_row, toned
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.ground import ground_rows
from numerola.tools.art.world.tiles import (
    COLUMN,
    FLOOR,
    ROW,
    Brush,
    TileArt,
    U,
    V,
    on_diamond,
    ripple,
)

# Each kind of ground's shadow, body and highlight. The others all lie on the turf.
_SOILS = {
    "turf": (LEAF[1], TEAL[0], TEAL[1]),
    "heather": (NIGHT[1], NIGHT[2], VIOLET[1]),
    "path": (WOOD[2], WOOD[3], WOOD[4]),
    "moss": (LEAF[1], LEAF[2], LEAF[3]),
    "clay": (WOOD[1], WOOD[2], SKIN[0]),
}
_RIMS = {"heather": LEAF[0], "path": OLIVE[0], "moss": LEAF[2], "clay": OLIVE[0]}
BRUSH = Brush({name: tones[1] for name, tones in _SOILS.items()}, "turf")

_RING_SIDE = 9
_GOLD_SECTORS = (0, 3, 5)
_COINS = (".aa.\naacb\n.bb.", "ca\nbb")
_BUDS = (".aa.\nacab\n.bb.\n.g..\ngg..", "ca\nab\ng.")
_CAPS = (".aca.\naaaac\nbbbbb\n..c..\n.gcg.", ".aa.\nacab\n.cc.")
_SPIKES = (".a.\n.ab\naab\n.bb\n.g.", "a.a\nb.b\n.g.")
_CARDS = ("..cc..\ncccacc\n.cacc.\n..c...", "..cc..\nccbccc\n.ccbc.\n...c..")
_SCRAPS = ("aa", "b\nb", "cc", "a..b", "c.\n.a")


def floor_rows() -> list[list[TileArt]]:
    textures = {name: partial(_mottled, tones) for name, tones in _SOILS.items()}
    return [
        *(landforms.plain_row(name, paint, 10, brushed=True) for name, paint in textures.items()),
        *(landforms.patch_row(textures, "turf", kind, rim) for kind, rim in _RIMS.items()),
        landforms.plain_row("dark lawn", partial(_mown, LEAF[3:5]), 6),
        landforms.plain_row("light lawn", partial(_mown, LEAF[4:6]), 6),
        landforms.plain_row("pale tile", partial(_tile, (WOOD[4], *PAPER[:2])), 4),
        landforms.plain_row("plum tile", partial(_tile, (NIGHT[2], *STONE[:2])), 4),
        landforms.plain_row("boards", _boards, 4),
        landforms.plain_row("carpet", _carpet, 2),
        landforms.labelled(ground_rows(), "soil"),
    ]


def ring_row() -> list[TileArt]:
    """Paint the floor of the circus ring as a spinner on which three eighths are gold."""
    cells = (Cell(x, y) for y, x in product(range(_RING_SIDE), repeat=2))
    return [TileArt(f"ring {c.x},{c.y}", (on_diamond(_ring(c)),), FLOOR, part=c) for c in cells]


def face_rows() -> list[list[TileArt]]:
    faces = (
        ("bank", _earth, TEAL[1], LEAF[0]),
        ("crag", _rock, STONE[1], NIGHT[1]),
        ("stage", _valance, FLAME[1], WOOD[1]),
    )
    return [
        *(landforms.brink_row(*face) for face in faces),
        *(landforms.foot_row(name, face) for name, face, _, _ in faces),
        landforms.labelled(cliff_rows(), "steps"),
    ]


def cover_rows() -> list[list[TileArt]]:
    gold = {"a": FLAME[2], "b": FLAME[1], "c": WHITE, "g": LEAF[1]}
    return [
        litter_row("coins", _COINS, gold, 1),
        litter_row("coin buds", _BUDS, gold, 2),
        litter_row("toadstools", _CAPS, gold | {"a": RED[2], "b": RED[1]}, 1),
        litter_row("bells", _SPIKES, gold | {"a": VIOLET[3], "b": VIOLET[2]}, 2),
        litter_row("cards", _CARDS, {"a": RED[2], "b": NIGHT[1], "c": WHITE}, 1),
        litter_row("confetti", _SCRAPS, {"a": ROSE[2], "b": TEAL[2], "c": FLAME[2]}, 4),
        litter_row("petals", _SCRAPS, {"a": VIOLET[3], "b": VIOLET[2], "c": ROSE[1]}, 3),
    ]


def _mottled(tones: Ramp, seed: int) -> Picture:
    blades = speckle(COLUMN, (ROW + COLUMN % 2) // 2, seed) + ripple(seed) * INNER * 0.1
    return toned(tones, np.digitize(blades, (0.03, 0.98)))


def _mown(tones: Ramp, seed: int) -> Picture:
    return toned(tones, (V * 16 % 4 < 1) & (speckle(COLUMN // 2, ROW, seed) > 0.7))


def _tile(tones: Ramp, seed: int) -> Picture:
    edge = np.minimum(U, V) * 16
    worn = (edge < 2) | (speckle(COLUMN // 2, ROW, seed) > 0.97)
    return toned(tones, (1 + worn) * (edge >= 1))


def _boards(seed: int) -> Picture:
    butt = np.abs(U - speckle(V * 2, seed)) < 0.04
    return toned(WOOD, 2 - ((V * 16 % 8 < 1) | butt) + (speckle(COLUMN // 3, ROW, seed) > 0.985))


def _carpet(seed: int) -> Picture:
    lozenge = np.abs(U - 0.5) + np.abs(V - 0.5) < 0.2 + 0.1 * seed
    return toned((RED[1], RED[2], FLAME[1]), np.where(np.abs(U - 0.5) > 0.4, 2, lozenge))


def _ring(cell: Cell) -> Picture:
    u, v = U + cell.x - _RING_SIDE / 2, V + cell.y - _RING_SIDE / 2
    out, turn = np.hypot(u, v), (np.arctan2(v, u) / np.pi * 4 + 0.5) % 8
    sector, grit = turn.astype(int), speckle(COLUMN // 2, ROW, *cell) > 0.97
    picture = toned(STONE, grit * 1)
    gold = np.isin(sector, _GOLD_SECTORS)
    picture[gold] = toned((OLIVE[2], FLAME[2]), grit)[gold]
    picture[(np.abs(turn - np.rint(turn)) * out < 0.07) | (out < 0.6)] = PAPER[0]
    picture[out < 0.4] = ROSE[0]
    picture[out > 4.05] = toned((ROSE[0], PAPER[1]), turn * 4 % 2)[out > 4.05]
    picture[out > 4.4] = _boards(cell.x + cell.y)[out > 4.4]
    return picture


def _earth(column: Field, drop: Field, seed: int) -> Picture:
    sunlit = column < 16
    picture = toned(WOOD, sunlit + (speckle(column // 3, drop // 2, seed) > 0.7) * 1)
    fringe = (drop < speckle(column // 2, seed) * 3.5) & (seed < 3)
    picture[fringe] = toned(LEAF, sunlit)[fringe]
    return picture


def _rock(column: Field, drop: Field, seed: int) -> Picture:
    bed = (drop + np.sin(column * np.pi / 8) + speckle(column // 6, seed) * 2.5) / 6
    tones = 1 + (column < 16) + (speckle(bed, column // 11, seed) > 0.55) - (bed % 1 > 0.8)
    picture = toned((*NIGHT, *STONE), tones)
    moss = (drop < speckle(column // 2, seed) * 9 - 3) & (seed % 3 == 1)
    picture[moss] = toned((LEAF[1], TEAL[0]), column < 16)[moss]
    return picture


def _valance(column: Field, drop: Field, seed: int) -> Picture:
    swag = drop % 8 < 6.5 - np.abs(column % 8 - 3.5) ** 2 / 4
    tones = np.where(swag, 2 + column // 8 % 2 * 2, 0) + (column < 16)
    return toned((*NIGHT[:2], *RED[:2], WOOD[4], PAPER[1]), tones)
