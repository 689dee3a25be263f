"""One dial of the padlock. The wheel, a click, a tap, a drag and the keys all turn it."""

from __future__ import annotations

from godot import (
    Control,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    Label,
    MouseButton,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.mansion.window import erases, typed_digit
from numerola.nodes.motion import eased
from numerola.nodes.ui.message_label import MessageLabel

NOTCH = 18
"""How far a drag goes for each digit."""

_ROLL, _ROLL_SECONDS = 9.0, 0.14
_WHEEL = {MouseButton.MOUSE_BUTTON_WHEEL_UP: 1, MouseButton.MOUSE_BUTTON_WHEEL_DOWN: -1}


@exposed
class Dial(Control):
    turned = signal(int)
    typed = signal(int)
    erased = signal()
    accepted = signal()

    session = onready(Session, "/root/Session")
    caption = onready(MessageLabel, "%Caption")
    face = onready(Label, "%Face")
    down = onready(Control, "%Down")
    frame = onready(Control, "%Frame")

    def __init__(self) -> None:
        self._digit: int | None = None
        self._held_at: float | None = None
        self._dragged = False

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._on_button(event)
        elif isinstance(event, InputEventMouseMotion):
            self._drag_to(event.position.y)
        elif self._on_key(event):
            self.accept_event()

    def show_digit(self, digit: int | None) -> None:
        before, self._digit = self._digit, digit
        self.face.text = "_" if digit is None else str(digit)
        if digit not in (before, None) and not self.session.settings.reduced_motion:
            backwards = before is not None and digit == (before - 1) % 10
            self.face.position = Vector2(0, -_ROLL if backwards else _ROLL)
            eased(self).tween_property(self.face, "position:y", 0.0, _ROLL_SECONDS)

    def _on_button(self, event: InputEventMouseButton) -> None:
        if event.button_index in _WHEEL and event.pressed:
            self.turned.emit(_WHEEL[event.button_index])
        elif event.button_index == MouseButton.MOUSE_BUTTON_LEFT and event.pressed:
            self._held_at, self._dragged = event.position.y, False
        elif event.button_index == MouseButton.MOUSE_BUTTON_LEFT and self._held_at is not None:
            if not self._dragged:
                self.turned.emit(-1 if self._held_at >= self.down.position.y else 1)
            self._held_at = None

    def _drag_to(self, y: float) -> None:
        if self._held_at is not None and (notches := int((self._held_at - y) / NOTCH)):
            self._held_at -= notches * NOTCH
            self._dragged = True
            self.turned.emit(notches)

    def _on_key(self, event: InputEvent) -> bool:
        if (digit := typed_digit(event)) is not None:
            self.typed.emit(digit)
        elif erases(event):
            self.erased.emit()
        elif event.is_action_pressed("ui_up", True):
            self.turned.emit(1)
        elif event.is_action_pressed("ui_down", True):
            self.turned.emit(-1)
        elif event.is_action_pressed("ui_accept"):
            self.accepted.emit()
        else:
            return False
        return True

    def _on_focus_changed(self) -> None:
        self.frame.visible = self.has_focus()
        if not self.has_focus():
            self._held_at = None
