"""A scroll on the back wall. It shows how one wall must look, while it is unrolled."""

from __future__ import annotations

from collections.abc import Sequence

from godot import Control, Node2D, Sprite2D, Tween, Vector2, exposed, onready
from numerola.nodes.motion import eased
from numerola.nodes.resources import children_of, fill
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.teahouse.layout import COLUMNS, ROWS, Shelf, Wall
from numerola.rules.text import Message

_PITCH = 18
_ROLL_SECONDS = 0.25


@exposed
class Scroll(Control):
    window = onready(Control, "%Window")
    motifs = onready(Node2D, "%Motifs")
    mark = onready(Node2D, "%Mark")
    blank = onready(Control, "%Blank")
    tab = onready(Control, "%Tab")
    """Hangs from the rolled-up scroll while it can be read, or it would pass for a beam."""
    title = onready(MessageLabel, "%Title")
    caption = onready(MessageLabel, "%Caption")

    def __init__(self) -> None:
        self.unrolled = False
        self._rolling: Tween | None = None

    def paint(self, motifs: Sequence[int]) -> None:
        """Take a wall's motifs row by row."""
        self.motifs.show()
        self.blank.hide()
        self.mark.hide()
        self.caption.say()
        for index, sprite in enumerate(fill(self.motifs, "teahouse/motif", Sprite2D, len(motifs))):
            sprite.frame = motifs[index]
            sprite.position = Vector2(index % COLUMNS, index // COLUMNS) * _PITCH

    def motif_at(self, shelf: Shelf) -> int:
        return children_of(self.motifs, Sprite2D)[shelf.row * COLUMNS + shelf.column].frame

    def shelf_at(self, wall: Wall, point: Vector2) -> Shelf:
        """Find the jar whose picture is nearest to a point of the room."""
        cell = (point - self.position - self.motifs.position) / _PITCH
        column, row = min(max(round(cell.x), 0), COLUMNS - 1), min(max(round(cell.y), 0), ROWS - 1)
        return Shelf(wall, column, row)

    def proclaim(self, words: Message) -> None:
        self.motifs.hide()
        self.blank.show()
        self.mark.hide()
        self.caption.say(words)
        self.unroll(True)

    def point_at(self, shelf: Shelf | None) -> None:
        self.mark.visible = shelf is not None and self.motifs.visible
        if shelf:
            self.mark.position = self.motifs.position + Vector2(shelf.column, shelf.row) * _PITCH

    def unroll(self, unrolled: bool) -> None:
        if unrolled == self.unrolled:
            return
        self.unrolled = unrolled
        if self._rolling:
            self._rolling.kill()
        self._rolling = eased(self)
        self._rolling.tween_property(self.window, "size:y", self.size.y * unrolled, _ROLL_SECONDS)
