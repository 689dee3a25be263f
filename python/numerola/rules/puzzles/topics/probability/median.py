"""The middle of some counts, once they are in order."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from statistics import median

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.chance_pictures import BarChart
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.topics.probability.events import sentences
from numerola.rules.puzzles.topics.probability.steps import decimal, joined, number_step
from numerola.rules.text import Maths, Message, msg

TOPIC = "median"

_FORMULA = row(
    term(msg("median"), Tint.VIOLET, msg("As many values come before it as after it.")),
    " = ",
    term(msg("middle value"), Tint.GREEN, msg("Put the values in order of size first.")),
)
NOTE = Note(
    msg("The median"),
    _FORMULA,
    msg(
        "Put the values in order and take the middle one. With two in the middle, take their mean."
    ),
)

_COUNTS = {1: 5, 2: 6, 3: 8}
_UNSORTED = msg("That is in the middle of the chart. Put the values in order of size first.")


def make(level: int, rng: Random) -> Puzzle:
    count, half = _COUNTS[level], _COUNTS[level] // 2
    values = rng.sample(range(1, 6 * level + 7), count)
    if level == 3:
        values[0] = values[-1]
    if values[half] == sorted(values)[half]:  # Or the median could be found without sorting.
        values[1], values[half] = values[half], values[1]
    ordered, middle = sorted(values), median_of(values)
    steps: tuple[Step, ...]
    if count % 2:
        steps, working = (median_step(values),), decimal(middle)
    else:
        steps = _between_two(values)
        working = f"({ordered[half - 1]} + {ordered[half]}) / 2 = {decimal(middle)}"
    hints = (
        msg("Put the values in order of size first."),
        msg("Cross out the smallest and the largest, again and again."),
        order_line(values),
    )
    solution = (hints[2], msg("The median is {working}.", working=Maths(working)))
    caption = msg("The bars show mushrooms found each day. What is their median?")
    text = sentences(counts_text(values), msg("What is the median?"))
    picture = BarChart(tuple(values), median=middle)
    return Puzzle(TOPIC, level, text, steps, hints, solution, picture, _FORMULA, (caption,))


def median_of(values: Sequence[int]) -> Fraction:
    return median(map(Fraction, values))


def counts_text(values: Sequence[int]) -> Message:
    return msg("Mushrooms found each day: {counts}.", counts=Maths(joined(", ", values)))


def order_line(values: Sequence[int]) -> Message:
    return msg("In order: {values}.", values=Maths(joined(", ", sorted(values))))


def median_step(values: Sequence[int]) -> Step:
    """Ask for the median of an odd number of values."""
    half, ordered = len(values) // 2, sorted(values)
    beside = msg("That is next to the middle. As many values must come before it as after it.")
    return number_step(
        msg("What is the median?"),
        median_of(values),
        (Fraction(values[half]), _UNSORTED),
        (Fraction(ordered[half - 1]), beside),
        (Fraction(ordered[half + 1]), beside),
        (
            Fraction(sum(values), len(values)),
            msg("That is the mean. The median is the middle value."),
        ),
    )


def _between_two(values: Sequence[int]) -> tuple[Step, ...]:
    half = len(values) // 2
    low, high = sorted(values)[half - 1 : half + 1]
    halfway = msg("With two values in the middle, the median is halfway between them.")
    return (
        integer_step(
            msg("In order, the first of the middle two?"), low, (values[half - 1], _UNSORTED)
        ),
        integer_step(msg("And the second?"), high, (values[half], _UNSORTED)),
        number_step(
            msg("What is the median?"),
            Fraction(low + high, 2),
            (Fraction(low + high), msg("That is the sum of the middle two. Halve it.")),
            (Fraction(low), halfway),
            (Fraction(high), halfway),
            follows="({0} + {1}) / 2",
        ),
    )
