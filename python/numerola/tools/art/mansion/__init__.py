"""The Mansion of Measurements, seen from above: its tiles, furniture, figures and windows."""

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.mansion import figures, padlock, window
from numerola.tools.art.mansion.catalogue import furniture, tile_sheets
from numerola.tools.art.mansion.tile_set import write_tile_set
from numerola.tools.art.sprite_frames import save_animations

_FOLDER = "assets/art/mansion"


def generate(root: Path) -> None:
    write_tile_set(tile_sheets(), root, "assets/tilesets/mansion.tres", f"{_FOLDER}/tiles")
    for kind, animations in furniture().items():
        save_animations(root, f"{_FOLDER}/furniture/{kind}", animations)
    for draw in (figures.adventurer, figures.ghost, figures.sparkle, padlock.padlock):
        save_animations(root, f"{_FOLDER}/{draw.__name__}", draw())
    for name, picture in window.nine_patches().items():
        save(picture, root / _FOLDER / f"{name}.png")
