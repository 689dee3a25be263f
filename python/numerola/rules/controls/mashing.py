"""Tells the presses that are meant for a new screen from those left over from the one before."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable

PAUSE = 0.6
"""The seconds without a press that end a run of them."""
_REMEMBERED = 4


class Mashing:
    """A key is left over until the player pauses or presses another, or for as long as it is held.

    A key is anything that is pressed: a gamepad's button too, or a spot that is clicked.
    """

    def __init__(self) -> None:
        self._run: deque[Hashable] = deque(maxlen=_REMEMBERED)
        self._left_over: set[Hashable] = set()
        self._latest: Hashable = None
        self._held_over = False

    def change_screen(self) -> None:
        """The last key is left over, and so is one that was being pressed by turns with it."""
        repeated = {key for key in self._run if self._run.count(key) > 1}
        self._left_over = repeated | {self._latest} if self._run else set()
        self._held_over = True

    def pause(self) -> None:
        self._run.clear()
        self._left_over.clear()

    def is_left_over(self, key: Hashable, echo: bool = False) -> bool:
        """An `echo` is a keyboard's own repeat, which may begin later than a pause."""
        return (self._held_over and key == self._latest) if echo else key in self._left_over

    def press(self, key: Hashable) -> None:
        self._held_over = key in self._left_over
        if not self._held_over:
            self._left_over.clear()
        self._latest = key
        self._run.append(key)
