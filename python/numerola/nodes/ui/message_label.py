"""A label that Python fills with a message, and that follows the language."""

from __future__ import annotations

from godot import Label, export, exposed, onready
from numerola.nodes.access.voice import Aloud, Voice
from numerola.nodes.app.session import Session
from numerola.rules.text import Message


@exposed
class MessageLabel(Label):
    """Its scene turns auto-translation off, so that Godot does not translate the words again."""

    aloud = export(Aloud)
    """When the words are read to a player who has turned reading aloud on."""

    session = onready(Session, "/root/Session")
    voice = onready(Voice, "/root/Voice")

    def __init__(self) -> None:
        self.messages: tuple[Message, ...] = ()

    def _ready(self) -> None:
        self.session.language_changed.connect(self._write)

    def say(self, *messages: Message | None) -> None:
        """Show the messages, one a line. With none, the label takes no room."""
        earlier, self.messages = self.messages, tuple(filter(None, messages))
        self.visible = bool(self.messages)
        if self.messages != earlier or not earlier:
            self._write()
        if self.aloud:
            self.voice.offer(self, *self.messages, when=self.aloud)

    def _write(self) -> None:
        self.text = "\n".join(map(self.session.text, self.messages))
