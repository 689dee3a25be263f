"""What has happened in the mansion, for the screen to show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from numerola.rules.mansion.run import Run
from numerola.rules.text import Message


@dataclass(frozen=True)
class ClueOpened:
    index: int


@dataclass(frozen=True)
class HintGiven:
    index: int


@dataclass(frozen=True)
class ClueSolved:
    index: int


@dataclass(frozen=True)
class ClueMissed:
    slip: Message | None
    """Names the mistake, if it is a known one. It never holds the answer."""


@dataclass(frozen=True)
class ClueRecalled:
    """The player has searched the holder of a solved clue."""

    index: int


@dataclass(frozen=True)
class NothingFound:
    piece: str
    whispered: str | None
    """A holder that the house gives away, to a player who keeps searching in vain."""


@dataclass(frozen=True)
class LockExamined:
    pass


@dataclass(frozen=True)
class DialTurned:
    index: int


@dataclass(frozen=True)
class LockRefused:
    pass


@dataclass(frozen=True)
class LockOpened:
    pass


@dataclass(frozen=True)
class GhostAppeared:
    """It is only seen and heard, and changes nothing."""

    height: float
    """Where along the edge of the view, from 0 to 1."""
    on_the_left: bool


@dataclass(frozen=True)
class Escaped:
    pass


Event: TypeAlias = (
    ClueOpened
    | HintGiven
    | ClueSolved
    | ClueMissed
    | ClueRecalled
    | NothingFound
    | LockExamined
    | DialTurned
    | LockRefused
    | LockOpened
    | GhostAppeared
    | Escaped
)


@dataclass(frozen=True)
class Outcome:
    run: Run
    events: tuple[Event, ...] = ()
