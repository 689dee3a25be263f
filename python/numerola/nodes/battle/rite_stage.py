"""Keeps a rite's sketch on the board, and in view beside the panel and above its help card."""

from __future__ import annotations

from godot import Control, Node, Rect2, Vector2, exposed, onready
from numerola.nodes.battle.sketch_view import SketchView
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.board import Layer
from numerola.rules import isometry
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.state import Battle, Riddle
from numerola.rules.puzzles import Attempt

PLAYING_OUT_SECONDS = 1.0
_DRAWING_SECONDS = 0.5
_PADDING = (30, 52, 30, 26)
"""Room for figures, gauges and tags: left, above, right and below, in the interface's pixels."""


@exposed
class RiteStage(Node):
    troupe = onready(Troupe, "%Troupe")
    hud = onready(Control, "%BattleHud")
    key = onready(Control, "%SketchKey")

    def __init__(self) -> None:
        self.drawing: SketchView | None = None
        self.extent = self._room = Rect2()
        self._zoomed_out = 0

    def _process(self, _delta: float) -> None:
        if self.drawing and (room := self.room()) != self._room:
            self._room = room
            self._frame(room)

    def begin(self, rite: Rite, battle: Battle, riddle: Riddle, panel: PuzzlePanel) -> None:
        self._rite, self._battle, self._riddle, self._panel = rite, battle, riddle, panel
        self.drawing = self.troupe.new_sketch()
        self._bounds = self.troupe.view.bounds
        self.hud.hide()
        panel.progressed.connect(self._show)

    def end(self) -> None:
        assert self.drawing
        self._panel.progressed.disconnect(self._show)
        self.drawing.queue_free()
        self.drawing = None
        self.key.hide()
        self.hud.show()
        self.troupe.board.clear(Layer.MARK)
        self.troupe.reveal_ground(())
        for _ in range(self._zoomed_out):
            self.troupe.view.zoom(1)
        self._zoomed_out = 0
        self.troupe.view.bounds = self._bounds

    def room(self) -> Rect2:
        """Find the part of the screen that the panel leaves free."""
        panel = self._panel
        cards = (card for card in (panel.help, panel.drawing.easel) if card.visible)
        bottom = min((card.global_position.y for card in cards), default=panel.size.y)
        return Rect2(0, 0, panel.sheet.position.x, bottom)

    def _show(self, attempt: Attempt) -> None:
        assert self.drawing
        sketch = self._rite.sketch(self._battle, self._riddle, attempt)
        seconds = PLAYING_OUT_SECONDS if attempt.finished else _DRAWING_SECONDS
        self.drawing.show_sketch(sketch, seconds)
        self.key.visible = attempt.finished and not attempt.grade.right
        board = self.troupe.board
        tiles = {cell: name for cell, name in sketch.tiles.items() if cell in board.terrain.tiles}
        board.paint(Layer.MARK, tiles)
        points = list(self.drawing.points()) or [board.top_of(self._battle.active.cell)]
        self.extent = Rect2(points[0], Vector2.ZERO)
        for point in points:
            self.extent = self.extent.expand(point)
        under = (isometry.pick(board.terrain, isometry.Point(*point)) for point in points[::2])
        self.troupe.reveal_ground({*tiles, *filter(None, under), self._battle.active.cell}, 0.7)
        self._room = Rect2()

    def _frame(self, room: Rect2) -> None:
        view = self.troupe.view
        left, above, right, below = _PADDING
        inside = room.grow_individual(-left, -above, -right, -below)
        while min(inside.size - self.extent.size * view.magnification) < 0:
            before = view.magnification
            view.zoom(-1)
            if view.magnification == before:
                break
            self._zoomed_out += 1
        # The panel hides what lies past the map's edge, so the view may go that much further.
        covered = (view.size - room.size) / view.magnification
        view.bounds = self._bounds.grow_individual(0, 0, covered.x, covered.y)
        aside = (view.size / 2 - inside.get_center()) / view.magnification
        view.look_at(None, self.extent.get_center() + aside)
