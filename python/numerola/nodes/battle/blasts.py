"""A skill on its way: a missile's flight, and a blast travelling through its shape."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from godot import Vector2
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.motion import wait
from numerola.nodes.resources import children_of
from numerola.nodes.world.board import Layer
from numerola.nodes.world.effect import show_effect
from numerola.nodes.world.lamp import Lamp
from numerola.rules.combat.events import BlowStruck
from numerola.rules.combat.kinds import Delivery, Shape
from numerola.rules.combat.shapes import blast_cells, heading
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.terrain import Cell

_WAVE_SECONDS_A_CELL = 0.055


class Blast:
    def __init__(self, troupe: Troupe, blow: BlowStruck) -> None:
        self._troupe, self._board, self._blow = troupe, troupe.board, blow
        self._actor, self._look = troupe.actors[blow.unit], blow.skill.look
        self._cells = blow.area or blast_cells(
            troupe.arena, blow.skill, self._actor.cell, blow.target
        )

    async def travel(self) -> None:
        """Go from the striker as far as the moment of impact."""
        match self._blow.skill.shape:
            case Shape.WAVE:
                await self._snake()
            case Shape.WALL:
                await self._roll()
            case Shape.PARALLELOGRAM:
                await self._span()
            case Shape.SQUARE:
                await self._throw()

    async def spread(self) -> None:
        """Land on the target, and go out through a Focus's area ring by ring."""
        blow = self._blow
        show_effect(self._board, self._look.impact, blow.target)
        if blow.area and blow.skill.shape is Shape.SQUARE:
            for ring in sorted(set(map(blow.target.distance, blow.area))):
                self._touch(cell for cell in blow.area if cell.distance(blow.target) == ring)
                await wait(self._troupe, 0.07)
        self._board.clear(Layer.MARK)

    async def _throw(self) -> None:
        if self._look.missile:
            lobbed = self._look.delivery is Delivery.LOB
            start, end = self._actor.body.global_position, self._board.top_of(self._blow.target)
            await self._fly(start, end, 0.45 if lobbed else 0.22, 30 if lobbed else 0)

    async def _snake(self) -> None:
        here = self._actor.body.global_position
        for cell in self._cells:
            there = self._board.top_of(cell)
            await self._fly(here, there, _WAVE_SECONDS_A_CELL, 0)
            self._touch([cell])
            here = there
        await wait(self._troupe, 0.15)

    async def _roll(self) -> None:
        dx, dy = heading(self._actor.cell, self._blow.target)
        for behind in reversed(range(self._actor.cell.distance(self._blow.target))):
            self._board.clear(Layer.MARK)
            self._touch(cell.shifted(-dx * behind, -dy * behind) for cell in self._cells)
            await wait(self._troupe, 0.16)

    async def _span(self) -> None:
        """Grow the two sides from a corner, and sweep the one along the other."""
        rows = list(_rows(self._cells))
        if not rows:
            return
        corner = rows[0][0]
        sides = (
            Stroke((corner, rows[0][-1]), Ink.GIVEN, arrow=True),
            Stroke((corner, rows[-1][0]), Ink.SECOND, arrow=True),
        )
        if not self._blow.area:
            # The board's edge may have cut the rows short, but not the arrows.
            side = 2 * self._blow.skill.blast
            corner = self._blow.target.shifted(-side, -side // 2)
            sides = (
                Stroke((corner, corner.shifted(side, 0)), Ink.GIVEN, arrow=True),
                Stroke((corner, corner.shifted(side, side)), Ink.SECOND, arrow=True),
            )
        await self._throw()
        drawing = self._troupe.new_sketch()
        drawing.show_sketch(Sketch(strokes=sides), 0.3)
        await wait(self._troupe, 0.4)
        for row in rows:
            self._touch(row)
            await wait(self._troupe, 0.14)
        drawing.queue_free()

    async def _fly(self, start: Vector2, end: Vector2, seconds: float, arc: float) -> None:
        if not self._look.missile:
            await wait(self._troupe, seconds)
            return
        missile = show_effect(self._board, self._look.missile, self._actor.cell)
        missile.scale = Vector2.ONE * (2 if self._blow.focused else 1)
        await missile.fly(start, end, seconds, arc)

    def _touch(self, cells: Iterable[Cell]) -> None:
        """Mark the cells, and show the skill's own effect on each."""
        board, burning = self._board, self._blow.skill.fire_rounds
        marks = dict.fromkeys(filter(self._troupe.arena.walkable, cells), "blast")
        board.paint(Layer.MARK, {**marks, **board.shown[Layer.MARK]})
        for cell in marks:
            effect = show_effect(board, "pillar" if burning else self._look.impact, cell)
            if not burning:  # So many lamps together would dazzle.
                for lamp in children_of(effect.body, Lamp):
                    lamp.queue_free()


def _rows(cells: Sequence[Cell]) -> Iterator[list[Cell]]:
    for y in sorted({cell.y for cell in cells}):
        yield sorted(cell for cell in cells if cell.y == y)
