"""The art of Tidewatch: tile sheets, their TileSet, the Beacon Gate and gulls on the wing."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.sprite_frames import save_animations
from numerola.tools.art.tidewatch.air import flying_gull, raindrop
from numerola.tools.art.tidewatch.catalogue import coast_sheets
from numerola.tools.art.tidewatch.gate import gate_animations
from numerola.tools.art.tidewatch.ground import BRUSH
from numerola.tools.art.world.tile_set import write_tile_set

_PICTURES = Path("assets/art/tidewatch")


def generate(root: Path) -> None:
    write_tile_set(coast_sheets(), root, Path("assets/tilesets/tidewatch.tres"), _PICTURES, BRUSH)
    save_animations(root, f"{_PICTURES.as_posix()}/beacon_gate", gate_animations())
    save(flying_gull(), root / _PICTURES / "flying_gull.png")
    save(raindrop(), root / _PICTURES / "raindrop.png")
