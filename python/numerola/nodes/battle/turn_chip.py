"""One face in the order of turns."""

from __future__ import annotations

from godot import PanelContainer, TextureRect, exposed, onready
from numerola.nodes.resources import picture
from numerola.rules.combat.state import Side, Unit


@exposed
class TurnChip(PanelContainer):
    face = onready(TextureRect, "%Face")

    def show_unit(self, unit: Unit, active: bool) -> None:
        self.face.texture = picture("faces", unit.kind.id)
        resting = "AllyChip" if unit.side is Side.HEROES else "FoeChip"
        self.theme_type_variation = "ActiveChip" if active else resting
