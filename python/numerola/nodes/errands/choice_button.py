"""One answer on a choice card. It follows the language."""

from __future__ import annotations

from godot import Button, Texture2D, exposed, onready
from numerola.nodes.app.session import Session
from numerola.rules.text import Message


@exposed
class ChoiceButton(Button):
    session = onready(Session, "/root/Session")

    def offer(self, words: Message, icon: Texture2D | None) -> None:
        self._words = words
        if icon:
            self.icon = icon
        self._write()
        self.session.language_changed.connect(self._write)

    def _write(self) -> None:
        self.text = self.session.text(self._words)
