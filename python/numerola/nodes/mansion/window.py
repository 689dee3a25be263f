"""What the mansion's windows share."""

from __future__ import annotations

from godot import Control, InputEvent, InputEventKey, Signal, onready, signal
from numerola.nodes.access.leftovers import drop_leftovers
from numerola.nodes.app.session import Session
from numerola.nodes.motion import fade_in
from numerola.rules.mansion.commands import Command

_SHUDDER = (-5.0, 4.0, -3.0, 2.0, 0.0)
_SHUDDER_SECONDS = 0.04


class MansionWindow(Control):
    """It draws the run and reports commands, and keeps no progress of its own."""

    commanded: Signal[Command] = signal(object)

    session = onready(Session, "/root/Session")
    centre = onready(Control, "Centre")

    def open(self, first: Control) -> None:
        fade_in(self)
        drop_leftovers(self)
        first.grab_focus()

    def shudder(self) -> None:
        if not self.session.settings.reduced_motion:
            tween = self.create_tween()
            for offset in _SHUDDER:
                tween.tween_property(self, "position:x", offset, _SHUDDER_SECONDS)


def typed_digit(event: InputEvent) -> int | None:
    if isinstance(event, InputEventKey) and event.pressed and not event.echo:
        character = chr(event.unicode)
        if character in "0123456789":
            return int(character)
    return None


def erases(event: InputEvent) -> bool:
    return event.is_action_pressed("erase", True)
