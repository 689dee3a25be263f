"""Owl's place in the puzzle panel. It lifts the easel, and keeps the card off it."""

from __future__ import annotations

from godot import Control, Vector2, exposed, onready
from numerola.nodes.tutor.owl_card import OwlCard
from numerola.rules.puzzles import Attempt
from numerola.rules.text import Message
from numerola.rules.tutor.asking import HELP_LEVELS, Asking
from numerola.rules.tutor.puzzles import about_attempt, last_slip

_MARGINS = 10
_WIDEST_SPREAD = 100


@exposed
class Perch(Control):
    card = onready(OwlCard, "Owl")
    easel = onready(Control, "%Easel")

    def __init__(self) -> None:
        self._slips: dict[str, Message | None] = {}
        """The last slip in each topic, which may be from the question before."""
        self._spread = 0.0

    def _ready(self) -> None:
        card = self.card
        for part in (card, card.scroll, card.question, self.easel):
            part.resized.connect(self._fit, self.CONNECT_DEFERRED)
        for changed in (card.visibility_changed, card.spoke):
            changed.connect(self._fit)

    @property
    def covers_picture(self) -> bool:
        showing = self.card.visible and self.easel.visible
        return showing and self.card.get_global_rect().intersects(self.easel.get_global_rect())

    def spread(self, room: float) -> None:
        """Let the card reach into the `room` on its left, while it is under the easel."""
        self._spread = min(max(room, 0), _WIDEST_SPREAD)

    def follow(self, attempt: Attempt) -> None:
        """Take note of a new step. What Owl said was about the one before."""
        self.card.forget()
        slip = last_slip(attempt, self.card.session.language)
        if slip or attempt.finished:
            self._slips[attempt.puzzle.topic] = slip

    def ask(self, attempt: Attempt) -> None:
        self.card.ask(self._about(attempt))

    def recall(self, attempt: Attempt) -> None:
        if attempt.hints_shown and not attempt.finished:
            self.card.recall(self._about(attempt), attempt.hints_shown)

    def _about(self, attempt: Attempt) -> Asking:
        return about_attempt(attempt, self.card.session.text, self._slips.get(attempt.puzzle.topic))

    def _fit(self) -> None:
        if not self.is_inside_tree():
            return
        spare = self.get_viewport_rect().size.y - _MARGINS - self.easel.size.y * self.easel.visible
        self.card.offset_left = -self._spread * self.easel.visible
        # A worked example has numbers of its own, so in large words it may take the easel's room.
        example = self.card.asking is not None and self.card.asking.level == HELP_LEVELS[-1]
        covers = example and self.card.session.settings.text_scale > 1
        self.card.squeeze(self.get_viewport_rect().size.y - _MARGINS if covers else spare)
        height = min(self.card.size.y, spare) if self.card.visible else 0
        self.custom_minimum_size = Vector2(0, max(height, 0))
