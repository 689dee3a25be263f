"""The art of Eigenvale: tile sheets, their TileSet, the Determinant Door and the weather."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.eigenvale.air import air_pictures
from numerola.tools.art.eigenvale.catalogue import eigenvale_sheets
from numerola.tools.art.eigenvale.door import door_animations
from numerola.tools.art.eigenvale.ground import BRUSH
from numerola.tools.art.sprite_frames import save_animations
from numerola.tools.art.world.tile_set import write_tile_set

_PICTURES = Path("assets/art/eigenvale")
_TILE_SET = Path("assets/tilesets/eigenvale.tres")


def generate(root: Path) -> None:
    write_tile_set(eigenvale_sheets(), root, _TILE_SET, _PICTURES, BRUSH)
    save_animations(root, f"{_PICTURES.as_posix()}/determinant_door", door_animations())
    for name, picture in air_pictures().items():
        save(picture, root / _PICTURES / f"{name}.png")
