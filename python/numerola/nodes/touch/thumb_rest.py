"""What the stick and the action button share: they follow one finger, and never keep it stuck."""

from __future__ import annotations

from godot import (
    Color,
    Control,
    InputEvent,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Vector2,
)

_RESTING = Color(1, 1, 1, 0.55)
INTERRUPTIONS = (
    Node.NOTIFICATION_PAUSED,
    Node.NOTIFICATION_EXIT_TREE,
    Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    Node.NOTIFICATION_APPLICATION_PAUSED,
    Control.NOTIFICATION_VISIBILITY_CHANGED,
)
"""After any of these, the news that the finger has lifted may never come."""


class ThumbRest(Control):
    def __init__(self) -> None:
        self.finger: int | None = None
        self.lit = False

    def _notification(self, what: int) -> None:
        if what in INTERRUPTIONS and self.finger is not None:
            self.let_go()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch) and event.pressed and self.finger is None:
            self.finger = event.index
            self.shade()
            self.touched(event.position)
        elif isinstance(event, InputEventScreenTouch) and event.index == self.finger:
            self.let_go()
        elif isinstance(event, InputEventScreenDrag) and event.index == self.finger:
            self.slid(event.position)

    def touched(self, place: Vector2) -> None:
        """Answer a finger that has come down."""

    def slid(self, place: Vector2) -> None:
        """Answer the finger's moving, which may take it outside."""

    def let_go(self) -> None:
        self.finger = None
        self.shade()

    def shade(self) -> None:
        self.modulate = Color.WHITE if self.lit or self.finger is not None else _RESTING
