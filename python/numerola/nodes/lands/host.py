"""What a land's screen lends to the trials, errands and battles that take place in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from numerola.nodes.app.session import Session
from numerola.nodes.ui.dialogue_box import DialogueBox
from numerola.nodes.ui.notice import Notice
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.journey.story import Land, Line, Person
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.services.content import Content


@dataclass(frozen=True, eq=False)
class Host:
    session: Session
    content: Content
    dialogue: DialogueBox
    panel: PuzzlePanel
    notice: Notice

    @property
    def land(self) -> Land:
        return self.content.lands[self.session.profile.place or ""]

    @property
    def person(self) -> Person:
        """Whom the party is visiting."""
        return self.content.people[self.session.journey.talking_to or ""]

    async def say(self, lines: Sequence[Line]) -> None:
        await self.dialogue.play(lines)

    async def ask(self, puzzle: Puzzle, may_leave: bool = True, seconds: int = 0) -> Attempt | None:
        """Ask in the open panel from where the player left off, and save every answer."""
        self.session.profile = self.session.profile.having_seen(puzzle).taught(puzzle.topic)
        self.panel.progressed.connect(self._keep)
        attempt = await self.panel.ask(self.session.journey.attempt_at(puzzle), seconds, may_leave)
        self.panel.progressed.disconnect(self._keep)
        return attempt

    def forget_answers(self) -> None:
        self.session.journey = replace(self.session.journey, attempts=())

    def _keep(self, attempt: Attempt) -> None:
        self.session.journey = self.session.journey.with_attempt(attempt)
