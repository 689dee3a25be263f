"""Tells the input that a phone makes up from the real thing, and makes some up itself."""

from __future__ import annotations

from godot import Input, InputEvent, InputEventAction, InputEventKey, Key


def is_emulated(event: InputEvent) -> bool:
    """Tell whether this is a mouse event made out of a finger's, or the other way round."""
    return event.device == InputEvent.DEVICE_ID_EMULATION


def is_back(event: InputEvent) -> bool:
    """Tell the Back button from Esc, for the few places where they differ."""
    return (
        isinstance(event, InputEventKey)
        and event.physical_keycode == Key.KEY_BACK
        and event.is_action_pressed("ui_cancel")
    )


def send_back() -> None:
    """Press Esc on behalf of the Back button."""
    for pressed in (True, False):
        event = InputEventKey()
        event.keycode, event.physical_keycode = Key.KEY_ESCAPE, Key.KEY_BACK
        event.pressed = pressed
        Input.parse_input_event(event)


def send_action(action: str) -> None:
    """Press an action and let it go. It reaches `_input` and `_unhandled_input`."""
    for pressed in (True, False):
        event = InputEventAction()
        event.action, event.pressed = action, pressed
        Input.parse_input_event(event)
