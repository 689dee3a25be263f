"""The bot at a puzzle. In a trial it asks for a hint and slips once a topic, as a child might."""

from __future__ import annotations

from godot import Button, Key
from numerola.bots.album import Album
from numerola.bots.hands import Hands
from numerola.nodes.resources import children_of
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.notation import notation_of, print_maths
from numerola.rules.puzzles import Attempt, Step


class Pupil:
    def __init__(self, hands: Hands, album: Album, panel: PuzzlePanel) -> None:
        self._hands, self._album, self._panel = hands, album, panel
        self._slipped: set[str] = set()

    async def answer(self, attempt: Attempt, occasion: str) -> None:
        step, panel = attempt.step, self._panel
        assert step
        name = f"{occasion}-{attempt.puzzle.topic}"
        await self._album.shoot(name)
        last = len(attempt.marks) == len(attempt.puzzle.steps) - 1
        if last and step.slips and name not in self._slipped and occasion == "trial":
            self._slipped.add(name)
            await self._hands.push(panel.hint, Key.KEY_H)
            await self._album.shoot(f"{name}-hint", 4)
            await self._give(step, step.slips[0].value)
            await self._album.shoot(f"{name}-slip", 4)
        else:
            await self._give(step, step.expected)
            if last:
                await self._album.shoot(f"{name}-right", 45 if occasion == "focus" else 4)

    async def _give(self, step: Step, value: str) -> None:
        if step.options:
            await self._pick(int(value))
        else:
            language = self._panel.session.language
            printed = print_maths(value, language)
            await self._enter(printed.replace(notation_of(language).group_mark, ""))

    async def _pick(self, number: int) -> None:
        button = self._panel.choices.buttons[number - 1]
        while button.disabled:
            await self._hands.wait()
        await (self._hands.push(button) if self._hands.use_mouse else self._hands.type(str(number)))

    async def _enter(self, answer: str) -> None:
        if self._hands.use_mouse:
            keys = {key.text: key for key in children_of(self._panel.keypad, Button)}
            for character in answer:
                await self._hands.push(keys[character])
        else:
            await self._hands.type(answer)
        await self._hands.push(self._panel.check, Key.KEY_ENTER)
