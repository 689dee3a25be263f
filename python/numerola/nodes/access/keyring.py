"""Puts the player's own keys and buttons into the input map, and their names into the prompts."""

from __future__ import annotations

import sys

from godot import OS, InputEvent, InputEventKey, InputMap, Key, Node, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.pad.buttons import binding_for, button_of
from numerola.nodes.touch.device import Device
from numerola.rules.controls.buttons import DEFAULT_BUTTONS, Buttons
from numerola.rules.controls.prompts import button_names, gamepad_names, keyboard_names
from numerola.rules.controls.shortcuts import DEFAULT_KEYS, Keys
from numerola.services.keys import read_buttons, read_keys, write_keys


def key_of(event: InputEventKey) -> str:
    """Name a key as `Keys` does."""
    code = event.keycode or event.physical_keycode
    return chr(code) if Key.KEY_SPACE < code < Key.KEY_SPECIAL else OS.get_keycode_string(code)


@exposed
class Keyring(Node):
    session = onready(Session, "/root/Session")
    device = onready(Device, "..")

    def _ready(self) -> None:
        self._usual: dict[str, list[InputEvent]] = {}
        self.buttons = read_buttons(self.session.data_dir)
        self.keys, self.problem = read_keys(self.session.data_dir)
        if self.problem:
            print(self.problem, file=sys.stderr)
        self.device.input_changed.connect(self._name_keys)
        self._bind()

    def change(self, keys: Keys, buttons: Buttons | None = None) -> bool:
        """Use these keys from now on, and tell whether they could be saved too."""
        self.keys, self.buttons = keys, buttons or self.buttons
        self._bind()
        try:
            write_keys(self.session.data_dir, keys, self.buttons)
        except OSError as error:
            print(f"The keys cannot be saved in {self.session.data_dir}: {error}", file=sys.stderr)
            return False
        self.problem = None
        return True

    def _bind(self) -> None:
        if not self._usual and (self.keys, self.buttons) != (DEFAULT_KEYS, DEFAULT_BUTTONS):
            self._usual = {it: InputMap.action_get_events(it) for it in InputMap.get_actions()}
        for action, usual in self._usual.items():
            InputMap.action_erase_events(action)
            for event in usual:
                InputMap.action_add_event(action, self._own(action, event))
        self._name_keys()

    def _own(self, action: str, event: InputEvent) -> InputEvent:
        """Replace an action's default key and its button, and leave its spare keys alone."""
        if button := button_of(event):
            return binding_for(self.buttons[button])
        if action not in DEFAULT_KEYS:
            return event
        key, default = self.keys[action], DEFAULT_KEYS[action]
        if key == default or not isinstance(event, InputEventKey) or key_of(event) != default:
            return event
        own = InputEventKey()
        own.device = event.device
        own.set("keycode", ord(key) if len(key) == 1 else OS.find_keycode_from_string(key))
        return own

    def _name_keys(self) -> None:
        names = keyboard_names(self.keys) | button_names(self.buttons)
        names |= gamepad_names(self.buttons) if self.device.pad else {}
        if names != self.session.key_names:
            self.session.name_keys(names)
