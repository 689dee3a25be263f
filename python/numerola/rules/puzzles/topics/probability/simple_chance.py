"""The chance of drawing a coin from a pouch."""

from __future__ import annotations

from random import Random

from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.probability import counting, events
from numerola.rules.text import msg

TOPIC = "simple_chance"
NOTE = Note(
    msg("Probability"),
    counting.FORMULA,
    msg("When all outcomes are equally likely, a chance is the share of them that you hope for."),
)


def make(level: int, rng: Random) -> Puzzle:
    wish = events.gold_or_silver if level == 3 else events.gold_coin
    return counting.in_steps(TOPIC, level, wish(events.draw_pouch(level, rng)))
