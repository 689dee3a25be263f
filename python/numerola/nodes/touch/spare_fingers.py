"""Lets every finger click. Godot makes a mouse of the first one only, which may be on the stick."""

from __future__ import annotations

from godot import (
    BaseButton,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenTouch,
    MouseButton,
    Node,
    Vector2,
    exposed,
)
from numerola.nodes.touch.events import is_emulated

_NOWHERE = Vector2(-1, -1)


@exposed
class SpareFingers(Node):
    def __init__(self) -> None:
        self._clicked = False
        """Godot's own click comes just before the touch that it was made of."""

    def _ready(self) -> None:
        self.get_tree().root.window_input.connect(self._on_window_input)

    def _input(self, event: InputEvent) -> None:
        """A button has had its click. Godot would send it the touch too, even once it is gone."""
        viewport = self.get_viewport()
        landed = isinstance(event, InputEventScreenTouch) and event.pressed
        if landed and isinstance(viewport.gui_get_hovered_control(), BaseButton):
            viewport.set_input_as_handled()

    def _on_window_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._clicked = is_emulated(event)
        elif isinstance(event, InputEventScreenTouch) and not is_emulated(event):
            if not self._clicked:
                self._click_for(event)
            self._clicked = False

    def _click_for(self, touch: InputEventScreenTouch) -> None:
        click = InputEventMouseButton()
        click.button_index, click.pressed = MouseButton.MOUSE_BUTTON_LEFT, touch.pressed
        events: tuple[InputEventMouse, ...] = (InputEventMouseMotion(), click)
        for event in events:
            event.device = InputEvent.DEVICE_ID_EMULATION
            event.position = event.global_position = _NOWHERE if touch.canceled else touch.position
            self.get_viewport().push_input(event)
