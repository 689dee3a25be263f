"""The art of the Ruins: tile sheets, their TileSet and the rune gate."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.ruins.catalogue import ruin_sheets
from numerola.tools.art.ruins.gate import gate_animations
from numerola.tools.art.ruins.ground import BRUSH
from numerola.tools.art.sprite_frames import save_animations
from numerola.tools.art.world.tile_set import write_tile_set

_PICTURES = Path("assets/art/ruins")


def generate(root: Path) -> None:
    write_tile_set(ruin_sheets(), root, Path("assets/tilesets/ruins.tres"), _PICTURES, BRUSH)
    save_animations(root, f"{_PICTURES.as_posix()}/rune_gate", gate_animations())
