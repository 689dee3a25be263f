"""Reads the fingers that land on the world as taps, drags and pinches."""

from __future__ import annotations

from godot import (
    InputEvent,
    InputEventMouseButton,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Vector2,
    exposed,
    signal,
)
from numerola.nodes.touch.events import is_emulated
from numerola.nodes.touch.thumb_rest import INTERRUPTIONS

_WOBBLE = 10
"""How far a finger may stray and still tap."""
_PINCH_RATIO = 1.35


@exposed
class Gestures(Node):
    tapped = signal(Vector2)
    dragged = signal(Vector2)
    """By how much, since it last fired."""
    pinched = signal(int)
    """1 each time that two fingers have spread by a step, and -1 when they have closed by one."""

    def __init__(self) -> None:
        self._fingers: dict[int, Vector2] = {}
        self._may_tap = False
        self._gap = 0.0
        self._click_was_taken = False
        """A window that closes at a finger's click leaves the touch itself to fall through."""

    def _notification(self, what: int) -> None:
        if what in INTERRUPTIONS:
            self._fingers.clear()

    def _input(self, event: InputEvent) -> None:
        """Follow a finger that began on the world, even when it passes over a button."""
        if isinstance(event, InputEventMouseButton):
            self._click_was_taken = True
        elif isinstance(event, InputEventScreenDrag) and event.index in self._fingers:
            self._on_moved(event.index, event.position)
        elif isinstance(event, InputEventScreenTouch) and event.index in self._fingers:
            place = self._fingers.pop(event.index)
            if self._may_tap and not (event.pressed or event.canceled):
                self.tapped.emit(place)
            self._gap = self._spread()

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._click_was_taken = False
        elif isinstance(event, InputEventScreenTouch) and event.pressed:
            if self._click_was_taken or is_emulated(event):
                return
            self._may_tap = not self._fingers
            self._fingers[event.index] = event.position
            self._gap = self._spread()

    def _on_moved(self, finger: int, place: Vector2) -> None:
        moved = place - self._fingers[finger]
        if self._may_tap and moved.length() <= _WOBBLE:
            return
        self._may_tap, self._fingers[finger] = False, place
        self.dragged.emit(moved / len(self._fingers))
        gap = self._spread()
        if max(gap, self._gap) > min(gap, self._gap) * _PINCH_RATIO:
            self.pinched.emit(1 if gap > self._gap else -1)
            self._gap = gap

    def _spread(self) -> float:
        places = list(self._fingers.values())
        return places[0].distance_to(places[1]) if len(places) > 1 else 0.0
