"""The art of the Echo Caves: tile sheets, their TileSet and a drop of water."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import drawn, save
from numerola.tools.art.caves.catalogue import cave_sheets
from numerola.tools.art.caves.ground import BRUSH
from numerola.tools.art.palette import WATER, WHITE
from numerola.tools.art.world.tile_set import write_tile_set

_PICTURES = Path("assets/art/caves")


def generate(root: Path) -> None:
    write_tile_set(cave_sheets(), root, Path("assets/tilesets/caves.tres"), _PICTURES, BRUSH)
    save(
        drawn("a\nb\nw", {"a": WATER[3], "b": WATER[4], "w": WHITE}), root / _PICTURES / "drip.png"
    )
