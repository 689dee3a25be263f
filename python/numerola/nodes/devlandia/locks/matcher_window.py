"""The Syntax Matcher's switchboard, and the ticket that it prints."""

from __future__ import annotations

from godot import (
    Control,
    Rect2,
    Vector2,
    exposed,
)
from numerola.nodes.devlandia.locks import inks
from numerola.nodes.devlandia.locks.window import LockWindow
from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.devlandia.locks.matcher import MEANINGS, MatcherLock

_CABLES = (inks.GOLD, inks.TEAL, inks.ROSE, inks.SKY, inks.GREEN)
_PULL = Vector2(40, 0)
_SLOT = Vector2(536, 72)


@exposed
class MatcherWindow(LockWindow[MatcherLock]):
    held = 0
    """The snippet whose cable is in the player's hand."""

    def wire(self) -> Control:
        self.snippets = self.buttons("Snippets", self._take)
        self.sockets = self.buttons("Sockets", self._plug)
        self._columns = [it[0].get_parent_control() for it in (self.snippets, self.sockets)]
        for column in self._columns:
            column.minimum_size_changed.connect(self._make_room)
        self._make_room()
        return self.snippets[0]

    def refresh(self) -> None:
        for index, button in enumerate(self.snippets):
            button.text = self.lock.snippets[index]
            button.set_pressed_no_signal(index == self.held and self.verdict is not Verdict.RIGHT)
        for button, snippet in zip(self.sockets, self.lock.sockets, strict=True):
            button.text = self.session.text(MEANINGS[snippet])

    def show_judged(self, judged: Judged) -> None:
        if None in (links := self.lock.missed().links):
            self.held = links.index(None)
        super().show_judged(judged)

    def paint(self, toy: Control) -> None:
        ends = [
            Vector2(it.position.x - 10, it.get_center().y) for it in map(self.box_of, self.sockets)
        ]
        for end in ends:
            toy.draw_circle(end, 5, inks.STONE)
        for index, link in enumerate(self.lock.links):
            box, colour = self.box_of(self.snippets[index]), _CABLES[index]
            plugs = [start := Vector2(box.end.x + 10, box.get_center().y)]
            if index == self.held and self.verdict is not Verdict.RIGHT:
                toy.draw_line(start, start + Vector2(24, 0), colour, 3)
            if link is not None:
                plugs.append(end := ends[link])
                curve = [
                    start.bezier_interpolate(start + _PULL, end - _PULL, end, t / 20)
                    for t in range(21)
                ]
                toy.draw_polyline(curve, inks.DARK, 6)
                toy.draw_polyline(curve, colour, 3)
            for plug in plugs:  # The number pairs a cable's ends where its colour does not.
                toy.draw_circle(plug, 8, colour)
                inks.write(toy, str(index + 1), plug, inks.DARK)
        self._paint_printer(toy)

    def _paint_printer(self, toy: Control) -> None:
        toy.draw_rect(Rect2(_SLOT - Vector2(42, 44), Vector2(84, 54)), inks.BLUE)
        for index, link in enumerate(self.lock.links):
            inks.glow(toy, _SLOT + Vector2(index * 15 - 30, -26), 4, link is not None)
        toy.draw_rect(Rect2(_SLOT - Vector2(37, 3), Vector2(74, 6)), inks.DARK)
        if self.verdict is Verdict.RIGHT:
            length = 20 + 44 * self.reveal
            toy.draw_rect(Rect2(_SLOT - Vector2(34, 0), Vector2(68, length)), inks.WHITE)
            inks.write(toy, self.lock.code, _SLOT + Vector2(0, length * 0.6), inks.DARK, 20)

    def _make_room(self) -> None:
        """Five buttons for fingers or large text need a taller toy than the other locks have."""
        height = max(column.get_minimum_size().y for column in self._columns)
        self.toy.custom_minimum_size = Vector2(self.toy.custom_minimum_size.x, height)

    def _take(self, index: int) -> None:
        self.held = index
        self.sound.play("terminal_key")
        self.redraw()

    def _plug(self, socket: int) -> None:
        lock = self.lock.join(self.held, socket)
        if None in lock.links:
            self.held = lock.links.index(None)
        self.edit(lock, "switch")
