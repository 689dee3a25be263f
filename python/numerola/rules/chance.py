"""Seeded randomness that is plain data, so that it can be saved with the state that it serves."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Stream:
    """A named sequence of generators. Streams with different names never disturb each other."""

    seed: int
    name: str
    drawn: int = 0

    def draw(self) -> tuple[Random, Stream]:
        """Return a generator for one decision, and the stream as it stands afterwards."""
        generator = Random(f"{self.seed}/{self.name}/{self.drawn}")
        return generator, Stream(self.seed, self.name, self.drawn + 1)
