"""The board of a matching question: code, a slot beside each piece, and meanings to put there."""

from __future__ import annotations

from functools import partial

from godot import Button, Color, Control, HBoxContainer, Signal, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.code_text import CodeText
from numerola.nodes.resources import children_of
from numerola.rules.devlandia.questions import ChestChallenge


@exposed
class ChestMatching(HBoxContainer):
    changed: Signal[ChestChallenge] = signal(object)

    session = onready(Session, "/root/Session")
    rows = onready(Control, "Rows")
    pool = onready(Control, "Pool")

    def __init__(self) -> None:
        self._challenge: ChestChallenge | None = None
        self._row = 0
        """The slot that the next meaning goes to."""

    def _ready(self) -> None:
        self.slots, self.meanings = children_of(self.rows, Button), children_of(self.pool, Button)
        for index, (slot, meaning) in enumerate(zip(self.slots, self.meanings, strict=True)):
            slot.pressed.connect(partial(self._empty, index))
            meaning.pressed.connect(partial(self._place, index))

    def show_challenge(self, challenge: ChestChallenge, solved: bool) -> None:
        same = self._challenge and self._challenge.question == challenge.question
        self._challenge, links = challenge, challenge.links
        if None in links and (links[self._row] or not same):
            self._row = links.index(None)
        for code, pair in zip(
            children_of(self.rows, CodeText), challenge.question.pairs, strict=True
        ):
            code.show_code(pair.code, challenge.language)
        for row, (slot, link) in enumerate(zip(self.slots, links, strict=True)):
            slot.text = self.session.text(link) if link else "?"
            slot.set_pressed_no_signal(row == self._row and not link)
            slot.disabled = solved
        for button, meaning in zip(self.meanings, challenge.meanings, strict=True):
            button.text = self.session.text(meaning)
            button.self_modulate = Color(1, 1, 1, 0.4 if meaning in links else 1)
            button.disabled = solved

    def _empty(self, row: int) -> None:
        assert self._challenge
        self._row = row
        self.changed.emit(self._challenge.linked(row, None))

    def _place(self, index: int) -> None:
        assert self._challenge
        self.changed.emit(self._challenge.linked(self._row, self._challenge.meanings[index]))
