"""The art of the isometric lands: tile sheets, their TileSet and the particles' pictures."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.world.catalogue import meadow_sheets
from numerola.tools.art.world.ground import TERRAINS
from numerola.tools.art.world.particles import particle_pictures
from numerola.tools.art.world.tile_set import write_tile_set
from numerola.tools.art.world.tiles import Brush

_PICTURES = Path("assets/art/world")


def generate(root: Path) -> None:
    """Write everything into the project at `root`."""
    brush = Brush(TERRAINS, "grass")
    write_tile_set(meadow_sheets(), root, Path("assets/tilesets/meadow.tres"), _PICTURES, brush)
    for name, picture in particle_pictures().items():
        save(picture, root / _PICTURES / f"{name}.png")
