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
    BOARD = "board"
    """A rite takes the puzzle from the board, and plays the answer out on it."""


class Shape(Enum):
    """The tiles that a blast covers. `shapes.py` draws each."""

    SQUARE = "square"
    WAVE = "wave"
    WALL = "wall"
    PARALLELOGRAM = "parallelogram"


class Target(Enum):
    """What a skill is aimed at."""

    FOE = "foe"
    FRIEND = "friend"
    """Anyone on the user's side, the user too."""
    FREE_TILE = "free_tile"
    """The user jumps there. Focused, the skill jumps beside a foe and strikes it."""
    SEAL = "seal"
    SELF = "self"
    """A blast round the user spares friends."""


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
    rite: str | None = None
    """Its id in `rites/`."""

    def __post_init__(self) -> None:
        if not self.topics:
            raise ValueError("topics must name at least one topic")
        if (self.style is FocusStyle.BOARD) != (self.rite is not None):
            raise ValueError("rite goes together with the style board")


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
    shape: Shape = Shape.SQUARE
    fire_rounds: int = 0
    dice: int = 0
    """The damage is rolled with this many dice, so its middle values are the likeliest."""
    lucky: bool = False
    """A die is rolled, and a six doubles the damage."""
    levels: bool = False
    """Each victim takes half its health's distance from their mean more, or less."""
    drains: bool = False
    """The user regains the damage dealt."""
    heals: int = 0
    shields: int = 0
    marks: int = 0
    """For this many of its turns, the victim takes half as much again."""
    taunts: int = 0
    """For this many turns, enemies attack only the user."""
    chills: int = 0
    """The action points that the victim's next turn lacks."""
    pulls: int = 0
    pushes: int = 0
    shears: bool = False
    """Each victim moves from (x, y) to (x + y, y), counted from the blast's middle."""
    swaps: bool = False
    """The victim changes places with its farthest friend."""
    seal_work: SealWork | None = None
    seal_seconds: int = 0
    """The time for its try at a seal, if that is timed."""
    focus: Focus | None = None

    def __post_init__(self) -> None:
        if min(self.ap, self.range, self.hits) < 1:
            raise ValueError("ap, range and hits must be at least 1")
        if bool(self.heals or self.shields) != (self.target is Target.FRIEND):
            raise ValueError("heals or shields goes together with the target friend")
        if self.target is Target.SEAL and not self.seal_work:
            raise ValueError("a skill whose target is a seal needs seal_work")
        if self.taunts and self.target is not Target.SELF:
            raise ValueError("taunts needs the target self")
        if self.shape is not Shape.SQUARE and not self.blast:
            raise ValueError("a shape needs a blast of at least 1")
        if self.dice and self.damage.high - self.damage.low != 5 * self.dice:
            raise ValueError("with dice, high must be 5 above low for each die")

    @property
    def fades(self) -> bool:
        """Whether it loses power without its maths. A jump or a mark has none to lose."""
        has_power = self.damage.high or self.heals or self.shields
        return bool(self.focus and has_power and self.target is not Target.FREE_TILE)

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
    text: Message | None = None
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
    dodges: bool = False
    """It flips a coin for each hit, and dodges on heads. A right Focus never misses."""
    tidal: bool = False
    """Its damage rises and falls with the tide."""
    reflects: int = 0
    """The damage that each hit costs the attacker, unless it is a right Focus."""
    spines: int = 0
    """As `reflects`, but only for an attacker next to it."""
    grows: int = 0
    """The health that it gains each turn."""
    hardens: int = 0
    """It gains 1 armour a turn, up to this much in all."""
    blinks: int = 0
    """It ends its turn by jumping up to this many tiles, at random."""
    flees: int = 0
    """It ends its turn by flying up to this many tiles away from the heroes next to it."""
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
