"""What a player can do in Mindwork, and why it may be refused."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from numerola.rules.text import Message, msg


@dataclass(frozen=True)
class MoveCard:
    """One action: a step to the next tile, a swap with its card, or to or from the reserve."""

    source: int
    target: int


@dataclass(frozen=True)
class Undo:
    """Take back the round's last action."""


@dataclass(frozen=True)
class EndRound:
    """Press the big round button."""


@dataclass(frozen=True)
class KeepCard:
    """Take one card of the offer, which begins the next round."""

    index: int


@dataclass(frozen=True)
class CarryOn:
    """Go on from a won shift into the endless mode."""


Command: TypeAlias = MoveCard | Undo | EndRound | KeepCard | CarryOn


class Refusal(Enum):
    SHIFT_OVER = msg("The shift is over.")
    ROUND_NOT_OVER = msg("Finish the round first.")
    CHOOSE_FIRST = msg("Choose one of the three cards first.")
    NO_CARD = msg("There is no card there.")
    TOO_FAR = msg("A card moves one tile at a time, or to the reserve.")
    TAKEN = msg("Choose an empty place for the card.")
    STILL_IN_RESERVE = msg("Move the card from the reserve to the board.")
    NO_ACTIONS = msg("No actions are left. Press the big round button, or undo a move.")
    NOTHING_TO_UNDO = msg("There is no move to undo.")

    @property
    def reason(self) -> Message:
        return self.value
