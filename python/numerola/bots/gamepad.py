"""A bot's gamepad. It sends joypad events only, and finds its way as a player's eye would."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from godot import (
    BaseButton,
    Control,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputMap,
    JoyAxis,
    JoyButton,
    Key,
    LineEdit,
    Side,
    TextEdit,
    Vector2,
)
from numerola.bots.presses import fewest_presses

ACTIONS = {
    Key.KEY_LEFT: "ui_left",
    Key.KEY_RIGHT: "ui_right",
    Key.KEY_UP: "ui_up",
    Key.KEY_DOWN: "ui_down",
    Key.KEY_ENTER: "ui_accept",
    Key.KEY_E: "interact",
    Key.KEY_ESCAPE: "ui_cancel",
    Key.KEY_TAB: "ui_focus_next",
    Key.KEY_BACKSPACE: "erase",
    Key.KEY_C: "codex",
    Key.KEY_F: "focus",
    Key.KEY_H: "hint",
    Key.KEY_N: "notebook",
    Key.KEY_Q: "auto",
    Key.KEY_SPACE: "end_turn",
    Key.KEY_Z: "undo",
}
"""What a bot means by a key, unless it says otherwise."""

_SIDES = {
    "ui_left": Side.SIDE_LEFT,
    "ui_right": Side.SIDE_RIGHT,
    "ui_up": Side.SIDE_TOP,
    "ui_down": Side.SIDE_BOTTOM,
}
_PULL = (0.4, 0.7, 0.9, 1.0, 0.5, 0.0)
"""A real trigger reports every stage of its way."""


class Gamepad:
    def __init__(
        self,
        wait: Callable[[int], Awaitable[None]],
        pause_before: Callable[[InputEvent], Awaitable[None]] | None = None,
    ) -> None:
        self._wait, self._pause_before = wait, pause_before

    async def press(self, action: str) -> bool:
        """Work the button or trigger of an action. Tell whether it has one."""
        for bound in InputMap.action_get_events(action):
            if isinstance(bound, InputEventJoypadButton):
                await self._pause(_button_event(bound.button_index, True))
                for pressed in (True, False):
                    self.hold(bound.button_index, pressed)
                    await self._wait(1)
            elif isinstance(bound, InputEventJoypadMotion):
                await self._pause(_axis_event(bound.axis, bound.axis_value))
                for share in _PULL:
                    self.lean(bound.axis, bound.axis_value * share)
                    await self._wait(1)
            else:
                continue
            await self._wait(1)
            return True
        return False

    def hold(self, button: JoyButton, pressed: bool) -> None:
        Input.parse_input_event(_button_event(button, pressed))

    def lean(self, axis: JoyAxis, value: float) -> None:
        Input.parse_input_event(_axis_event(axis, value))

    async def steer(self, direction: Vector2) -> None:
        """Hold the left stick over until `release`."""
        self.lean(JoyAxis.JOY_AXIS_LEFT_X, direction.x)
        self.lean(JoyAxis.JOY_AXIS_LEFT_Y, direction.y)
        await self._wait(1)

    async def release(self) -> None:
        await self.steer(Vector2.ZERO)
        await self._wait(1)

    async def act(self) -> None:
        await self.press("interact")

    async def _pause(self, event: InputEvent) -> None:
        if self._pause_before:
            await self._pause_before(event)


def _button_event(button: JoyButton, pressed: bool) -> InputEvent:
    event = InputEventJoypadButton()
    event.button_index, event.pressed = button, pressed
    return event


def _axis_event(axis: JoyAxis, value: float) -> InputEvent:
    event = InputEventJoypadMotion()
    event.axis, event.axis_value = axis, value
    return event


def way_between(start: Control, goal: Control) -> tuple[str, ...] | None:
    """Find the presses that move the focus: by the D-pad if it can, and else by the shoulders."""
    for shoulders in (False, True):
        way = fewest_presses(start, goal, partial(_steps, shoulders=shoulders))
        if way is not None:
            return way
    return None


def _steps(here: Control, shoulders: bool) -> Iterator[tuple[str, Control | None]]:
    """A dial or a slider keeps the directions for itself."""
    if isinstance(here, BaseButton | LineEdit | TextEdit):
        for action, side in _SIDES.items():
            yield action, here.find_valid_focus_neighbor(side)
    if shoulders:
        yield "ui_focus_next", here.find_next_valid_focus()
        yield "ui_focus_prev", here.find_prev_valid_focus()
