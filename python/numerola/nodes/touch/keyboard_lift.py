"""Slides the screen up while the system's keyboard would cover the line that is being typed."""

from __future__ import annotations

from collections.abc import Callable

from godot import Control, DisplayServer, LineEdit, Node, TextEdit, Transform2D, Vector2, exposed

_MARGIN = 8


def _ask_the_system() -> int:
    has_one = DisplayServer.has_feature(DisplayServer.FEATURE_VIRTUAL_KEYBOARD)
    return DisplayServer.virtual_keyboard_get_height() if has_one else 0


@exposed
class KeyboardLift(Node):
    def __init__(self) -> None:
        self.keyboard_height: Callable[[], int] = _ask_the_system
        """Gives the height in the window's pixels. A test puts its own here."""

    def _ready(self) -> None:
        self.get_viewport().gui_focus_changed.connect(self._on_focus_changed)

    def _process(self, _delta: float) -> None:
        viewport = self.get_viewport()
        field, lift = viewport.gui_get_focus_owner(), 0.0
        if not (isinstance(field, LineEdit | TextEdit) and field.virtual_keyboard_enabled):
            self.set_process(False)
        elif height := self.keyboard_height() / viewport.get_final_transform().get_scale().y:
            line = field.get_caret_draw_pos().y if isinstance(field, TextEdit) else field.size.y
            room = viewport.get_visible_rect().size.y - height - _MARGIN
            lift = max(0, field.global_position.y + line - room)
        if viewport.canvas_transform.origin.y != -round(lift):
            viewport.canvas_transform = Transform2D.IDENTITY.translated(Vector2(0, -round(lift)))

    def _on_focus_changed(self, _control: Control) -> None:
        self.set_process(True)
