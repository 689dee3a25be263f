"""What the game asks of every window that shows a challenge."""

from godot import Control, Signal, onready, signal, spawn
from numerola.nodes.access.leftovers import drop_leftovers
from numerola.nodes.lettering.pan import bring_into_view
from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Challenge, Judged

TONES = {Verdict.RIGHT: "Good", Verdict.WRONG: "Bad", Verdict.AGAIN: "Aside"}
"""The theme's variation for the remark on each verdict."""


class ChallengeWindow(Control):
    """Shows a challenge and reports the player's work. The game judges, saves and closes."""

    changed: Signal[Challenge] = signal(object)
    submitted = signal()
    helped = signal()
    """The player has asked Owl, or for a hint."""
    closed = signal()

    _foot = onready(Control, "Centre/Card/Rows/Foot")

    def _enter_tree(self) -> None:
        if not self.visibility_changed.is_connected(self._guard):
            self.visibility_changed.connect(self._guard)
        self._guard()

    def _guard(self) -> None:
        if self.is_visible_in_tree():
            drop_leftovers(self)

    def _show_foot(self) -> None:
        """In a window that scrolls, a new remark may push itself and the buttons out of sight."""
        spawn(bring_into_view(self._foot), owner=self)

    def show_challenge(self, challenge: Challenge) -> None:
        raise NotImplementedError

    def show_judged(self, judged: Judged) -> None:
        raise NotImplementedError
