"""Paints the title screen and the window's icon."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import Picture, save
from numerola.tools.art.title.foreground import paint_foreground
from numerola.tools.art.title.land import paint_hills, paint_lake
from numerola.tools.art.title.logo import logo, window_icon
from numerola.tools.art.title.sky import clouds, sky
from numerola.tools.art.title.village import paint_village


def generate(root: Path) -> None:
    save(_backdrop(), root / "assets/art/title/backdrop.png")
    save(clouds(), root / "assets/art/title/clouds.png")
    save(logo(), root / "assets/art/title/logo.png")
    save(window_icon(), root / "assets/art/icon.png")


def _backdrop() -> Picture:
    picture = sky()
    # From far to near. The lake mirrors whatever has been painted before it.
    for paint in (paint_hills, paint_village, paint_lake, paint_foreground):
        paint(picture)
    return picture
