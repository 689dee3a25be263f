"""A chance in one step, to be asked against the clock."""

from __future__ import annotations

from random import Random

from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.probability import counting, events
from numerola.rules.text import msg

TOPIC = "quick_chance"
NOTE = Note(
    msg("Quick chances"),
    counting.FORMULA,
    msg("3 out of 8 is simply 3/8. You need not reduce the fraction or turn it into a percentage."),
)


def make(level: int, rng: Random) -> Puzzle:
    wish = events.gold_or_silver if level == 3 else events.gold_coin
    return counting.at_once(TOPIC, level, wish(events.draw_pouch(min(level, 2), rng)))
