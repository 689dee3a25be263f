"""The six zones side by side, with the explorer's own outlined."""

from __future__ import annotations

from godot import CanvasItem, Control, exposed, onready
from numerola.rules.devlandia.state import Feat, Game


@exposed
class MiniMap(Control):
    """Each zone is a child that is named for its region."""

    outline = onready(Control, "Outline")
    fog = onready(CanvasItem, "Island/Fog")
    bridge = onready(CanvasItem, "Bridge")

    def show_game(self, game: Game) -> None:
        zone = self.get_node(game.explorer.region.id.capitalize())
        assert isinstance(zone, Control)
        self.outline.position = zone.position
        self.bridge.visible = Feat.TOWER in game.shared.feats
        self.fog.visible = not self.bridge.visible
