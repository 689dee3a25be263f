"""What a battle shows of luck and conditions: dice, a coin, badges and their effects."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.battle import auras, badges, luck
from numerola.tools.art.canvas import save
from numerola.tools.art.sprite_frames import Animation, save_animations

_FOLDER = "assets/art/battle"


def generate(root: Path) -> None:
    icons = badges.icons()
    for name, picture in (icons | luck.pictures()).items():
        save(picture, root / _FOLDER / f"{name}.png")
    for name, colour in auras.COLOURS.items():
        flourish = Animation("default", auras.flourish(icons[name], colour), 0.7)
        save_animations(root, f"{_FOLDER}/gain_{name}", [flourish])
    save(auras.bubble(), root / _FOLDER / "bubble.png")
