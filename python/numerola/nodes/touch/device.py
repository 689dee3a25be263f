"""Knows whether the player is using fingers, and hears a phone's Back button."""

from __future__ import annotations

from godot import (
    OS,
    Input,
    InputEvent,
    InputEventAction,
    InputEventKey,
    InputEventMouseButton,
    InputEventScreenTouch,
    Key,
    LineEdit,
    Node,
    TextEdit,
    exposed,
    signal,
)

_PHONE_KEYS = (Key.KEY_BACK, Key.KEY_VOLUMEUP, Key.KEY_VOLUMEDOWN)


def is_emulated(event: InputEvent) -> bool:
    """Tell whether this is the mouse event that Godot makes out of the first finger."""
    return event.device == InputEvent.DEVICE_ID_EMULATION


def send_action(action: str) -> None:
    """Press an action and let it go, as an event that travels the way a key does."""
    for pressed in (True, False):
        event = InputEventAction()
        event.action, event.pressed = action, pressed
        Input.parse_input_event(event)


@exposed
class Device(Node):
    input_changed = signal()
    """Fires when `touch` has changed."""

    def __init__(self) -> None:
        self.touch = OS.has_feature("mobile")

    def _ready(self) -> None:
        # The window tells of an event before any node can swallow it.
        self.get_tree().root.window_input.connect(self._on_window_input)

    def _on_window_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch):
            self._use(touch=True)
        elif isinstance(event, InputEventMouseButton):
            self._use(touch=is_emulated(event))
        elif isinstance(event, InputEventKey) and self._is_from_a_keyboard(event):
            self._use(touch=False)

    def _is_from_a_keyboard(self, event: InputEventKey) -> bool:
        """A phone sends keys too: its own buttons, and what is typed on its screen."""
        typing = isinstance(self.get_viewport().gui_get_focus_owner(), LineEdit | TextEdit)
        return event.pressed and not (typing or is_emulated(event) or event.keycode in _PHONE_KEYS)

    def _use(self, touch: bool) -> None:
        if touch != self.touch:
            self.touch = touch
            self.input_changed.emit()
