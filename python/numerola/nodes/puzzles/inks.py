"""The colours in which formulas and pictures are drawn on parchment, all from the palette."""

from __future__ import annotations

from dataclasses import dataclass

from godot import Color
from numerola.rules.formulas import Tint

INK = Color("#2b2442")
PENCIL = Color("#8a5640")
PAPER = Color("#fff9e8")


@dataclass(frozen=True)
class Paint:
    """One hue: dark enough to write with, a fill, and pale enough to write on."""

    dark: Color
    fill: Color
    pale: Color


BLUE = Paint(Color("#2a5099"), Color("#3580c2"), Color("#a3e4f0"))
GREEN = Paint(Color("#1f5a48"), Color("#4f9f4a"), Color("#b8dc6a"))
VIOLET = Paint(Color("#6538a3"), Color("#935fd1"), Color("#c79bf0"))
RED = Paint(Color("#a62e42"), Color("#d9503f"), Color("#f7a6b8"))
GOLD = Paint(Color("#8a5640"), Color("#f9b23e"), Color("#ffe277"))

PAINTS = {Tint.BLUE: BLUE, Tint.GREEN: GREEN, Tint.VIOLET: VIOLET, Tint.RED: RED}
