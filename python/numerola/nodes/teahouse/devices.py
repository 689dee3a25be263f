"""What a player can play with, and what its keys and buttons mean."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import reduce
from typing import TypeAlias

from godot import (
    Input,
    InputEvent,
    InputEventJoypadMotion,
    InputEventKey,
    JoyAxis,
)
from numerola.nodes.pad.events import PUSHED, RELEASED, is_pad
from numerola.rules.controls.prompts import button_names, keyboard_names
from numerola.rules.controls.shortcuts import DEFAULT_KEYS, TEA_ACTIONS, TEA_SETS
from numerola.rules.text import Message, msg

Names: TypeAlias = Mapping[str, Message | str]
"""What the player's own keys and buttons are called, as in `Session.key_names`."""

POINTER = "pointer"
_PAD = "pad"
_PADS = 5


class Press(Enum):
    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"
    TURN = "turn"
    READ = "read"
    REMIND = "remind"


USUAL_NAMES = keyboard_names(DEFAULT_KEYS) | button_names()
_PAD_ACTIONS = {
    "ui_up": Press.UP,
    "ui_left": Press.LEFT,
    "ui_down": Press.DOWN,
    "ui_right": Press.RIGHT,
    "ui_accept": Press.TURN,
    "ui_cancel": Press.READ,
    "hint": Press.REMIND,
}
"""The sets of keys have actions of their own, and share the hint key for a reminder."""
_AXES = {
    JoyAxis.JOY_AXIS_LEFT_X: (Press.LEFT, Press.RIGHT),
    JoyAxis.JOY_AXIS_LEFT_Y: (Press.UP, Press.DOWN),
}

DEVICES = (POINTER, *TEA_SETS, *(f"{_PAD}{number}" for number in range(_PADS)))


def is_gamepad(device: str) -> bool:
    return device.startswith(_PAD)


def name_of(device: str, names: Names = USUAL_NAMES) -> Message:
    if is_gamepad(device):
        return msg("Gamepad {number}", number=int(device.removeprefix(_PAD)) + 1)
    if device == POINTER:
        return msg("Mouse or finger")
    moves, turn = f"tea_{device}", f"tea_{device}_turn"
    if (names[moves], names[turn]) != (USUAL_NAMES[moves], USUAL_NAMES[turn]):
        return msg("{moves}, {turn}", moves=names[moves], turn=names[turn])
    return {"arrows": msg("Arrows, Enter"), "wasd": msg("WASD, E"), "ijkl": msg("IJKL, O")}[device]


def help_for(device: str, names: Names = USUAL_NAMES) -> Message:
    if device == POINTER:
        return msg("Pick a jar to turn it, or a scroll to read it.")
    turn, read = labels(device, names)
    return msg("{turn} turns a jar, and {read} reads its scroll.", turn=turn, read=read)


def help_for_team(seats: Sequence[str], names: Names = USUAL_NAMES) -> Message:
    """Name the reading keys, which the set-up card has no room for."""
    keys = [*dict.fromkeys(labels(device, names)[1] for device in seats if device != POINTER)]
    if not keys:
        return help_for(POINTER)
    either = reduce(lambda one, other: msg("{one} / {other}", one=one, other=other), keys)
    return msg("To read a scroll: {keys}", keys=either)


def labels(device: str, names: Names = USUAL_NAMES) -> tuple[Message | str, Message | str]:
    """Return what is printed on the turning key and on the reading key."""
    if is_gamepad(device):
        return names["pad_a"], names["pad_b"]
    return names[f"tea_{device}_turn"], names[f"tea_{device}_read"]


def suggested(by_touch: bool) -> list[str]:
    """Give each of the five seats a device: the gamepads that are plugged in come first."""
    pads = [it for pad in Input.get_connected_joypads() if (it := f"{_PAD}{pad}") in DEVICES]
    return [*pads, *(() if by_touch else TEA_SETS), *[POINTER] * _PADS][:_PADS]


def pauses(event: InputEvent) -> bool:
    """B reads a scroll here, so it never pauses."""
    return event.is_action_pressed("pause" if is_pad(event) else "ui_cancel")


class Listener:
    """Turns events into presses. It remembers the sticks, so that one push is one press."""

    def __init__(self) -> None:
        self._leaning: dict[tuple[int, JoyAxis], Press] = {}

    def hear(self, event: InputEvent) -> tuple[str, Press] | None:
        if isinstance(event, InputEventKey) and event.pressed:
            for action in filter(event.is_action, TEA_ACTIONS):
                device, job = TEA_ACTIONS[action]
                repeated = event.echo and Press(job) in (Press.TURN, Press.READ)
                return None if repeated else (device, Press(job))
        elif isinstance(event, InputEventJoypadMotion) and event.axis in _AXES:
            if press := self._lean(event):
                return f"{_PAD}{event.device}", press
        elif is_pad(event) and event.is_pressed():
            for action in filter(event.is_action_pressed, _PAD_ACTIONS):
                return f"{_PAD}{event.device}", _PAD_ACTIONS[action]
        return None

    def _lean(self, event: InputEventJoypadMotion) -> Press | None:
        stick, press = (event.device, event.axis), _AXES[event.axis][event.axis_value > 0]
        if abs(event.axis_value) < RELEASED:
            self._leaning.pop(stick, None)
        elif abs(event.axis_value) > PUSHED and self._leaning.get(stick) is not press:
            self._leaning[stick] = press
            return press
        return None
