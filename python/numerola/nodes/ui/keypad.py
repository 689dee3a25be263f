"""The game's own keys for answers, so that a pointer is enough."""

from __future__ import annotations

from functools import partial

from godot import Button, GridContainer, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.resources import children_of
from numerola.rules.notation import notation_of
from numerola.rules.puzzles import Kind, Puzzle

_ROWS = 2


@exposed
class Keypad(GridContainer):
    typed = signal(str)

    session = onready(Session, "/root/Session")
    decimal_mark = onready(Button, "%DecimalMark")
    degree = onready(Button, "%Degree")
    pi = onready(Button, "%Pi")
    percent = onready(Button, "%Percent")
    square_root = onready(Button, "%Root")
    fraction = onready(Button, "%Fraction")
    opening = onready(Button, "%Opening")
    comma = onready(Button, "%Comma")
    closing = onready(Button, "%Closing")

    def _ready(self) -> None:
        for key in children_of(self, Button):
            key.pressed.connect(partial(self._on_key_pressed, key))
        self.session.language_changed.connect(self._follow_language)
        self._follow_language()

    def suit(self, puzzle: Puzzle) -> None:
        """Offer the extra keys that the puzzle's kinds of answer call for."""
        kinds = {step.kind for step in puzzle.steps}
        self.degree.visible = self.pi.visible = bool(kinds & {Kind.ANGLE_DEG, Kind.ANGLE_RAD})
        self.percent.visible = Kind.PROBABILITY in kinds
        vectors = any(kind.has_parts for kind in kinds)
        self.opening.visible = self.comma.visible = self.closing.visible = vectors
        self.fraction.visible = self.decimal_mark.visible = not vectors
        self.square_root.visible = not (vectors or self.percent.visible)
        self.columns = sum(key.visible for key in children_of(self, Button)) // _ROWS

    def _on_key_pressed(self, key: Button) -> None:
        # With a space after it, a comma cannot be taken for a decimal mark.
        self.typed.emit(", " if key is self.comma else key.text)

    def _follow_language(self) -> None:
        self.decimal_mark.text = notation_of(self.session.language).decimal_mark
