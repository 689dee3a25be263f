"""Asks for a player's name, and suggests one so that nobody has to type."""

from __future__ import annotations

from collections.abc import Collection

from godot import Button, Control, LineEdit, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import add_scene
from numerola.nodes.touch.device import Device
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.journey.profile import LONGEST_NAME
from numerola.rules.text import msg, msg_plural
from numerola.services.saves.names import clean_name, objection_to, suggestions


async def ask_name(screen: Control, taken: Collection[str], current: str = "") -> str | None:
    """Cover `screen` until a free name is given, or the player backs out."""
    window = add_scene(screen, "ui/name_window", NameWindow)
    name = await window.ask(taken, current)
    window.queue_free()
    return name


@exposed
class NameWindow(Modal):
    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    field = onready(LineEdit, "%Field")
    advice = onready(MessageLabel, "%Advice")
    suggest = onready(Button, "%Suggest")
    accept = onready(Button, "%Accept")

    async def ask(self, taken: Collection[str], current: str) -> str | None:
        self._taken, self._suggestions = taken, suggestions(taken, self.session.text)
        self._name: str | None = None
        self.field.max_length = LONGEST_NAME
        self._offer(current or next(self._suggestions))
        await self.run(self.field)
        return self._name

    def _offer(self, name: str) -> None:
        self.field.text = name
        self.field.caret_column = len(name)
        self.field.select_all()
        self._state_limit()

    def _state_limit(self, _typed: str = "") -> None:
        limit = msg_plural("Up to {count} character.", "Up to {count} characters.", LONGEST_NAME)
        how = msg("Press {button} on the name to write.", button=self.session.key_name("pad_a"))
        self.advice.say(limit, how if self.device.pad else None)

    def _on_suggest_pressed(self) -> None:
        self._offer(next(self._suggestions))

    def _on_accepted(self, _typed: str = "") -> None:
        name = clean_name(self.field.text)
        if objection := objection_to(name, self._taken):
            self.advice.say(objection)
            self.field.grab_focus()
        else:
            self._name = name
            self.close()
