"""One player in the players window."""

from __future__ import annotations

from godot import Button, HBoxContainer, exposed, onready, signal
from numerola.services.saves.roster import Player


@exposed
class PlayerRow(HBoxContainer):
    chosen = signal(Player)
    rename_asked = signal(Player)
    delete_asked = signal(Player)

    choose = onready(Button, "%Choose")
    rename = onready(Button, "%Rename")
    delete = onready(Button, "%Delete")

    def show_player(self, player: Player, label: str) -> None:
        self.player, self.choose.text = player, label

    def _on_choose_pressed(self) -> None:
        self.chosen.emit(self.player)

    def _on_rename_pressed(self) -> None:
        self.rename_asked.emit(self.player)

    def _on_delete_pressed(self) -> None:
        self.delete_asked.emit(self.player)
