"""A button that stands for a key, by sending its action."""

from __future__ import annotations

from godot import Button, export, exposed
from numerola.nodes.touch.events import send_action


@exposed
class KeyButton(Button):
    action = export(str)

    def _pressed(self) -> None:
        send_action(self.action)
