"""What a land's story is made of. The values come from `assets/content/`.

The story moves on marks: plain names that a conversation, a learned skill or a won stage leaves on
the journey. A skill's mark and a stage's mark are their ids.
"""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.combat.kinds import Fighter, Skill
from numerola.rules.text import Message


@dataclass(frozen=True)
class Person:
    """Anyone who speaks."""

    id: str
    name: Message
    voice: float = 1.0
    """The pitch of the blips that go with their words."""


@dataclass(frozen=True)
class Line:
    speaker: Person
    text: Message


@dataclass(frozen=True)
class Question:
    topic: str
    level: int = 1


@dataclass(frozen=True)
class Trial:
    """The questions that teach a hero a skill. Each is asked anew until it is answered right."""

    hero: Fighter
    skill: Skill
    questions: tuple[Question, ...]
    passed: tuple[Line, ...] = ()

    def __post_init__(self) -> None:
        if not self.questions:
            raise ValueError("questions must hold at least one question")


@dataclass(frozen=True)
class Conversation:
    """What a person says once the journey has all of `after` and while it has none of `before`."""

    person: Person
    lines: tuple[Line, ...]
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    mark: str | None = None
    trial: Trial | None = None


@dataclass(frozen=True)
class Goal:
    text: Message
    at: str
    """The person or the stage that it points to."""
    until: str | None = None
    """The mark that completes it. The last goal may stay for good."""


@dataclass(frozen=True)
class Stage:
    """A battle's story. Its ground and its enemies are in the land's scene."""

    id: str
    name: Message
    gold: int
    opening: tuple[Line, ...] = ()
    victory: tuple[Line, ...] = ()
    defeat: tuple[Line, ...] = ()
    needs_any: tuple[str, ...] = ()
    """The party turns back, saying `too_early`, until it has one of these marks."""
    too_early: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Land:
    id: str
    name: Message
    music: str
    party: tuple[Fighter, ...]
    goals: tuple[Goal, ...]
    stages: tuple[Stage, ...]
    conversations: tuple[Conversation, ...]
    arrival: tuple[Line, ...] = ()

    @property
    def trials(self) -> list[Trial]:
        return [talk.trial for talk in self.conversations if talk.trial]

    def stage(self, stage_id: str) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)
