"""What the stick and the action button share: they follow one finger, and never keep it stuck."""

from __future__ import annotations

from godot import (
    Color,
    Control,
    InputEvent,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Tween,
    Vector2,
)

_RESTING = Color(1, 1, 1, 0.55)
_WAKEFUL_SECONDS = 2.0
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
        self._wakeful: Tween | None = None

    def _notification(self, what: int) -> None:
        if what in INTERRUPTIONS and self.finger is not None:
            self.let_go()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch) and event.pressed and self.finger is None:
            self.finger = event.index
            self.shade()
            self.touched(event.position)
        elif isinstance(event, InputEventScreenTouch) and event.index == self.finger:
            self._stay_awake()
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
        awake = self.lit or self.finger is not None or self._wakeful
        self.modulate = Color.WHITE if awake else _RESTING

    def _stay_awake(self) -> None:
        """Do not flicker between one tap and the next."""
        if self._wakeful:
            self._wakeful.kill()
        self._wakeful = self.create_tween()
        self._wakeful.tween_callback(self._doze).set_delay(_WAKEFUL_SECONDS)

    def _doze(self) -> None:
        self._wakeful = None
        self.shade()
