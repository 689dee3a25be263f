"""The list of topics, and the drawing of a puzzle that the player has not just seen."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from numerola.rules.puzzles.model import Note, Puzzle, check_level
from numerola.rules.puzzles.topics import (
    area,
    balance,
    equations,
    field,
    guess_and_check,
    mental_arithmetic,
    missing_numbers,
    money,
    order_of_operations,
    percentages,
    sequences,
    times_tables,
    whole_bags,
)
from numerola.rules.puzzles.topics.linear_algebra.listing import LINEAR_ALGEBRA
from numerola.rules.puzzles.topics.measures import MEASURES
from numerola.rules.puzzles.topics.probability.listing import PROBABILITY
from numerola.rules.puzzles.topics.trigonometry import TRIGONOMETRY


@dataclass(frozen=True)
class _Topic:
    make: Callable[[int, Random], Puzzle]
    note: Note


_TOPICS = {
    mental_arithmetic.TOPIC: _Topic(mental_arithmetic.make, mental_arithmetic.NOTE),
    times_tables.TOPIC: _Topic(times_tables.make, times_tables.NOTE),
    area.TOPIC: _Topic(area.make, area.NOTE),
    order_of_operations.TOPIC: _Topic(order_of_operations.make, order_of_operations.NOTE),
    guess_and_check.TOPIC: _Topic(guess_and_check.make, guess_and_check.NOTE),
    missing_numbers.TOPIC: _Topic(missing_numbers.make, missing_numbers.NOTE),
    balance.TOPIC: _Topic(balance.make, balance.NOTE),
    equations.TOPIC: _Topic(equations.make, equations.NOTE),
    sequences.TOPIC: _Topic(sequences.make, sequences.NOTE),
    field.TOPIC: _Topic(field.make, field.NOTE),
    whole_bags.TOPIC: _Topic(whole_bags.make, whole_bags.NOTE),
    money.TOPIC: _Topic(money.make, money.NOTE),
    percentages.TOPIC: _Topic(percentages.make, percentages.NOTE),
    **{measure.topic: _Topic(measure.make, measure.note) for measure in MEASURES},
    **{topic: _Topic(make, note) for topic, make, note in PROBABILITY},
    **{topic: _Topic(*parts) for topic, parts in TRIGONOMETRY.items()},
    **{topic: _Topic(make, note) for topic, make, note in LINEAR_ALGEBRA},
}
_MOST_DRAWS = 40

TOPICS = tuple(_TOPICS)


def generate(topic: str, level: int, rng: Random, recent: Collection[Puzzle] = ()) -> Puzzle:
    """Draw a puzzle. It is one of `recent` only when the topic has hardly any others."""
    make = _topic(topic).make
    return _fresh(lambda: make(level, rng), level, recent)


def note_on(topic: str) -> Note:
    return _topic(topic).note


def area_within(
    level: int, rng: Random, width: int, height: int, recent: Collection[Puzzle] = ()
) -> Puzzle:
    """Draw an area puzzle whose shape fits on `width` × `height` cells of a board."""
    return _fresh(lambda: area.make_within(level, rng, width, height), level, recent)


def _topic(name: str) -> _Topic:
    if name not in _TOPICS:
        raise ValueError(f"there is no topic {name!r}; the topics are {', '.join(TOPICS)}")
    return _TOPICS[name]


def _fresh(draw: Callable[[], Puzzle], level: int, recent: Collection[Puzzle]) -> Puzzle:
    check_level(level)
    for _ in range(_MOST_DRAWS):
        puzzle = draw()
        if puzzle not in recent:
            break
    return puzzle
