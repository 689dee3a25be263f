"""Paints the world map: its sea, its land, a landmark for each place, and the signs on it."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.world_map import fog, ornaments, sea
from numerola.tools.art.world_map.ground import ground
from numerola.tools.art.world_map.landmarks import landmarks
from numerola.tools.art.world_map.scenery import paint_scenery


def generate(root: Path) -> None:
    land = ground()
    paint_scenery(land)
    pictures = {
        "land": land,
        "shallows": sea.shallows(),
        "glints": sea.glints(),
        "fog_bank": fog.bank(),
        "fog_near": fog.wisp(1),
        "fog_far": fog.wisp(2),
        "brackets": ornaments.brackets(),
        "compass": ornaments.compass(),
        "flag": ornaments.flag(),
        "serpent": ornaments.serpent(),
        "ship": ornaments.ship(),
        "stone": ornaments.stone(),
        **landmarks(),
    }
    for name, picture in pictures.items():
        save(picture, root / f"assets/art/world_map/{name}.png")
