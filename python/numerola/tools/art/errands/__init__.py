"""Paints Helmi's field and the inside of Pekka's stall."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.errands import field, stall
from numerola.tools.art.sprite_frames import save_animations

_FOLDER = "assets/art/errands"


def generate(root: Path) -> None:
    for name, picture in (field.pictures() | stall.pictures()).items():
        save(picture, root / _FOLDER / f"{name}.png")
    for name, animation in field.animals().items():
        save_animations(root, f"{_FOLDER}/{name}", [animation])
