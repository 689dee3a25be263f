"""Keeps a key that is still being mashed or held from acting on the screen that comes next."""

from __future__ import annotations

from collections.abc import Hashable

from godot import (
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    Node,
    Timer,
    Vector2,
    exposed,
    onready,
)
from numerola.nodes.pad.events import DIRECTIONS
from numerola.rules.controls.mashing import PAUSE, Mashing

_SAME_SPOT = 12
_WAYS_OUT = ("ui_cancel", "pause", "ui_focus_next", "ui_focus_prev")


@exposed
class Leftovers(Node):
    quiet = onready(Timer, "Quiet")

    def __init__(self) -> None:
        self.mashing = Mashing()
        self._spot = Vector2.ZERO

    def _ready(self) -> None:
        self.get_tree().root.window_input.connect(self._on_window_input)

    def would_drop(self, event: InputEvent) -> bool:
        key, echo = self._key_of(event), event.is_echo()
        if key is None or not self.mashing.is_left_over(key, echo):
            return False
        # Pressing these again is how a player gets about, and answers nothing.
        return echo or not any(map(event.is_action, (*DIRECTIONS, *_WAYS_OUT)))

    def _on_window_input(self, event: InputEvent) -> None:
        """No node has seen the event yet, and none minds a release that had no press."""
        if (key := self._key_of(event)) is None:
            return
        dropped = self.would_drop(event)
        if not event.is_echo():
            self.mashing.press(key)
            self.quiet.start(PAUSE)
        if isinstance(key, Vector2):
            self._spot = key
        if dropped:
            event.set("axis_value" if isinstance(event, InputEventJoypadMotion) else "pressed", 0)

    def _key_of(self, event: InputEvent) -> Hashable:
        if not event.is_pressed():
            return None
        if isinstance(event, InputEventKey):
            return "key", event.physical_keycode, event.keycode, event.unicode
        if isinstance(event, InputEventJoypadButton):
            return "button", event.device, event.button_index
        if isinstance(event, InputEventJoypadMotion) and event.is_action("ui_accept"):
            return "trigger", event.device, event.axis
        if isinstance(event, InputEventMouseButton) and event.is_action("point"):
            spot = self.get_tree().root.get_final_transform().affine_inverse() * event.position
            return self._spot if spot.distance_to(self._spot) < _SAME_SPOT else spot
        return None

    def _on_quiet(self) -> None:
        self.mashing.pause()


def leftovers_of(node: Node) -> Leftovers:
    leftovers = node.get_node("/root/Device/Leftovers")
    assert isinstance(leftovers, Leftovers)
    return leftovers


def drop_leftovers(screen: Node) -> None:
    """Call this as a question or a choice appears."""
    leftovers_of(screen).mashing.change_screen()


def admit_leftovers(screen: Node) -> None:
    """Call this as something appears that a player may mash through."""
    leftovers_of(screen).mashing.pause()
