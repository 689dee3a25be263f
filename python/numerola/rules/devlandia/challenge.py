"""The shape that chest questions and the quest's puzzles share."""

from dataclasses import dataclass
from typing import Protocol, Self

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.text import Message


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    message: Message


class Challenge(Protocol):
    """Frozen, saveable data that holds a problem and the player's work on it so far."""

    def judge(self) -> Judged:
        """Says how the work stands. `Verdict.AGAIN` costs the player nothing."""

    def missed(self) -> Self:
        """The challenge as it is after a wrong answer."""
