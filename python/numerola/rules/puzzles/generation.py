"""The list of topics, and the drawing of a puzzle that the player has not just seen."""

from __future__ import annotations

from collections.abc import Callable, Collection
from random import Random

from numerola.rules.puzzles.model import LEVELS, Puzzle
from numerola.rules.puzzles.topics import area, mental_arithmetic, times_tables

_MAKERS: dict[str, Callable[[int, Random], Puzzle]] = {
    mental_arithmetic.TOPIC: mental_arithmetic.make,
    times_tables.TOPIC: times_tables.make,
    area.TOPIC: area.make,
}
_MOST_DRAWS = 40

TOPICS = tuple(_MAKERS)


def generate(topic: str, level: int, rng: Random, recent: Collection[Puzzle] = ()) -> Puzzle:
    """Draw a puzzle. It is one of `recent` only when the topic has hardly any others."""
    if topic not in _MAKERS:
        raise ValueError(f"there is no topic {topic!r}; the topics are {', '.join(TOPICS)}")
    return _fresh(lambda: _MAKERS[topic](level, rng), level, recent)


def area_within(
    level: int, rng: Random, width: int, height: int, recent: Collection[Puzzle] = ()
) -> Puzzle:
    """Draw an area puzzle whose shape fits on `width` × `height` cells of a board."""
    return _fresh(lambda: area.make_within(level, rng, width, height), level, recent)


def _fresh(draw: Callable[[], Puzzle], level: int, recent: Collection[Puzzle]) -> Puzzle:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level}; the levels are 1, 2 and 3")
    for _ in range(_MOST_DRAWS):
        puzzle = draw()
        if puzzle not in recent:
            break
    return puzzle
