"""The neck, face and ear that most sitters share, turned a little to the right."""

from __future__ import annotations

from numerola.tools.art.actors.materials import Material
from numerola.tools.art.canvas import Mask
from numerola.tools.art.palette import Colour
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import DEEP, SHADE, Easel

YOUNG_FACE = "18,22 24,13 38,12 47,20 48,31 48,39 44,45 36,49 27,47 20,41"


def neck(easel: Easel, skin: Material, path: str = "27,42! 39,42! 40,54! 34,60 25,54!") -> None:
    easel.form(path, skin, light=0, cast=0)


def head(easel: Easel, skin: Material, path: str = YOUNG_FACE) -> Mask:
    return easel.form(path, skin, shade=2, light=0, cast=3)


def ear(easel: Easel, skin: Material, x: int = 17, y: int = 36) -> None:
    shell = easel.form(oval(x, y, 3.2, 4.4), skin, shade=0, light=0, cast=0, edge=None)
    easel.tone(oval(x + 0.5, y, 1.6, 2.6), SHADE, shell)
    easel.strands(shell, f"{x - 1},{y - 2} {x},{y - 2} {x + 1},{y}", level=DEEP)


def complexion(skin: Material, **others: Colour) -> dict[str, Colour]:
    """Name the skin's tones for hand-placed features: L light, S shade, D deep and K line."""
    return {"L": skin.light, "S": skin.shade, "D": skin.deep, "K": skin.line, **others}
