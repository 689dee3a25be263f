"""A short line in one ink, for the key to a sketch."""

from __future__ import annotations

from godot import Control, Vector2, export, exposed
from numerola.nodes.battle.pens import PENS
from numerola.rules.combat.sketch import Ink


@exposed
class Swatch(Control):
    ink = export(str, default="RIGHT")
    """The name of an `Ink`."""

    def _draw(self) -> None:
        middle = self.size.y / 2
        PENS[Ink[self.ink]].stroke(self, [Vector2(0, middle), Vector2(self.size.x, middle)])
