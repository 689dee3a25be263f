"""The scenery of Chancewood: tile sheets, their TileSet and the Wheel Gate."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.chancewood.catalogue import chancewood_sheets
from numerola.tools.art.chancewood.gate import gate_animations
from numerola.tools.art.chancewood.ground import BRUSH
from numerola.tools.art.sprite_frames import save_animations
from numerola.tools.art.world.tile_set import write_tile_set

_PICTURES = Path("assets/art/chancewood")
_TILE_SET = Path("assets/tilesets/chancewood.tres")


def generate(root: Path) -> None:
    write_tile_set(chancewood_sheets(), root, _TILE_SET, _PICTURES, BRUSH)
    save_animations(root, f"{_PICTURES.as_posix()}/wheel_gate", gate_animations())
