"""One game of Devlandia: what a team shares, and what is one explorer's own. It is saved whole."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from numerola.rules.devlandia.clock import DayClock, DayPhase
from numerola.rules.text import Message, msg
from numerola.rules.topdown.plan import Spot

PLACE = "devlandia"
HEARTS = 5
LOW_HEARTS = 2
CHESTS = (
    *("html", "css", "php", "sql", "csharp", "javascript"),
    *("java", "python1", "python2", "cpp1", "cpp2"),
)


class Region(Enum):
    """A zone. Its name in lower case is that of its scene."""

    PEAKS = msg("C++ Peaks")
    VILLAGE = msg("Dev Village")
    FOREST = msg("Dense Forest")
    DESERT = msg("Sunbaked Desert")
    BEACH = msg("Sunny Beach")
    ISLAND = msg("Foggaten Island")

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> Message:
        return self.value


class ExplorerClass(Enum):
    """A look, and nothing more."""

    WARRIOR = "warrior"
    ARCHER = "archer"
    MAGE = "mage"
    ASSASSIN = "assassin"
    TANK = "tank"
    HEALER = "healer"


class Food(Enum):
    """Its value names its icon."""

    HERB = "herb"
    CACTUS_FRUIT = "cactus_fruit"
    LEMONADE = "lemonade"
    CARROT = "carrot"
    STEW = "stew"
    WATERSKIN = "waterskin"
    SOUP = "soup"


class Feat(Enum):
    """What is done once for the whole team."""

    GATE = auto()
    TOWER = auto()
    SURVEY = auto()
    CACHE = auto()
    CIPHER = auto()
    SEMICOLON = auto()
    ARCHIVE = auto()


_GOALS = {
    Feat.GATE: msg("Fix the CSS at the gate."),
    Feat.TOWER: msg("Switch on the signal tower."),
    Feat.SURVEY: msg("Survey the Frozen River."),
    Feat.CACHE: msg("Find the Supply Cache in the forest."),
    Feat.CIPHER: msg("Decode the scroll at the Supply Cache."),
    Feat.SEMICOLON: msg("Dig for the treasure on Foggaten Island."),
}
QUEST = tuple(_GOALS)


@dataclass(frozen=True)
class SharedWorld:
    """What is the same for everyone in a team."""

    feats: frozenset[Feat] = frozenset()
    clock: DayClock = field(default_factory=DayClock)

    @property
    def next_step(self) -> Feat | None:
        return next((step for step in QUEST if step not in self.feats), None)


@dataclass(frozen=True)
class ExplorerState:
    """What is one player's own."""

    look: ExplorerClass = ExplorerClass.WARRIOR
    region: Region = Region.PEAKS
    position: Spot | None = None
    """None is the start."""
    hearts: int = HEARTS
    chill: float = 0.0
    """Seconds on the river since it last took a heart."""
    bag: tuple[Food, ...] = ()
    meals: int = 0
    downs: int = 0
    taken: frozenset[str] = frozenset()
    """The things that have given what they had, by id."""
    badges: Mapping[str, str] = field(default_factory=dict)
    """The question that was answered, by chest."""
    window: str | None = None
    """The challenge that is open."""
    snow: bool = True
    light: DayPhase | None = None
    """Overrides the clock's light."""

    @property
    def down(self) -> bool:
        return self.hearts == 0

    @property
    def low(self) -> bool:
        return self.hearts <= LOW_HEARTS

    @property
    def mushrooms(self) -> int:
        return self._carried("Mushroom", "Ranger")

    @property
    def jars(self) -> int:
        return self._carried("Jar", "Nomad")

    def _carried(self, kind: str, receiver: str) -> int:
        return 0 if receiver in self.taken else sum(it.startswith(kind) for it in self.taken)


@dataclass(frozen=True)
class Game:
    seed: int
    shared: SharedWorld = field(default_factory=SharedWorld)
    explorer: ExplorerState = field(default_factory=ExplorerState)

    @property
    def clock(self) -> DayClock:
        return self.shared.clock

    @property
    def phase(self) -> DayPhase:
        """The light that the explorer sees."""
        return self.explorer.light or self.clock.phase

    @property
    def won(self) -> bool:
        return Feat.SEMICOLON in self.shared.feats

    @property
    def roaming(self) -> bool:
        return self.explorer.window is None and not self.explorer.down

    @property
    def goal(self) -> Message:
        if step := self.shared.next_step:
            return _GOALS[step]
        if len(self.explorer.badges) < len(CHESTS):
            return msg("Open the rest of the chests.")
        return msg("All done, and not a bug in sight!")
