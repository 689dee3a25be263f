"""What the player can do in the mansion, and why it may be refused."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg
from numerola.rules.topdown.plan import Spot


@dataclass(frozen=True)
class Walk:
    to: Spot
    outside: bool = False
    """The place is beyond the front door."""


@dataclass(frozen=True)
class Linger:
    """A few more seconds have gone by."""

    in_the_dark: bool


@dataclass(frozen=True)
class Search:
    piece: str


@dataclass(frozen=True)
class Enter:
    """Put a digit in the answer field, or empty it."""

    digit: int | None


@dataclass(frozen=True)
class Submit:
    pass


@dataclass(frozen=True)
class AskHint:
    """Ask for the next hint, or for the last one again."""


@dataclass(frozen=True)
class TickTiles:
    """Keep the tiles that the player has counted in the clue's picture."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class ExamineLock:
    pass


@dataclass(frozen=True)
class TurnDial:
    index: int
    notches: int


@dataclass(frozen=True)
class SetDial:
    index: int
    digit: int | None


@dataclass(frozen=True)
class TryCode:
    pass


@dataclass(frozen=True)
class StepAway:
    """Close the open window."""


Command: TypeAlias = (
    Walk
    | Linger
    | Search
    | Enter
    | Submit
    | AskHint
    | TickTiles
    | ExamineLock
    | TurnDial
    | SetDial
    | TryCode
    | StepAway
)


class Refusal(Enum):
    WINDOW_OPEN = msg("Close the window first.")
    OUT_OF_REACH = msg("That is out of reach.")
    RUN_OVER = msg("You have already escaped.")
    STILL_LOCKED = msg("The front door is still locked.")
    ALREADY_OPEN = msg("The door is open. Walk south, out into the night!")
    ALREADY_SOLVED = msg("You have already solved this clue.")
    NO_DIGIT = msg("Pick a digit from 0 to 9 first.")

    @property
    def reason(self) -> Message:
        return self.value
