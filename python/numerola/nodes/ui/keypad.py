"""The game's own keys for answers, so that a pointer is enough."""

from __future__ import annotations

from functools import partial

from godot import Button, GridContainer, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.resources import children_of
from numerola.rules.notation import notation_of


@exposed
class Keypad(GridContainer):
    typed = signal(str)

    session = onready(Session, "/root/Session")
    decimal_mark = onready(Button, "%DecimalMark")

    def _ready(self) -> None:
        for key in children_of(self, Button):
            key.pressed.connect(partial(self._on_key_pressed, key))
        self.session.language_changed.connect(self._follow_language)
        self._follow_language()

    def _on_key_pressed(self, key: Button) -> None:
        self.typed.emit(key.text)

    def _follow_language(self) -> None:
        self.decimal_mark.text = notation_of(self.session.language).decimal_mark
