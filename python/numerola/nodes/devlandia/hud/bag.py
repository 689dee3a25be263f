"""What the explorer carries besides food."""

from __future__ import annotations

from godot import Control, HFlowContainer, Label, exposed, onready
from numerola.rules.devlandia.state import CHESTS, Feat, Game


@exposed
class Bag(HFlowContainer):
    badges = onready(Label, "Badges/Count")
    mushrooms = onready(Label, "Mushrooms/Count")
    jars = onready(Label, "Jars/Count")
    scroll = onready(Control, "Scroll")
    semicolon = onready(Control, "Semicolon")

    def show_game(self, game: Game) -> None:
        explorer = game.explorer
        self.badges.text = f"{len(explorer.badges)}/{len(CHESTS)}"
        for label, count in ((self.mushrooms, explorer.mushrooms), (self.jars, explorer.jars)):
            label.text = f"×{count}"
            label.get_parent_control().visible = count > 0
        self.scroll.visible = Feat.CACHE in game.shared.feats and not game.won
        self.semicolon.visible = game.won
