"""The maths of a battle: the light falls, the puzzle is asked, and the board shows the answer."""

from __future__ import annotations

from fractions import Fraction

from godot import Color, Vector2, exposed, onready
from numerola.nodes.battle.performer import Performer
from numerola.nodes.battle.rite_stage import PLAYING_OUT_SECONDS, RiteStage
from numerola.nodes.lands.host import Host
from numerola.nodes.motion import wait
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.board import Layer
from numerola.nodes.world.floater import float_text
from numerola.nodes.world.lamp import Lamp
from numerola.rules.combat.commands import AnswerSeal, ReleaseFocus
from numerola.rules.combat.kinds import FocusStyle
from numerola.rules.combat.rites import RITES
from numerola.rules.combat.runes import spill
from numerola.rules.combat.state import Battle, Charge, Riddle
from numerola.rules.journey.trial import against_the_clock
from numerola.rules.puzzles import Attempt, Grade, Puzzle, TileShape
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg, msg_plural

_DUSK = Color(0.5, 0.47, 0.72)
_COUNTING_SECONDS = 1.6
_PENTATONIC = (0, 2, 4, 7, 9)


@exposed
class Ritual(Performer):
    stage = onready(RiteStage, "%RiteStage")

    host: Host

    @property
    def panel(self) -> PuzzlePanel:
        return self.host.panel

    async def hold(self, battle: Battle, riddle: Riddle) -> ReleaseFocus | AnswerSeal:
        skill, charge = riddle.skill, battle.active.charge
        cells = riddle.area or (battle.active.cell, battle.unit(riddle.target).cell)
        middle = sum(map(self.board.top_of, cells), Vector2.ZERO) / len(cells)
        self.view.look_at(None, middle + self.panel.elbow_room(self.view))
        self.view.tint(_DUSK)
        self.sound.play("focus_ready")
        title = msg("Focus: {skill}", skill=skill.name) if charge else skill.name
        self.panel.open(title, skill.look.icon)
        answer: ReleaseFocus | AnswerSeal
        if charge is None:
            if seconds := skill.seal_seconds * self.session.settings.timer_scale:
                await self.panel.brief(against_the_clock(seconds))
            answer = AnswerSeal(await self._ask(riddle.puzzles[0], seconds))
            await self.panel.acknowledge()
        elif charge.focus.style is FocusStyle.AREA:
            answer = ReleaseFocus((await self._ask_area(battle, riddle, middle),))
        elif charge.focus.rite:
            self.stage.begin(RITES[charge.focus.rite], battle, riddle, self.panel)
            answer = ReleaseFocus((await self._ask_rite(riddle, charge),))
            self.stage.end()
        else:
            answer = ReleaseFocus(tuple(await self._ask_in_turn(riddle, charge)))
        self.panel.close()
        return answer

    async def _ask(self, puzzle: Puzzle, seconds: int = 0) -> Attempt:
        attempt = await self.host.ask(puzzle, may_leave=False, seconds=seconds)
        assert attempt
        return attempt

    async def _ask_rite(self, riddle: Riddle, charge: Charge) -> Grade:
        if seconds := (charge.focus.seconds or 0) * self.session.settings.timer_scale:
            await self.panel.brief(against_the_clock(seconds))
        grade = (await self._ask(riddle.puzzles[0], seconds)).grade
        await wait(self, PLAYING_OUT_SECONDS)
        await (wait(self, 0.7) if grade.right else self.panel.acknowledge())
        return grade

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
        self.troupe.reveal_ground(riddle.area)
        attempt = await self._ask(puzzle)
        self.panel.spotlight_moved.disconnect(paint)
        await self._count_out(battle, riddle, attempt.grade.value)
        if attempt.grade.right:
            await wait(self, 0.4)
        else:
            await self.panel.acknowledge()
            self.board.clear(Layer.MARK)
        self.troupe.reveal_ground(())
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

    async def _ask_in_turn(self, riddle: Riddle, charge: Charge) -> list[Grade]:
        total = len(riddle.puzzles)
        seconds = (charge.focus.seconds or 0) * self.session.settings.timer_scale
        self.panel.show_stars(0, total)
        if seconds:
            await self.panel.brief(*_warning(charge.focus.style, total, seconds))
        grades: list[Grade] = []
        for puzzle in riddle.puzzles:
            attempt = await self._ask(puzzle, seconds)
            grades.append(attempt.grade)
            self.panel.show_stars(sum(grade.right for grade in grades), total)
            await (wait(self, 0.5) if attempt.grade.right else self.panel.acknowledge())
        return grades


def _warning(style: FocusStyle, questions: int, seconds: int) -> tuple[Message, ...]:
    if style is not FocusStyle.QUICK:
        return (against_the_clock(seconds),)
    return (
        msg_plural(
            "{count} quick question! A right answer adds a hit.",
            "{count} quick questions! Each right answer adds a hit.",
            questions,
        ),
        msg_plural(
            "You have {count} second for each.", "You have {count} seconds for each.", seconds
        ),
    )
