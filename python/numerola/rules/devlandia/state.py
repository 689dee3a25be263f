"""One game of Devlandia: what a team shares, and what is one explorer's own. It is saved whole."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from random import Random
from typing import Any

from numerola.rules.devlandia.challenge import Challenge
from numerola.rules.devlandia.clock import DayClock, DayPhase
from numerola.rules.devlandia.locks import Locks, draw_locks
from numerola.rules.devlandia.questions import ChestChallenge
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
    HALL = msg("Hall of Fame")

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


CLASS_NAMES = {
    ExplorerClass.WARRIOR: msg("Warrior"),
    ExplorerClass.ARCHER: msg("Archer"),
    ExplorerClass.MAGE: msg("Mage"),
    ExplorerClass.ASSASSIN: msg("Assassin"),
    ExplorerClass.TANK: msg("Tank"),
    ExplorerClass.HEALER: msg("Healer"),
}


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
_DIGS = {
    "palm": msg("Dig by the palm on Foggaten Island."),
    "rock": msg("Dig by the rock on Foggaten Island."),
    "well": msg("Dig by the well on Foggaten Island."),
    "statue": msg("Dig by the statue on Foggaten Island."),
}
LOCK_FEATS = {
    "gate": Feat.GATE,
    "circuit": Feat.TOWER,
    "cipher": Feat.CIPHER,
    "keypad": Feat.ARCHIVE,
}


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
    """Seconds since stepping on the river."""
    bag: tuple[Food, ...] = ()
    meals: int = 0
    downs: int = 0
    taken: frozenset[str] = frozenset()
    """The things that have given what they had, and the side puzzles that are solved."""
    questions: Mapping[str, ChestChallenge] = field(default_factory=dict)
    """What each chest asks, with the work on it so far."""
    badges: Mapping[str, ChestChallenge] = field(default_factory=dict)
    """The question that was answered, by chest."""
    window: str | None = None
    """The challenge that is open."""
    snow: bool = True
    light: DayPhase | None = None
    """Overrides the clock's light."""
    zoom: int = 0
    """Steps from the zoom that fills the window."""
    helped: frozenset[str] = frozenset()
    """The challenges with which the player has asked for help."""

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
    locks: Locks = field(default_factory=lambda: draw_locks(Random(0)))
    """A team draws the same puzzles from its seed, and each explorer works on their own copy."""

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
        step = self.shared.next_step
        if step is Feat.SEMICOLON:
            return _DIGS.get(self.locks.cipher.place, _GOALS[step])
        if step:
            return _GOALS[step]
        if len(self.explorer.badges) < len(CHESTS):
            return msg("Open the rest of the chests.")
        return msg("All done, and not a bug in sight!")

    @property
    def playable(self) -> bool:
        """Only an edited save gives a game that is not."""
        me = self.explorer
        windows = (None, *CHESTS, *(lock.name for lock in fields(Locks)))
        return (
            me.hearts in range(HEARTS + 1)
            and me.window in windows
            and me.badges.keys() <= me.questions.keys() == set(CHESTS)
        )

    def challenge(self, name: str) -> Challenge:
        """Find a chest's question, or one of the locks."""
        return self.explorer.questions[name] if name in CHESTS else getattr(self.locks, name)

    def solved(self, name: str) -> bool:
        if name in LOCK_FEATS:
            return LOCK_FEATS[name] in self.shared.feats
        return name in self.explorer.badges or name in self.explorer.taken

    def with_challenge(self, name: str, challenge: Challenge) -> Game:
        change: dict[str, Any] = {name: challenge}
        if name in CHESTS:
            return self.with_explorer(questions={**self.explorer.questions, **change})
        return replace(self, locks=replace(self.locks, **change))

    def with_explorer(self, **changes: Any) -> Game:  # noqa: ANN401
        return replace(self, explorer=replace(self.explorer, **changes))

    def taking(self, thing: str) -> Game:
        return self.with_explorer(taken=self.explorer.taken | {thing})

    def having(self, feat: Feat) -> Game:
        return replace(self, shared=replace(self.shared, feats=self.shared.feats | {feat}))
