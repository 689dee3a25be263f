"""Gives a long card the largest text at which it ends above the buttons."""

from __future__ import annotations

from godot import Control, Label, Node, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.lettering.faces import LIMIT, dress, scale_of
from numerola.nodes.resources import descendants_of

_STEP = 0.25


@exposed
class CardFit(Node):
    session = onready(Session, "/root/Session")
    card = onready(Control, "%Card")
    far_corner = onready(Control, "%FarCorner")
    hero_panel = onready(Control, "%HeroPanel")
    turn_panel = onready(Control, "%TurnPanel")

    def _ready(self) -> None:
        self._due = False
        session, window = self.session, self.get_tree().root
        for change in (session.settings_changed, session.language_changed, window.size_changed):
            change.connect(self.start_over)
        for change in (self.card.resized, self.turn_panel.resized):
            change.connect(self._queue)

    def start_over(self) -> None:
        """Lift the limit at once, so that the card is given the width of the chosen size."""
        self.card.remove_meta(LIMIT)
        self._queue()

    def _queue(self) -> None:
        if self.session.settings.text_scale > 1 and not self._due:
            self._due = True
            self.call_deferred("_fit")

    def _fit(self) -> None:
        self._due = False
        if not self.card.is_visible_in_tree():
            return
        settings, holder = self.session.settings, self.card.get_parent_control()
        below = self.hero_panel if holder is self.far_corner else self.turn_panel
        room = below.position.y - holder.position.y
        scale = scale_of(holder, settings.text_scale)
        self.card.remove_meta(LIMIT)
        while True:
            for label in descendants_of(self.card, Label):
                dress(label, settings.text_scale, settings.plain_font)
            if scale <= 1 or self.card.get_combined_minimum_size().y <= room:
                return
            scale = max(1.0, scale - _STEP)
            self.card.set_meta(LIMIT, scale)
