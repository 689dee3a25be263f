"""One run through the mansion. It is all plain data, and is saved whole."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from numerola.rules.chance import Stream
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.topdown.plan import Spot

CLUES = 6
DIGITS = range(10)
PLACE = "mansion"


class Stage(Enum):
    LOCKED = auto()
    UNLOCKED = auto()
    ESCAPED = auto()


@dataclass(frozen=True)
class Clue:
    holder: str
    """The id of the piece of furniture that hides it."""
    attempt: Attempt
    """Only the right answer settles it, so that its picture never gives the answer away."""
    tries: tuple[int, ...] = ()
    """Each different digit that the player has submitted, the latest last."""

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.puzzle

    @property
    def digit(self) -> int:
        return int(self.puzzle.steps[0].expected)

    @property
    def solved(self) -> bool:
        return self.digit in self.tries


@dataclass(frozen=True)
class AtClue:
    """A clue's window is open."""

    index: int
    entry: int | None = None
    """The digit in the answer field."""


@dataclass(frozen=True)
class AtPadlock:
    """The padlock's window is open."""


@dataclass(frozen=True)
class Run:
    seed: int
    number: int
    """Counted from 1. With the seed, it decides the clues and their holders."""
    clues: tuple[Clue, ...]
    haunting: Stream
    dials: tuple[int | None, ...] = (None,) * CLUES
    stage: Stage = Stage.LOCKED
    window: AtClue | AtPadlock | None = None
    position: Spot | None = None
    """Where the player stands. None is the start."""
    calm: int = 0
    """How many times the player has lingered since the last scare."""
    vain_searches: int = 0

    @property
    def found(self) -> int:
        return sum(clue.solved for clue in self.clues)

    @property
    def code(self) -> tuple[int, ...]:
        return tuple(clue.digit for clue in self.clues)

    @property
    def known_code(self) -> tuple[int | None, ...]:
        return tuple(clue.digit if clue.solved else None for clue in self.clues)

    @property
    def sparkling(self) -> tuple[str, ...]:
        """The holders of the unsolved clues."""
        return tuple(clue.holder for clue in self.clues if not clue.solved)

    @property
    def roaming(self) -> bool:
        """The player may walk and search."""
        return self.window is None and self.stage is not Stage.ESCAPED

    @property
    def window_done(self) -> bool:
        """The open window has nothing more to ask."""
        if isinstance(self.window, AtClue):
            return self.clues[self.window.index].solved
        return self.window is not None and self.stage is not Stage.LOCKED

    @property
    def playable(self) -> bool:
        """Only an edited save gives a run that is not."""
        answers = [[step.expected for step in clue.puzzle.steps] for clue in self.clues]
        return (
            len(self.clues) == len(self.dials) == CLUES
            and all(answer in ([str(digit)] for digit in DIGITS) for answer in answers)
            and all(dial is None or dial in DIGITS for dial in self.dials)
            and (not isinstance(self.window, AtClue) or self.window.index in range(CLUES))
        )
