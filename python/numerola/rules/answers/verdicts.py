"""What the checker is asked for, and what it answers."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from numerola.rules.text import Message


class Kind(StrEnum):
    """The sort of value that a question asks for."""

    INTEGER = "integer"
    NUMBER = "number"
    PROBABILITY = "probability"
    ANGLE_DEG = "angle_deg"
    ANGLE_RAD = "angle_rad"
    VECTOR = "vector"
    DIRECTION = "direction"
    """A vector of which any multiple but zero will do."""

    @property
    def has_parts(self) -> bool:
        return self in (Kind.VECTOR, Kind.DIRECTION)

    @property
    def own_unit(self) -> str | None:
        """The unit that goes without saying."""
        return {Kind.ANGLE_DEG: "°", Kind.ANGLE_RAD: "rad"}.get(self)


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    AGAIN = "again"
    """Neither right nor wrong yet. It costs the player nothing."""


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: Message | None = None
    """What to change. Only `AGAIN` has one, and it always does."""
    value: Fraction | None = None
    """The player's value, when it is settled and is one rational number."""
    parts: tuple[Fraction, ...] = ()
    """The components of the player's vector, when it is settled and they are all rational."""


class UnreadableError(Exception):
    """The input cannot be judged as it stands. This never leaves the package."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.id)
        self.reason = reason
