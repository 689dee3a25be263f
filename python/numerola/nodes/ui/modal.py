"""A window that keeps the keyboard, gamepads and the pointer to itself until it is closed."""

from __future__ import annotations

from godot import Control, InputEvent, is_instance_valid, onready, signal
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import fade_in
from numerola.nodes.pad.events import is_pad

_Focus = Control.FocusBehaviorRecursive


def is_covered(control: Control) -> bool:
    """Tell whether a window has taken the keyboard from a control that could have it."""
    return control.get_focus_mode_with_override() != control.focus_mode


def give_back_focus(holder: Control | None) -> None:
    """Return the keyboard to the control that had it, if that is there and still takes it."""
    present = holder and is_instance_valid(holder) and holder.is_inside_tree()
    if holder and present and holder.get_focus_mode_with_override() != Control.FOCUS_NONE:
        holder.grab_focus()


class Modal(Control):
    """The base of a full-screen Control that is a direct child of the screen that it covers."""

    closed = signal()

    sound = onready(Sound, "/root/Sound")

    async def run(self, first: Control) -> None:
        """Open with the keyboard on `first`, and return once closed."""
        screen = self.get_parent_control()
        holder, behaviour = (
            self.get_viewport().gui_get_focus_owner(),
            screen.focus_behavior_recursive,
        )
        screen.focus_behavior_recursive = _Focus.FOCUS_BEHAVIOR_DISABLED
        self.focus_behavior_recursive = _Focus.FOCUS_BEHAVIOR_ENABLED
        self.sound.play("open")
        fade_in(self)
        first.grab_focus()
        await self.closed
        self.hide()
        screen.focus_behavior_recursive = behaviour
        give_back_focus(holder)

    def close(self) -> None:
        self.closed.emit()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        self._swallow(event)

    def _unhandled_input(self, event: InputEvent) -> None:
        """A window answers a gamepad's buttons as it does the keys of the same actions."""
        if is_pad(event):
            self._unhandled_key_input(event)

    def _swallow(self, event: InputEvent) -> None:
        if self.is_visible_in_tree():
            self.accept_event()
            if event.is_action_pressed("ui_cancel"):
                self.cancel()

    def cancel(self) -> None:
        self.sound.play("back")
        self.close()
