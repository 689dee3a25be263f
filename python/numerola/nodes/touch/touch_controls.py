"""The on-screen kit of every place: a stick or a pad under one thumb, a button under the other."""

from __future__ import annotations

from dataclasses import replace

from godot import Button, Control, export, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import picture
from numerola.nodes.touch.action_button import ActionButton
from numerola.nodes.touch.device import Device
from numerola.nodes.touch.stick import Stick
from numerola.rules.text import Message


@exposed
class TouchControls(Control):
    switches = export(bool, default=False)
    """Offer the two settings of the kit over its button, too."""

    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    row = onready(Control, "Row")
    stick = onready(Stick, "%Stick")
    action = onready(ActionButton, "%Action")
    side = onready(Button, "%SwapSides")
    shape = onready(Button, "%SwapShape")

    def __init__(self) -> None:
        self._enabled = True

    def _ready(self) -> None:
        self.session.settings_changed.connect(self._follow_settings)
        self.device.input_changed.connect(self._show_if_wanted)
        self.side.visible = self.shape.visible = self.switches
        self._follow_settings()
        self._show_if_wanted()
        self.action.shade()

    @property
    def enabled(self) -> bool:
        """Turn it off while a window is open: the kit hides, and lets go of what it held."""
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        self._show_if_wanted()

    def offer(self, label: Message, in_range: bool) -> None:
        """Name the action, and light its button if it would do something now."""
        self.action.offer(label, in_range)

    def _show_if_wanted(self) -> None:
        self.visible = self._enabled and self.device.touch

    def _follow_settings(self) -> None:
        settings = self.session.settings
        self.stick.take_shape(settings.touch_pad)
        self.shape.icon = picture("touch", "to_stick" if settings.touch_pad else "to_pad")
        self.row.move_child(self.stick, -1 if settings.steer_on_right else 0)
        self.row.move_child(self.action, 0 if settings.steer_on_right else -1)

    def _on_side_pressed(self) -> None:
        settings = self.session.settings
        self.session.change_settings(replace(settings, steer_on_right=not settings.steer_on_right))

    def _on_shape_pressed(self) -> None:
        settings = self.session.settings
        self.session.change_settings(replace(settings, touch_pad=not settings.touch_pad))
