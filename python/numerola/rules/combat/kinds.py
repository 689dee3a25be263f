"""What skills and fighters are. The values come from `assets/content/`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from numerola.rules.text import Message


class FocusStyle(Enum):
    """How a Focus asks its maths, and what the answers do."""

    AREA = "area"
    """An area is drawn round the target. The right answer strikes every foe in it."""
    QUICK = "quick"
    """Several quick questions are asked. Each right answer adds a hit."""
    POWER = "power"
    """One puzzle of the skill's topics is asked."""
    HEALTH = "health"
    """The puzzle is how much health the target lacks."""


class Target(Enum):
    """What a skill is aimed at."""

    FOE = "foe"
    FRIEND = "friend"
    """Anyone on the user's side, the user too."""
    FREE_TILE = "free_tile"
    """The user jumps there. Focused, the skill jumps beside a foe and strikes it."""
    SEAL = "seal"


class SealWork(Enum):
    """How a skill goes at a seal."""

    PROBE = "probe"
    UNBIND = "unbind"


class Delivery(Enum):
    """How a skill is shown to travel. The rules do not depend on it."""

    LUNGE = "lunge"
    SHOT = "shot"
    LOB = "lob"


@dataclass(frozen=True)
class Span:
    """The whole numbers from `low` to `high`, both included."""

    low: int
    high: int

    def __post_init__(self) -> None:
        if not 0 <= self.low <= self.high:
            raise ValueError("low must be at least 0 and at most high")

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2


NO_DAMAGE = Span(0, 0)


@dataclass(frozen=True)
class Focus:
    """The puzzle that powers a skill."""

    style: FocusStyle
    topics: tuple[str, ...]
    level: int = 1
    seconds: int | None = None
    """The time for each question, if it is timed."""

    def __post_init__(self) -> None:
        if not self.topics:
            raise ValueError("topics must name at least one topic")


@dataclass(frozen=True)
class Look:
    """The pictures and sounds of a skill, by their names under `assets/`."""

    icon: str
    delivery: Delivery
    sound: str
    impact: str
    missile: str | None = None
    impact_sound: str | None = None


@dataclass(frozen=True)
class Skill:
    id: str
    name: Message
    description: Message
    ap: int
    look: Look
    damage: Span = NO_DAMAGE
    target: Target = Target.FOE
    range: int = 1
    cooldown: int = 0
    """The skill is ready again this many of its owner's turns later."""
    hits: int = 1
    blast: int = 0
    """The radius of the square that is hit, friends included: 1 is 3×3."""
    fire_rounds: int = 0
    heals: int = 0
    pulls: int = 0
    pushes: int = 0
    seal_work: SealWork | None = None
    focus: Focus | None = None

    def __post_init__(self) -> None:
        if min(self.ap, self.range, self.hits) < 1:
            raise ValueError("ap, range and hits must be at least 1")
        if bool(self.heals) != (self.target is Target.FRIEND):
            raise ValueError("heals goes together with the target friend")
        if self.target is Target.SEAL and not self.seal_work:
            raise ValueError("a skill whose target is a seal needs seal_work")

    @property
    def fades(self) -> bool:
        """Whether it loses power without its maths. A jump has none to lose."""
        return self.focus is not None and self.target is not Target.FREE_TILE

    @property
    def ranged(self) -> bool:
        return self.range > 1


@dataclass(frozen=True)
class Item:
    """Something that is bought and carried. Its icon has its id."""

    id: str
    name: Message
    description: Message
    price: int
    ap: int = 0
    heals: int = 0
    grants_ap: int = 0

    @property
    def for_battle(self) -> bool:
        return bool(self.heals or self.grants_ap)


@dataclass(frozen=True)
class SealPlan:
    """One of a boss's seals, whose numbers are drawn when it is raised."""

    topic: str
    level: int
    text: Message
    """What its owner says on raising it."""


@dataclass(frozen=True)
class Fighter:
    """A hero or a kind of enemy."""

    id: str
    name: Message
    description: Message
    hp: int
    initiative: int
    skills: tuple[Skill, ...]
    """The skills that it has from the start."""
    ap_gain: int = 4
    ap_limit: int = 6
    stride: int = 3
    """The tiles that one action point buys."""
    armour: int = 0
    size: int = 1
    """The side of the square of tiles that it fills."""
    splits_into: tuple[Fighter, ...] = ()
    """Who bursts out of it when it falls."""
    seals: tuple[SealPlan, ...] = ()
    """They divide its health evenly. The first is up from the start."""
    step_sound: str = "step"
    down_sound: str = "down"

    def __post_init__(self) -> None:
        if min(self.hp, self.ap_gain, self.ap_limit, self.stride, self.size, len(self.skills)) < 1:
            raise ValueError("hp, ap_gain, ap_limit, stride, size and skills must be at least 1")
