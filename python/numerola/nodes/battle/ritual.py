"""The moment of a Focus: the light falls, the puzzle is asked, and the board shows the answer."""

from __future__ import annotations

from fractions import Fraction

from godot import Color, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import wait
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.board import Board, Layer
from numerola.nodes.world.floater import float_text
from numerola.nodes.world.lamp import Lamp
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.commands import ReleaseFocus
from numerola.rules.combat.runes import spill
from numerola.rules.combat.state import Battle, Charge, Riddle
from numerola.rules.puzzles import Attempt, Grade, TileShape
from numerola.rules.terrain import Cell
from numerola.rules.text import msg, msg_plural

_DUSK = Color(0.5, 0.47, 0.72)
_COUNTING_SECONDS = 1.6
_PENTATONIC = (0, 2, 4, 7, 9)


@exposed
class Ritual(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")

    view: WorldView
    board: Board
    panel: PuzzlePanel

    async def hold(self, battle: Battle, riddle: Riddle, charge: Charge) -> ReleaseFocus:
        cells = riddle.area or (battle.active.cell,)
        middle = sum(map(self.board.top_of, cells), Vector2.ZERO) / len(cells)
        self.view.look_at(None, middle + self.panel.elbow_room(self.view))
        self.view.tint(_DUSK)
        self.sound.play("focus_ready")
        self.panel.open(msg("Focus: {skill}", skill=charge.skill.name), charge.skill.look.icon)
        if riddle.area:
            grades = [await self._ask_area(battle, riddle, middle)]
        else:
            grades = await self._ask_quickly(riddle, charge)
        self.panel.close()
        return ReleaseFocus(tuple(grades))

    async def _ask_area(self, battle: Battle, riddle: Riddle, middle: Vector2) -> Grade:
        (puzzle,) = riddle.puzzles
        shape = puzzle.picture
        assert isinstance(shape, TileShape)

        def paint(spotlight: tuple[Cell, ...]) -> None:
            runes = dict.fromkeys(shape.cells, "rune_second")
            runes |= dict.fromkeys(shape.parts[0], "rune") | dict.fromkeys(spotlight, "rune_lit")
            self.board.paint(Layer.MARK, dict(zip(riddle.area, runes.values(), strict=True)))

        light = add_scene(self.board, "battle/rune_light", Lamp)
        light.position = middle
        self.panel.spotlight_moved.connect(paint)
        attempt = await self.panel.ask(Attempt(puzzle))
        self.panel.spotlight_moved.disconnect(paint)
        assert attempt
        await self._count_out(battle, riddle, attempt.grade.value)
        if attempt.grade.right:
            await wait(self, 0.4)
        else:
            await self.panel.acknowledge()
            self.board.clear(Layer.MARK)
        light.queue_free()
        return attempt.grade

    async def _count_out(self, battle: Battle, riddle: Riddle, answer: Fraction | None) -> None:
        """Light as many tiles as the player said. Too few leaves gaps, and too many spills over."""
        count = max(0, int(answer or 0))
        lit = [*riddle.area[:count], *spill(battle, riddle.area, count - len(riddle.area))]
        for number, cell in enumerate(lit, 1):
            marker = "rune_lit" if cell in riddle.area else "rune_spill"
            self.board.paint(Layer.MARK, {**self.board.shown[Layer.MARK], cell: marker})
            note = (number - 1) * 10 // len(lit)
            self.sound.play("ignite", 2 ** (note // 5 - 1 + _PENTATONIC[note % 5] / 12))
            float_text(self.view, self.board.top_of(cell), str(number)).animation.play("count")
            await wait(self, min(0.14, _COUNTING_SECONDS / len(lit)))

    async def _ask_quickly(self, riddle: Riddle, charge: Charge) -> list[Grade]:
        total = len(riddle.puzzles)
        seconds = (charge.focus.seconds or 0) * self.session.settings.timer_scale
        self.panel.show_stars(0, total)
        if seconds:
            await self.panel.brief(
                msg_plural(
                    "{count} quick question! A right answer adds a hit.",
                    "{count} quick questions! Each right answer adds a hit.",
                    total,
                ),
                msg_plural(
                    "You have {count} second for each.",
                    "You have {count} seconds for each.",
                    seconds,
                ),
            )
        grades: list[Grade] = []
        for puzzle in riddle.puzzles:
            attempt = await self.panel.ask(Attempt(puzzle), seconds)
            assert attempt
            grades.append(attempt.grade)
            self.panel.show_stars(sum(grade.right for grade in grades), total)
            await (wait(self, 0.5) if attempt.grade.right else self.panel.acknowledge())
        return grades
