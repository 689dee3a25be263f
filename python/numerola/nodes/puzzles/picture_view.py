"""What every view of a puzzle's picture has in common."""

from __future__ import annotations

from enum import Enum, auto
from typing import TypeVar

from godot import onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.puzzles.drawing import Drawing
from numerola.rules.notation import print_maths
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.attempt import count_tile
from numerola.rules.terrain import Cell

P = TypeVar("P")


class Place(Enum):
    BESIDE_QUESTION = auto()
    UNDER_FORMULA = auto()
    EASEL = auto()
    """A large card of its own, over the world."""


class PictureView(Drawing):
    """The base of a scene under `scenes/puzzles/` that shows one kind of picture."""

    handled = signal(Attempt)
    """The player has changed the attempt through the picture."""

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")

    attempt: Attempt

    def _ready(self) -> None:
        self.session.language_changed.connect(self._follow_language)
        self._laid_out_at = self.growth
        self.session.settings_changed.connect(self._follow_text_size)

    @property
    def growth(self) -> float:
        return self.session.settings.text_scale

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        """Choose where to hang. With `on_board`, the world shows the same picture behind."""
        return Place.UNDER_FORMULA

    def show_attempt(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.queue_redraw()

    def take_keyboard(self) -> None:
        """Take the focus, for a step that is answered through the picture."""

    def tick_off(self, cell: Cell) -> None:
        """Count a cell or take it back, with a note that rises as the count does."""
        after = count_tile(self.attempt, cell)
        rising = 2 ** (len(after.counted) % 10 / 12)
        self.sound.play("select" if cell in after.counted else "undo", rising)
        self.handled.emit(after)

    def picture_as(self, kind: type[P]) -> P:
        picture = self.attempt.posed.picture
        assert isinstance(picture, kind)
        return picture

    def printed(self, source: str | int) -> str:
        return print_maths(str(source), self.session.language)

    def _follow_text_size(self) -> None:
        if self._laid_out_at != self.growth and hasattr(self, "attempt"):
            self._laid_out_at = self.growth
            self.show_attempt(self.attempt)

    def _follow_language(self) -> None:
        self.queue_redraw()
