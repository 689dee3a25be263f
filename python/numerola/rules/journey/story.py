"""What a land's story is made of. The values come from `assets/content/`.

The story moves on marks: plain names that a conversation, a passed trial or a won stage leaves on
the journey. A trial's mark and a stage's mark are their ids.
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
    opens_at: str | None = None
    """For a gate, the mark that makes it open and let the party through."""


@dataclass(frozen=True)
class Line:
    speaker: Person
    text: Message


@dataclass(frozen=True)
class Question:
    topic: str
    level: int = 1
    seconds: int = 0
    """The time for it, if it is asked against the clock."""


@dataclass(frozen=True)
class Trial:
    """Questions that teach a skill, open a gate or earn gold. Each returns until it is right."""

    id: str
    questions: tuple[Question, ...]
    hero: Fighter | None = None
    skill: Skill | None = None
    passed: tuple[Line, ...] = ()
    name: Message | None = None
    """The panel's title, if it is to be neither the skill's nor the person's name."""
    icon: str = "gate"
    """The panel's icon, unless there is a skill."""
    gold: int = 0

    def __post_init__(self) -> None:
        if not self.questions:
            raise ValueError("questions must hold at least one question")
        if (self.hero is None) != (self.skill is None):
            raise ValueError("hero and skill go together")


@dataclass(frozen=True)
class Conversation:
    """What a person says once the journey has all of `after` and while it has none of `before`."""

    person: Person
    lines: tuple[Line, ...]
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    mark: str | None = None
    trial: Trial | None = None
    opens: str | None = None
    """The scene in `scenes/errands/` that follows the lines."""
    gives: tuple[str, ...] = ()
    """The marks that the errand can leave."""


@dataclass(frozen=True)
class Goal:
    text: Message
    at: str
    """The person or the stage that it points to."""
    area: str
    until: str
    """The mark that completes it."""
    after: str | None = None
    """The mark that a side goal waits for."""


@dataclass(frozen=True)
class Stage:
    """A battle's story. Its ground and its enemies are in the land's scene."""

    id: str
    name: Message
    gold: int
    music: str = "battle"
    opening: tuple[Line, ...] = ()
    victory: tuple[Line, ...] = ()
    defeat: tuple[Line, ...] = ()
    needs_any: tuple[str, ...] = ()
    """The party turns back, saying `too_early`, until it has one of these marks."""
    too_early: tuple[Line, ...] = ()
    leads_to: str | None = None
    """The area to which the story takes the party after the victory."""


@dataclass(frozen=True)
class Area:
    """One scene of a land, `scenes/lands/LAND/ID.tscn`."""

    id: str
    name: Message
    music: str
    arrival: tuple[Line, ...] = ()
    """What is said on the first visit."""

    @property
    def mark(self) -> str:
        return f"visited_{self.id}"


@dataclass(frozen=True)
class Land:
    id: str
    name: Message
    areas: tuple[Area, ...]
    """In the order of the road through them. The journey begins in the first."""
    party: tuple[Fighter, ...]
    goals: tuple[Goal, ...]
    stages: tuple[Stage, ...]
    conversations: tuple[Conversation, ...]
    side_goals: tuple[Goal, ...] = ()

    def __post_init__(self) -> None:
        if not (self.areas and self.party and self.goals):
            raise ValueError("areas, party and goals must each hold at least one")

    @property
    def marks(self) -> set[str]:
        """All that anything in the land can leave."""
        marks = {talk.mark for talk in self.conversations if talk.mark}
        marks.update(*(talk.gives for talk in self.conversations))
        marks.update((it.id for it in self.stages), (it.id for it in self.trials))
        return marks | {area.mark for area in self.areas}

    @property
    def trials(self) -> list[Trial]:
        return [talk.trial for talk in self.conversations if talk.trial]

    def area(self, area_id: str | None) -> Area:
        return next((area for area in self.areas if area.id == area_id), self.areas[0])

    def stage(self, stage_id: str) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)
