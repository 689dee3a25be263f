"""Draws a sketch over the board, at the window's resolution. What is new in it grows into place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from math import ceil

from godot import Color, Node2D, Rect2, Theme, Tween, Vector2, export, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.battle.pens import DARK, PENS
from numerola.nodes.battle.relief import Relief
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.world_view import WorldView
from numerola.rules import isometry
from numerola.rules.combat.sketch import Gauge, Ink, Sketch, Tag
from numerola.rules.terrain import Cell, Terrain

_GAUGE = Vector2(9, 46)
_BESIDE_THE_FIGURE = Vector2(12, 0)
_TEXT_SIZE = 11
_UNDER_ITS_SPOT = 5
_GHOST_OPACITY = 0.8


@exposed
class SketchView(Node2D):
    theme = export(Theme)

    session = onready(Session, "/root/Session")

    def __init__(self) -> None:
        self.sketch = self._earlier = Sketch()
        self.growth = 1.0
        self._growing: Tween | None = None
        self._zoom = 1.0
        self._lines: list[list[Vector2]] = []
        """Each stroke's points in the world."""

    def lay_over(self, view: WorldView, arena: Terrain, actors: Mapping[str, Actor]) -> None:
        self._view, self._actors = view, actors
        self._relief = Relief(view.board.terrain, arena)
        self.session.language_changed.connect(self.queue_redraw)

    def _process(self, _delta: float) -> None:
        self.position = self._view.to_screen(Vector2.ZERO)
        if self._zoom != self._view.magnification:
            self._zoom = self._view.magnification
            self.queue_redraw()

    def show_sketch(self, sketch: Sketch, seconds: float) -> None:
        if sketch == self.sketch:
            return
        self._earlier, self.sketch = self.sketch, sketch
        self._lines = [self._relief.line(stroke.points) for stroke in sketch.strokes]
        if self._growing:
            self._growing.kill()
        self._grow(0)
        self._growing = self.create_tween()
        self._growing.tween_method(self._grow, 0.0, 1.0, seconds)

    def points(self) -> Iterator[Vector2]:
        """Give the points of the world that the sketch reaches."""
        sketch = self.sketch
        spots = [*sketch.tiles, *(tag.at for tag in sketch.tags)]
        spots += [gauge.at for gauge in sketch.gauges] + [cell for _, cell, _ in sketch.ghosts]
        yield from map(self._relief.point, spots)
        for line in self._lines:
            yield from line

    def _grow(self, share: float) -> None:
        self.growth = share
        self.queue_redraw()

    def _draw(self) -> None:
        sketch, earlier = self.sketch, self._earlier
        for ghost in sorted(sketch.ghosts, key=lambda ghost: sum(ghost[1])):
            self._draw_ghost(*ghost, 1 if ghost in earlier.ghosts else self.growth)
        for index, stroke in enumerate(sketch.strokes):
            line = self._lines[index]
            shown = ceil(len(line) * (1 if stroke in earlier.strokes else self.growth))
            points = [point * self._zoom for point in line[:shown]]
            PENS[stroke.ink].stroke(self, points, stroke.arrow)
        for gauge in sketch.gauges:
            self._draw_gauge(gauge, 1 if gauge in earlier.gauges else self.growth)
        taken: list[Rect2] = []
        for tag in sketch.tags:
            if tag in earlier.tags or self.growth > 0.6:
                taken.append(self._draw_tag(tag, taken))

    def _draw_ghost(self, unit_id: str, cell: Cell, ink: Ink, share: float) -> None:
        actor, pen = self._actors[unit_id], PENS[ink]
        frames = actor.sprite.sprite_frames
        assert frames
        figure = frames.get_frame_texture(f"idle_{actor.facing}", 0)
        goal = self._relief.point(cell) + Vector2(0, isometry.block_drop(actor.size))
        feet = actor.body.global_position.lerp(goal, share) * self._zoom
        across, down = (Vector2(*way) * self._zoom * actor.size for way in ((14, 0), (0, 7)))
        pen.stroke(self, [feet - across, feet - down, feet + across, feet + down, feet - across])
        size = figure.get_size() * self._zoom
        box = Rect2(feet + actor.sprite.offset * self._zoom - size / 2, size)
        tint = Color(pen.colour.r, pen.colour.g, pen.colour.b, _GHOST_OPACITY)
        self.draw_texture_rect(figure, box, False, tint)
        if pen.icon:
            over = feet + actor.head.position * self._zoom - Vector2(8, 12)
            pen.frame(self, Rect2(over, Vector2(16, 15)))

    def _draw_gauge(self, gauge: Gauge, share: float) -> None:
        foot = (self._relief.point(gauge.at) + _BESIDE_THE_FIGURE) * self._zoom

        def rise(value: float) -> float:
            return _GAUGE.y * min(1, max(0, value / (gauge.full or 1)))

        def column(height: float) -> Rect2:
            return Rect2(foot - Vector2(_GAUGE.x / 2, height), Vector2(_GAUGE.x, height))

        self.draw_rect(column(_GAUGE.y).grow(1.5), DARK)
        self.draw_rect(column(_GAUGE.y), Color("#413a5e"))
        self.draw_rect(column(rise(gauge.value)), Color("#55b3de"))
        for value, ink in gauge.levels:
            y = -rise(value) * share
            PENS[ink].stroke(self, [foot + Vector2(-12, y), foot + Vector2(12, y)])

    def _draw_tag(self, tag: Tag, taken: list[Rect2]) -> Rect2:
        """Write a tag under its spot, and under any tag that is there already."""
        pen, text = PENS[tag.ink], self.session.text(tag.text)
        assert self.theme
        font = self.theme.get_font("font", "InkMaths")
        width = font.get_string_size(text, font_size=_TEXT_SIZE).x
        size = pen.tag_size(width)
        at = self._relief.point(tag.at) * self._zoom
        box = Rect2(at + Vector2(-size.x / 2, _UNDER_ITS_SPOT), size)
        while other := next((other for other in taken if other.intersects(box)), None):
            box = Rect2(Vector2(box.position.x, other.end.y + 2), size)
        pen.frame(self, box)
        start = box.end - Vector2(width + 4, 3.5)
        self.draw_string(font, start, text, font_size=_TEXT_SIZE, modulate=pen.colour)
        return box
