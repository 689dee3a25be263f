"""Asks which of the six explorers the player wants to look like."""

from __future__ import annotations

from functools import partial

from godot import AnimatedSprite2D, Button, Control, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import children_of
from numerola.nodes.ui.modal import Modal
from numerola.rules.devlandia.state import ExplorerClass


@exposed
class ClassPicker(Modal):
    session = onready(Session, "/root/Session")
    row = onready(Control, "%Cards")

    def _ready(self) -> None:
        self.cards = {ExplorerClass(it.name.lower()): it for it in children_of(self.row, Button)}
        for look, card in self.cards.items():
            card.pressed.connect(partial(self._choose, look))
            card.focus_entered.connect(partial(self._parade, card))

    async def pick(self, first: ExplorerClass = ExplorerClass.WARRIOR) -> ExplorerClass:
        self._chosen = first
        await self.run(self.cards[first])
        return self._chosen

    def cancel(self) -> None:
        """Esc keeps the class that was offered first."""
        self._choose(self._chosen)

    def _choose(self, look: ExplorerClass) -> None:
        self._chosen = look
        self.sound.play("pick_up")
        self.close()

    def _parade(self, focused: Button) -> None:
        for card in self.cards.values():
            [sprite] = children_of(card, AnimatedSprite2D)
            if card is focused and not self.session.settings.reduced_motion:
                sprite.play("walk_down")
            else:
                sprite.animation = "idle_down"
                sprite.stop()
