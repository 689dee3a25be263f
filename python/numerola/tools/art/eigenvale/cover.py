"""What lies flat: the warp's grid, the marks of the survey, the eigenlines and litter."""

from __future__ import annotations

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Mask, blank, grown
from numerola.tools.art.caves import ground as caves
from numerola.tools.art.landforms import labelled, litter_row
from numerola.tools.art.palette import (
    FLAME,
    OLIVE,
    RED,
    ROSE,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    Colour,
)
from numerola.tools.art.world import cover as meadow
from numerola.tools.art.world.tiles import COLUMN, DIAMOND, ROW, TileArt, U, V

_TUFTS = ("...aa.a\n.abb.b.\nbc.bc..\nc.c....", "..aa\n.b..\nc...", "..a..aa\n.b..b..\ncc.c...")
_SHARDS = ("..a.\n.ab.\naabb\n.cc.", ".a\nab\ncc")
_DRIFTS = ("aaa....\nbaaaa..\n.bbbaaa\n....bbb", "aa..\nbbaa\n..bb")


def cover_rows() -> list[list[TileArt]]:
    along_x, along_y = np.abs(V - 0.5) < 0.04, np.abs(U - 0.5) < 0.04
    head = (np.abs(V - 0.5) < (0.95 - U) * 0.55) & (U > 0.25) | (np.abs(V - 0.5) < 0.08) & (U < 0.5)
    ring = np.abs(np.hypot(U - 0.5, V - 0.5) - 0.36) < 0.06
    upright, level = np.abs(COLUMN - 15.5) < 2, np.abs(ROW - 7.5) < 1
    barb_down = (np.abs(np.abs(COLUMN - 15.5) + ROW * 1.5 - 16) < 1.2) & (ROW > 5)
    barb_right = (np.abs(np.abs(ROW - 7.5) * 2 + COLUMN - 21) < 1.5) & (COLUMN > 12)
    return [
        [
            _glowing("grid x", along_x, WHITE, TEAL[2]),
            _glowing("grid y", along_y, WHITE, TEAL[2]),
            _glowing("grid cross", along_x | along_y, WHITE, TEAL[2]),
            _glowing("slide x", np.abs(V - 0.5) < 0.08, RED[2], RED[1]),
            _glowing("slide head", head, RED[2], RED[1]),
            _glowing("old place", ring, RED[2], RED[1]),
        ],
        [
            _glowing("gold line", upright, FLAME[2], FLAME[0]),
            _glowing("gold arrow", upright | barb_down, FLAME[2], FLAME[0]),
            _glowing("jade line", level, WHITE, TEAL[2]),
            _glowing("jade arrow", level | barb_right, WHITE, TEAL[2]),
            _glowing("origin", upright | level | ring, WHITE, FLAME[1]),
        ],
        litter_row("tufts", _TUFTS, {"a": WHITE, "b": FLAME[2], "c": OLIVE[0]}, 2),
        litter_row("amber chips", _SHARDS, {"a": FLAME[2], "b": FLAME[0], "c": WOOD[0]}, 1),
        litter_row("magenta chips", _SHARDS, {"a": ROSE[2], "b": ROSE[1], "c": WOOD[0]}, 1),
        litter_row("ice chips", _SHARDS, {"a": WATER[4], "b": WATER[3], "c": WATER[2]}, 1),
        litter_row("drifts", _DRIFTS, {"a": WHITE, "b": STONE[3]}, 2),
        labelled(meadow.cover_rows(), "poppies", "bluebells", "pebbles"),
        labelled(caves.cover_rows(), "rails"),
    ]


def _glowing(label: str, mark: Mask, core: Colour, halo: Colour) -> TileArt:
    picture = blank(TILE_WIDTH, TILE_HEIGHT)
    picture[grown(grown(grown(mark))) & DIAMOND] = (*halo[:3], 56)
    picture[grown(mark)] = (*halo[:3], 200)
    picture[mark] = core
    return TileArt(label, (picture,))
