"""The Trig Lens beside a puzzle, as an instrument to read or as the way to answer."""

from __future__ import annotations

from dataclasses import replace

from godot import exposed, onready
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.puzzles.trig_lens import TrigLens
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.beam import Beam
from numerola.rules.puzzles.trig_pictures import Lens


@exposed
class LensView(PictureView):
    lens = onready(TrigLens, "%Lens")

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        lens = self.picture_as(Lens)
        settled = zip(attempt.puzzle.steps, attempt.marks, strict=False) if lens.ships else ()
        self.lens.dial.ships = tuple((int(step.expected), mark.right) for step, mark in settled)
        veiled = not (lens.readings or attempt.finished)
        self.lens.show_lens(lens, attempt.beam or lens.start, veiled)

    def take_keyboard(self) -> None:
        self.lens.dial.grab_focus()

    def _on_lens_turned(self, beam: Beam) -> None:
        self.handled.emit(replace(self.attempt, beam=beam))
