"""Counters in frames of ten. Added ones carry a plus, and those taken away are crossed out."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.picture_view import PictureView
from numerola.rules.puzzles import TenFrames

_LARGEST_CELL = 24
_GAP = 6


@exposed
class TenFramesView(PictureView):
    def _draw(self) -> None:
        frames = self.picture_as(TenFrames)
        end = frames.start + frames.change
        count = max(1, -(-max(frames.start, end) // 10))
        side = int(min(_LARGEST_CELL, (self.size.x / count - _GAP) / 5))
        stride = 5 * side + _GAP
        corner = ((self.size - Vector2(count * stride - _GAP, 2 * side)) / 2).round()
        for index in range(count * 10):
            offset = Vector2(index // 10 * stride + index % 5 * side, index % 10 // 5 * side)
            cell = Rect2(corner + offset, Vector2(side, side))
            self.draw_block(cell, inks.PAPER)
            middle, radius = cell.get_center(), side * 0.37
            if index < min(frames.start, end):
                self.draw_counter(middle, radius, inks.BLUE)
            elif index < end:
                self.draw_counter(middle, radius, inks.GREEN)
                for arm in (Vector2(radius / 2, 0), Vector2(0, radius / 2)):
                    self.draw_line(middle - arm, middle + arm, inks.PAPER, 1.5)
            elif index < frames.start:
                draw_disc(self, middle, radius, inks.BLUE.pale)
                for arm in (Vector2(radius, radius), Vector2(radius, -radius)):
                    self.draw_line(
                        middle - arm * 0.8, middle + arm * 0.8, inks.GREEN.dark, 1.2, True
                    )
