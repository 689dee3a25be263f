"""Chances read from the table of two dice."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.puzzles.chance_pictures import Reading
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.probability import counting
from numerola.rules.puzzles.topics.probability.events import Event, roll, sum_from, sum_of
from numerola.rules.text import msg

TOPIC = "two_dice"
NOTE = Note(
    msg("Two dice"),
    counting.FORMULA,
    msg("Two dice land in 36 equally likely ways. Six of them make 7, but only one makes 12."),
)


def make(level: int, rng: Random) -> Puzzle:
    if level == 1:
        event = sum_of(rng.randint(2, 12))
    elif level == 2:
        event = rng.choices((_at_least, _between, _product), (2, 3, 3))[0](rng)
    else:
        event = _sum_or_face(rng)
    return counting.in_steps(TOPIC, level, event)


def _at_least(rng: Random) -> Event:
    return sum_from(rng.randint(4, 11))


def _between(rng: Random) -> Event:
    low = rng.randint(2, 10)
    high = min(12, low + rng.randint(1, 4))
    wish = msg("the sum is at least {low} and at most {high}", low=low, high=high)
    return roll(wish, lambda cell: low <= Reading.SUM.of(cell) <= high)


def _product(rng: Random) -> Event:
    limit = rng.randint(3, 25)
    wish = msg("the product is more than {limit}", limit=limit)
    return roll(wish, lambda cell: Reading.PRODUCT.of(cell) > limit, Reading.PRODUCT)


def _sum_or_face(rng: Random) -> Event:
    face = rng.randint(1, 6)
    total = face + rng.randint(1, 6)
    wish = msg("the sum is {sum} or at least one die shows {face}", sum=total, face=face)
    event = roll(wish, lambda cell: Reading.SUM.of(cell) == total or face - 1 in cell)
    twice = msg("Some cells fit in two ways. Count each of them only once.")
    by_sum = sum_of(total).favourable
    return replace(event, miscounts=((by_sum + 11, twice), (by_sum + 12, twice), *event.miscounts))
