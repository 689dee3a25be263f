"""Draws the theme's textures, the icons and the markers on the battle board."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.interface.controls import controls
from numerola.tools.art.interface.large_icons import large_icons
from numerola.tools.art.interface.markers import markers
from numerola.tools.art.interface.panels import panels
from numerola.tools.art.interface.small_icons import signs, small_icons


def generate(root: Path) -> None:
    folders = {
        "ui": panels() | controls(),
        "icons": large_icons() | small_icons(),
        "board": markers() | signs(),
    }
    for folder, pictures in folders.items():
        for name, picture in pictures.items():
            save(picture, root / "assets/art" / folder / f"{name}.png")
