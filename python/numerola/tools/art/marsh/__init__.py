"""The art of the Times-Table Marsh: tile sheets, their TileSet, mist and will-o'-wisps."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.marsh.air import mist, wisp
from numerola.tools.art.marsh.catalogue import marsh_sheets
from numerola.tools.art.marsh.ground import TERRAINS
from numerola.tools.art.marsh.water import DEPTHS
from numerola.tools.art.world.tile_set import write_tile_set
from numerola.tools.art.world.tiles import Brush

_PICTURES = Path("assets/art/marsh")


def generate(root: Path) -> None:
    """Write everything into the project at `root`."""
    brush = Brush(TERRAINS | DEPTHS, "sedge")
    write_tile_set(marsh_sheets(), root, Path("assets/tilesets/marsh.tres"), _PICTURES, brush)
    save(mist(), root / _PICTURES / "mist.png")
    save(wisp(), root / _PICTURES / "wisp.png")
