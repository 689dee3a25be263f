"""How far the largest value is from the smallest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.chance_pictures import BarChart
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.topics.probability.events import sentences
from numerola.rules.puzzles.topics.probability.median import counts_text, order_line
from numerola.rules.puzzles.topics.probability.steps import joined
from numerola.rules.text import Maths, Message, msg, msg_in

TOPIC = "data_range"

_FORMULA = row(
    term(msg_in("statistics", "range"), Tint.VIOLET, msg("How widely the values are spread.")),
    " = ",
    term(msg("largest"), Tint.GREEN, msg("The highest of the values.")),
    " - ",
    term(msg("smallest"), Tint.BLUE, msg("The lowest of the values.")),
)
NOTE = Note(
    msg("The range"),
    _FORMULA,
    msg("The range tells how far apart the extremes are. The values between them do not matter."),
)


def make(level: int, rng: Random) -> Puzzle:
    if level == 3:
        values = rng.sample([*rng.sample(range(-9, 0), 3), *rng.sample(range(1, 13), 4)], 7)
        data = msg("Temperatures each day: {values}.", values=Maths(joined(", ", values)))
        caption = msg("The bars show each day's temperature. What is their range?")
    else:
        values = rng.sample(range(1, 11), 4) if level == 1 else rng.sample(range(3, 41), 6)
        data = counts_text(values)
        caption = msg("The bars show mushrooms found each day. What is their range?")
    puzzle = range_of(values, level, data)
    return replace(puzzle, picture=BarChart(tuple(values)), caption=(caption,))


def range_of(values: Sequence[int], level: int, data: Message) -> Puzzle:
    high, low = max(values), min(values)
    by_size = msg("Go by size, not by place in the row.")
    added = msg("The range is a difference: subtract the smallest from the largest.")
    if low < 0:
        added = msg("Subtracting a negative number adds: count down to zero, and then below it.")
    steps = (
        integer_step(msg("The largest value?"), high, (values[-1], by_size)),
        integer_step(msg("The smallest value?"), low, (values[0], by_size)),
        integer_step(
            msg("What is the range?"),
            high - low,
            (high + low, added),
            (high - low + 1, msg("Count the steps between the two, not the numbers.")),
            follows="{0} - {1}",
        ),
    )
    working = f"{high} - ({low})" if low < 0 else f"{high} - {low}"
    hints = (
        msg("Only the largest and the smallest value matter."),
        order_line(values),
        msg("Work out {working}.", working=Maths(working)),
    )
    solution = (
        hints[1],
        msg("The range is {working}.", working=Maths(f"{working} = {high - low}")),
    )
    return Puzzle(
        TOPIC, level, sentences(data, steps[2].prompt), steps, hints, solution, None, _FORMULA
    )
