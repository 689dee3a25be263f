"""The scrolls' pictures, drawn large over the blank jars that a room's spotter sees."""

from __future__ import annotations

from godot import Node2D, Sprite2D, exposed, onready
from numerola.nodes.resources import fill
from numerola.nodes.teahouse.parlour import Parlour
from numerola.nodes.teahouse.table import Table
from numerola.rules.teahouse.layout import SHELVES
from numerola.rules.teahouse.state import TeaPhase


@exposed
class SpotterCards(Node2D):
    table = onready(Table, "../../../Table")
    parlour = onready(Parlour, "../..")

    def _ready(self) -> None:
        self.cards: list[Node2D] = []
        self.table.dealt.connect(self._paint)
        self.table.changed.connect(self._show_game)

    def _paint(self) -> None:
        shelves = () if self.table.part.sees_jars else SHELVES
        self.cards = fill(self, "teahouse/spotter_card", Node2D, len(shelves))
        for shelf, card in zip(shelves, self.cards, strict=True):
            card.position = self.parlour.centre_of(shelf)
            motif = card.get_node("Motif")
            assert isinstance(motif, Sprite2D)
            motif.frame = self.table.game.jar(shelf).scroll_motif
        self._show_game()

    def _show_game(self) -> None:
        """The cards make way for the lights, which the spotter must remember too."""
        game, spotting = self.table.game, not self.table.part.sees_jars
        if spotting != bool(self.cards):
            self._paint()
        elif spotting:
            self.visible = game.phase is TeaPhase.PLAYING and not game.light
