"""Lets a prompt that has no room of its own be read at full size, and then get out of the way."""

from __future__ import annotations

from collections.abc import Callable

from godot import InputEvent, InputEventMouseButton, Label, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.lettering.faces import LIMIT
from numerola.nodes.lettering.pan import is_on_top

FOLDS = "text_folds_to"
"""Metadata of a label in a card: the size, such as 1.0, at which the card covers nothing."""
PLACARDS = "placards"


@exposed
class Placard(Node):
    """New words are large until the next press. A click on them, or `read_again`, turns that."""

    session = onready(Session, "/root/Session")

    def __init__(self, label: Label, refit: Callable[[], None]) -> None:
        self._label, self._refit = label, refit
        self._words, self.folded = label.text, False

    def _ready(self) -> None:
        self.add_to_group(PLACARDS)
        self._label.draw.connect(self._on_drawn, self.CONNECT_DEFERRED)

    def _input(self, event: InputEvent) -> None:
        if not (event.is_pressed() and self._label.is_visible_in_tree()) or event.is_echo():
            return
        if isinstance(event, InputEventMouseButton) and self._is_under(event.position):
            if event.is_action("point"):
                if self.hides(event.position):
                    self.get_viewport().set_input_as_handled()
                self._fold(not self.folded)
        elif event.is_action("read_again"):
            self._fold(not self.folded)
        elif event.is_action_type():  # A finger is heard once, as the click that is made of it.
            self._fold(True)

    def hides(self, point: Vector2) -> bool:
        """A click there only folds the card, since the player cannot see what it would press."""
        large = not self.folded and self.session.settings.text_scale > self._label.get_meta(FOLDS)
        return large and self._is_under(point)

    def _is_under(self, point: Vector2) -> bool:
        card = self._label.get_parent_control()
        live = card.is_visible_in_tree() and card.can_process() and is_on_top(card)
        return live and card.get_global_rect().has_point(point)

    def _on_drawn(self) -> None:
        if self._label.text != self._words:
            self._words = self._label.text
            self._fold(False)

    def _fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self._label.set_meta(LIMIT, self._label.get_meta(FOLDS) if folded else 2.0)
            self._refit()
