"""One request for Owl's help, whatever kind of question it is about."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.puzzles import Puzzle
from numerola.rules.text import Message

NUDGE, STRATEGY, EXAMPLE = HELP_LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Strategy:
    name: Message
    step: Message
    question: Message


@dataclass(frozen=True)
class Lesson:
    """What the offline Owl draws on. The player has not seen it, so no provider may."""

    hints: tuple[Message, ...] = ()
    """From the gentlest to the plainest."""
    strategy: Strategy | None = None
    puzzle: Puzzle | None = None
    """What a worked example should resemble."""
    examples: tuple[Message, ...] = ()
    """Worked examples for a question that no generator makes."""
    begun: bool = False
    """The player is past the first step."""
    spare_hints: tuple[Message, ...] = ()
    """Less to the point, but of use when the others would tell the answer."""


@dataclass(frozen=True)
class Asking:
    question: tuple[Message, ...]
    """All that the player sees of the question."""
    hints: tuple[Message, ...] = ()
    """The hints that the player has seen."""
    slip: Message | None = None
    """What the game said of the player's last mistake."""
    level: int = NUDGE
    answers: tuple[str, ...] = ()
    """In ASCII, or as words and code. They are for the guard alone."""
    lesson: Lesson = Lesson()
    lap: int = 0
    """How many times the player has already been through all the levels."""
