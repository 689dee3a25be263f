"""What a tune and an effect are made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from numerola.tools.sound.instruments import Instrument
from numerola.tools.sound.samples import Samples


@dataclass(frozen=True)
class Part:
    """One player's notes. `level` is in decibels against the melody; `pan` runs from -1 to 1."""

    instrument: Instrument
    notes: str
    level: float = 0
    pan: float = 0
    octave: int = 0


@dataclass(frozen=True)
class Section:
    chords: str
    melody: Part
    backing: tuple[Part, ...]


@dataclass(frozen=True)
class Tune:
    """A loop. A step is half a beat, `bar` counts steps and `level` is the RMS in dBFS."""

    tempo: int
    bar: int
    level: float
    reverb: float
    sections: tuple[Section, ...]

    @property
    def step_seconds(self) -> float:
        return 30 / self.tempo


class Level(IntEnum):
    """How loud an effect is at its loudest, in dBFS. The more often it plays, the quieter."""

    FAINT = -34
    QUIET = -27
    CLEAR = -21
    BOLD = -18
    GRAND = -14


@dataclass(frozen=True)
class Effect:
    synthesise: Callable[[], Samples]
    level: Level
    reverb: float = 0
