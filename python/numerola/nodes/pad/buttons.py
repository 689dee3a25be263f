"""The names of a gamepad's buttons and triggers, to and from their events."""

from __future__ import annotations

from godot import InputEvent, InputEventJoypadButton, InputEventJoypadMotion, JoyAxis, JoyButton

_BUTTONS = {
    "A": JoyButton.JOY_BUTTON_A,
    "B": JoyButton.JOY_BUTTON_B,
    "X": JoyButton.JOY_BUTTON_X,
    "Y": JoyButton.JOY_BUTTON_Y,
    "LB": JoyButton.JOY_BUTTON_LEFT_SHOULDER,
    "RB": JoyButton.JOY_BUTTON_RIGHT_SHOULDER,
    "Select": JoyButton.JOY_BUTTON_BACK,
    "Start": JoyButton.JOY_BUTTON_START,
    "L3": JoyButton.JOY_BUTTON_LEFT_STICK,
    "R3": JoyButton.JOY_BUTTON_RIGHT_STICK,
}
_TRIGGERS = {"LT": JoyAxis.JOY_AXIS_TRIGGER_LEFT, "RT": JoyAxis.JOY_AXIS_TRIGGER_RIGHT}
_ANY_GAMEPAD = -1


def button_of(event: InputEvent) -> str | None:
    """The D-pad and the sticks have no names, since they cannot be changed."""
    if isinstance(event, InputEventJoypadButton):
        return next((name for name, it in _BUTTONS.items() if it == event.button_index), None)
    if isinstance(event, InputEventJoypadMotion):
        return next((name for name, it in _TRIGGERS.items() if it == event.axis), None)
    return None


def binding_for(button: str) -> InputEvent:
    if button in _TRIGGERS:
        pull = InputEventJoypadMotion()
        pull.device, pull.axis, pull.axis_value = _ANY_GAMEPAD, _TRIGGERS[button], 1
        return pull
    press = InputEventJoypadButton()
    press.device, press.button_index = _ANY_GAMEPAD, _BUTTONS[button]
    return press
