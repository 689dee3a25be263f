"""Keeps Owl's card off what a window asks about: the window rises, and Owl's words scroll."""

from __future__ import annotations

from collections.abc import Callable

from godot import Control, Node, exposed, onready
from numerola.nodes.lettering.pan import COVERED, pan_of, place
from numerola.nodes.tutor.owl_card import OwlCard

_GAP = 2
_LEAST_SHARE = 0.4
"""Of the window's height, what Owl's large words may take however long the question is."""


@exposed
class Clearance(Node):
    """A child of a window whose `Centre/Card` lies under the Owl's card."""

    window = onready(Control, "..")
    centre = onready(Control, "../Centre")
    card = onready(Control, "../Centre/Card")

    def __init__(
        self, owl: OwlCard, lowest: Callable[[], Control], question: Control | None = None
    ) -> None:
        """`lowest` gives the lowest part of the window that must stay in sight.

        With large text, what is above the `question` may scroll away.
        """
        self._owl, self._lowest, self._question = owl, lowest, question
        self._lifted = False

    def _ready(self) -> None:
        owl = self._owl
        for part in (owl, owl.scroll, owl.question, self.card, self.window):
            part.resized.connect(self._fit, self.CONNECT_DEFERRED)
        for changed in (owl.visibility_changed, owl.spoke):
            changed.connect(self._fit, self.CONNECT_DEFERRED)

    def _fit(self) -> None:
        if not self.is_inside_tree():
            return
        owl, lift = self._owl, 0.0
        height = self.window.size.y + owl.offset_bottom
        if owl.session.settings.text_scale > 1:
            self._scroll_clear(height)
        elif owl.visible:
            kept = self._lowest().get_global_rect().end.y - self.card.global_position.y
            room = height - self.centre.offset_top - kept - _GAP
            owl.squeeze(room)
            slack = max(0, (self.window.size.y - self.centre.offset_top - self.card.size.y) / 2)
            lift = min(slack, max(0, owl.size.y - room + slack))
        if lift or self._lifted:
            self.centre.offset_bottom, self._lifted = -2 * lift, bool(lift)

    def _scroll_clear(self, height: float) -> None:
        """Large text cannot all show, so the window scrolls in the room above Owl's card."""
        owl, first = self._owl, self._question or self.card
        if owl.visible:
            kept = self._lowest().get_global_rect().end.y - first.global_position.y
            owl.squeeze(max(height - kept - _GAP, height * _LEAST_SHARE))
        covered = owl.size.y - owl.offset_bottom if owl.visible else 0
        if covered != self.centre.get_meta(COVERED, 0):
            self.centre.set_meta(COVERED, covered)
            place(self.centre)
        if owl.visible and (pan := pan_of(self.centre)):
            pan.value = first.global_position.y - self.centre.global_position.y
