"""What has happened in Devlandia, for the screen to show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from numerola.rules.devlandia.challenge import Judged
from numerola.rules.devlandia.state import Feat, Food, Game
from numerola.rules.text import Message


@dataclass(frozen=True)
class Noted:
    """A line for the log."""

    message: Message


@dataclass(frozen=True)
class Said:
    speaker: str
    message: Message


@dataclass(frozen=True)
class Found:
    """Something went into the bag."""

    cheer: Message


@dataclass(frozen=True)
class Ate:
    food: Food
    cheer: Message


@dataclass(frozen=True)
class Answered:
    challenge: str
    judged: Judged


@dataclass(frozen=True)
class Hurt:
    pass


@dataclass(frozen=True)
class Downed:
    pass


@dataclass(frozen=True)
class Revived:
    pass


@dataclass(frozen=True)
class Dug:
    pass


@dataclass(frozen=True)
class BadgeEarned:
    chest: str


@dataclass(frozen=True)
class Achieved:
    feat: Feat


Event: TypeAlias = (
    Noted | Said | Found | Ate | Answered | Hurt | Downed | Revived | Dug | BadgeEarned | Achieved
)


@dataclass(frozen=True)
class Outcome:
    game: Game
    events: tuple[Event, ...] = ()

    def then(self, *events: Event) -> Outcome:
        return Outcome(self.game, (*self.events, *events))
