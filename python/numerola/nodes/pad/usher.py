"""Looks after a gamepad's focus: shows it, finds it again, and lets it onto on-screen keys."""

from __future__ import annotations

from godot import (
    BaseButton,
    Control,
    InputEvent,
    InputEventAction,
    LineEdit,
    Node,
    TextEdit,
    Timer,
    exposed,
    onready,
    spawn,
)
from numerola.nodes.app.session import Session
from numerola.nodes.pad.events import DIRECTIONS, is_pad
from numerola.nodes.touch.device import Device
from numerola.rules.text import Message, msg

PAD_KEYS = "pad_keys"
"""The group of containers whose buttons a keyboard skips, since it has keys of its own."""
_LENT = "focus_lent_to_pad"


def open_to_pad(container: Node) -> None:
    """Let the buttons in a container take the focus, until the gamepad is put down."""
    for button in container.find_children("*", "BaseButton", True, False):
        assert isinstance(button, BaseButton)
        if button.focus_mode == Control.FOCUS_NONE:
            button.focus_mode = Control.FOCUS_ALL
            button.add_to_group(_LENT)


def how_to_write(window: Node) -> Message | None:
    """Tell a gamepad's player what a text field cannot show by itself."""
    device, session = window.get_node("/root/Device"), window.get_node("/root/Session")
    assert isinstance(device, Device) and isinstance(session, Session)
    how = msg("Press {button} on a box to write in it.", button=session.key_name("pad_a"))
    return how if device.pad else None


@exposed
class Usher(Node):
    device = onready(Device, "..")
    rounds = onready(Timer, "Rounds")

    def __init__(self) -> None:
        self._pressed_on: Control | None = None

    def _ready(self) -> None:
        # Late, so that the device has heard each event before this does.
        self.device.ready.connect(self._listen)
        self.device.input_changed.connect(self._on_input_changed)

    def _listen(self) -> None:
        self.get_tree().root.window_input.connect(self._on_window_input)

    def _on_input_changed(self) -> None:
        if self.device.pad:
            self.rounds.start()
            self._tend()
            return
        self.rounds.stop()
        holder = self.get_viewport().gui_get_focus_owner()
        for button in self.get_tree().get_nodes_in_group(_LENT):
            assert isinstance(button, Control)
            button.remove_from_group(_LENT)
            button.focus_mode = Control.FOCUS_NONE
        if holder and not holder.has_focus() and (heir := holder.find_next_valid_focus()):
            heir.grab_focus()

    def _tend(self) -> None:
        for container in self.get_tree().get_nodes_in_group(PAD_KEYS):
            if isinstance(container, Control) and container.is_visible_in_tree():
                open_to_pad(container)
        holder = self.get_viewport().gui_get_focus_owner()
        if holder and not holder.has_focus(True):  # A click hides the focus that it gives.
            holder.grab_focus()

    def _on_window_input(self, event: InputEvent) -> None:
        if not (self.device.pad and (is_pad(event) or isinstance(event, InputEventAction))):
            return
        holder = self.get_viewport().gui_get_focus_owner()
        if holder is None and any(map(event.is_action_pressed, DIRECTIONS)):
            self._find_focus()
        elif event.is_action_pressed("ui_accept"):
            self._pressed_on = holder
        elif event.is_action_released("ui_accept") and holder is self._pressed_on:
            self._pressed_on = None
            if isinstance(holder, LineEdit | TextEdit) and holder.editable:
                from numerola.nodes.pad.screen_keyboard import type_into

                spawn(type_into(holder), owner=holder)

    def _find_focus(self) -> None:
        screen = self.get_tree().current_scene
        if isinstance(screen, Control) and (first := screen.find_next_valid_focus()):
            first.call_deferred("grab_focus")
