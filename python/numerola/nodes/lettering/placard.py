"""Lets a prompt that has no room of its own be read at full size, and then get out of the way."""

from __future__ import annotations

from collections.abc import Callable

from godot import InputEvent, InputEventMouseButton, Label, Node, exposed
from numerola.nodes.lettering.faces import LIMIT

FOLDS = "text_folds_to"
"""Metadata of a label in a card: the size, such as 1.0, at which the card covers nothing."""


@exposed
class Placard(Node):
    """New words are large until the next press. A click on them, or `read_again`, turns that."""

    def __init__(self, label: Label, refit: Callable[[], None]) -> None:
        self._label, self._refit = label, refit
        self._words, self.folded = label.text, False

    def _ready(self) -> None:
        self._label.draw.connect(self._on_drawn, self.CONNECT_DEFERRED)

    def _input(self, event: InputEvent) -> None:
        if not (event.is_pressed() and self._label.is_visible_in_tree()) or event.is_echo():
            return
        card = self._label.get_parent_control().get_global_rect()
        clicked = isinstance(event, InputEventMouseButton) and card.has_point(event.position)
        if event.is_action("read_again") or (clicked and event.is_action("point")):
            self._fold(not self.folded)
        elif event.is_action_type():  # A finger is heard once, as the click that is made of it.
            self._fold(True)

    def _on_drawn(self) -> None:
        if self._label.text != self._words:
            self._words = self._label.text
            self._fold(False)

    def _fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self._label.set_meta(LIMIT, self._label.get_meta(FOLDS) if folded else 2.0)
            self._refit()
