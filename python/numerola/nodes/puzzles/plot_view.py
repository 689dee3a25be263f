"""Vectors and the warped unit square. What is asked for appears where the player puts it."""

from __future__ import annotations

from godot import Color, Rect2, Vector2, exposed, onready
from numerola.nodes.motion import eased
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.drawing import Drawing
from numerola.nodes.puzzles.graph_paper import GraphPaper
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.puzzles.underlay import Underlay
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.following import Point, Sighting, sighting
from numerola.rules.puzzles.plot import Arrow, Patch, Plot

_UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_FAR = 1000
_GROWING_SECONDS = 0.35


@exposed
class PlotView(PictureView):
    ruling = onready(Underlay, "%Ruling")

    def __init__(self) -> None:
        self._seen: dict[Arrow, Sighting] = {}
        self._before: dict[Arrow, Sighting] = {}
        self._grown = 1.0

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        self.ruling.queue_redraw()
        plot = self.picture_as(Plot)
        sides = (side for patch in plot.patches for side in (patch.first, patch.second))
        seen = {arrow: sighting(arrow, attempt) for arrow in (*sides, *plot.arrows)}
        if seen != self._seen:
            self._before, self._seen, self._grown = self._seen, seen, 0
            eased(self).tween_method(self._grow, 0.0, 1.0, _GROWING_SECONDS)

    def _grow(self, share: float) -> None:
        self._grown = share
        self.queue_redraw()

    def _paper_on(self, canvas: Drawing) -> GraphPaper:
        plot = self.picture_as(Plot)
        # Only what is in view sets the scale, or the scale would hint at the answer.
        points = [p for seen in self._seen.values() for p in (seen.tip, seen.ghost) if p]
        points += [(seen.x_only, 0) for seen in self._seen.values() if seen.x_only is not None]
        points += [corner for patch in plot.patches for corner in self._corners(patch)]
        return GraphPaper(canvas, points)

    def _on_ruling_draw(self) -> None:
        self._paper_on(self.ruling).rule()

    def _draw(self) -> None:
        plot, paper = self.picture_as(Plot), self._paper_on(self)
        if self.attempt.finished:
            for x, y in plot.lines:
                way = Vector2(x, -y).normalized() * _FAR
                middle = paper.at((0, 0))
                self.draw_dashed_line(middle - way, middle + way, inks.GOLD.fill, 1, 5, True, True)
        if plot.patches:
            self._draw_shape([paper.at(corner) for corner in _UNIT_SQUARE], inks.GOLD, 0.7)
        for patch in plot.patches:
            self._draw_patch(paper, patch)
        for arrow, seen in self._seen.items():
            self._draw_arrow(paper, arrow, seen)
        self._name_things(paper, plot)

    def _corners(self, patch: Patch) -> list[Point]:
        u, v = self._seen[patch.first].tip, self._seen[patch.second].tip
        return [(0, 0), u, (u[0] + v[0], u[1] + v[1]), v] if u and v else []

    def _share(self, arrow: Arrow) -> float:
        return 1 if self._before.get(arrow) == self._seen[arrow] else self._grown

    def _draw_patch(self, paper: GraphPaper, patch: Patch) -> None:
        """Draw the unit square on its way to its new shape."""
        pairs = zip(_UNIT_SQUARE, self._corners(patch), strict=False)
        outline = [paper.at(a).lerp(paper.at(b), self._share(patch.second)) for a, b in pairs]
        if outline:
            self._draw_shape(outline, inks.PAINTS[patch.first.tint], 0.22)

    def _draw_shape(self, corners: list[Vector2], paint: inks.Paint, opacity: float) -> None:
        origin, first, _, second = corners
        if abs((first - origin).cross(second - origin)) > 1:
            self.draw_primitive(corners, [Color(paint.fill, opacity)] * len(corners), [])
        self.draw_polyline([*corners, origin], paint.dark, 0.7, True)

    def _draw_arrow(self, paper: GraphPaper, arrow: Arrow, seen: Sighting) -> None:
        paint, tail = inks.PAINTS[arrow.tint], paper.at((arrow.tail[0], arrow.tail[1]))
        if seen.x_only is not None:
            x = paper.at((seen.x_only, 0)).x
            self.draw_dashed_line(Vector2(x, 0), Vector2(x, self.size.y), paint.fill, 1.2, 4)
        if seen.ghost:
            ghost = paper.at(seen.ghost)
            paper.arrow(tail, ghost, Color(inks.INK, 0.4), 1, dashed=True)
            for way in (Vector2(3, 3), Vector2(3, -3)):
                self.draw_line(ghost - way, ghost + way, inks.RED.dark, 1.2, True)
        if seen.tip is None:
            return
        tip = tail.lerp(paper.at(seen.tip), self._share(arrow))
        if any(arrow.tail):
            paper.arrow(tail, tip, paint.fill, 1.2, dashed=True)
        elif not arrow.landmark:
            paper.arrow(tail, tip, paint.dark, 1.8 if arrow.name else 1.1)
        if arrow.landmark:
            paper.keep_clear(Rect2(tip - Vector2(1, 13), Vector2(10, 13)))
            self._draw_flag(tip, paint, faded=not arrow.asked_in)

    def _draw_flag(self, foot: Vector2, paint: inks.Paint, faded: bool) -> None:
        top = foot - Vector2(0, 13)
        cloth = [top, top + Vector2(9, 3.5), top + Vector2(0, 7)]
        self.draw_colored_polygon(cloth, inks.PAPER if faded else paint.fill)
        self.draw_polyline([foot, *cloth], paint.dark, 1, True)
        self.draw_counter(foot, 2.5, paint)

    def _name_things(self, paper: GraphPaper, plot: Plot) -> None:
        for arrow in plot.arrows:
            if arrow.name and (tip := self._seen[arrow].tip):
                paper.label(
                    self.session.text(arrow.name), paper.at(tip), inks.PAINTS[arrow.tint].dark
                )
        for patch in plot.patches:
            if patch.name and (corners := self._corners(patch)):
                ink = inks.PAINTS[patch.first.tint].dark
                paper.label(self.session.text(patch.name), paper.at(corners[2]), ink)
