"""The Notebook's spread with the Trig Lens, free to play with."""

from __future__ import annotations

from godot import Control, exposed, onready
from numerola.nodes.puzzles.trig_lens import TrigLens
from numerola.rules.puzzles.beam import Beam
from numerola.rules.puzzles.trig_pictures import Lens

_OPENING = Beam(30)


@exposed
class NotebookLens(Control):
    lens = onready(TrigLens, "%Lens")

    def _ready(self) -> None:
        self.lens.show_lens(Lens(_OPENING), _OPENING)

    def refresh(self) -> None:
        self.lens.dial.queue_redraw()
