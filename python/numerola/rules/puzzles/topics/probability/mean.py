"""The mean of some counts, and the count that a mean calls for."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.chance_pictures import BarChart
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.topics.probability.events import sentences
from numerola.rules.puzzles.topics.probability.median import counts_text, median_of
from numerola.rules.puzzles.topics.probability.steps import decimal, joined, number_step
from numerola.rules.text import Maths, Message, msg

TOPIC = "mean"
FORMULA = row(
    term(msg("mean"), Tint.VIOLET, msg("What each would have if all were shared out evenly.")),
    " = ",
    Over(
        term(msg("sum"), Tint.GREEN, msg("All the values added together.")),
        term(msg("how many"), Tint.BLUE, msg("The number of values.")),
    ),
)
NOTE = Note(
    msg("The mean"),
    FORMULA,
    msg("Move from the tall bars to the short ones until all are level. That level is the mean."),
)
UNDIVIDED = msg("That is the sum. Now share it out evenly.")
MISCOUNTED = msg("Count the values again, and divide by that number.")


def make(level: int, rng: Random) -> Puzzle:
    values = _even_counts(rng, *((3, 9) if level == 1 else (rng.randint(4, 5), 15)))
    if level == 3:
        return _missing(values)
    caption = msg("The bars show mushrooms found each day. What is their mean?")
    text = sentences(counts_text(values), msg("What is the mean?"))
    picture = BarChart(values, mean=Fraction(sum(values), len(values)))
    steps = (sum_step(values), mean_step(values))
    return Puzzle(
        TOPIC,
        level,
        text,
        steps,
        hints_for(values),
        lines_for(values),
        picture,
        FORMULA,
        (caption,),
    )


def sum_step(values: Sequence[int]) -> Step:
    left_out = msg("One of the values is missing from your sum.")
    slips = ((sum(values) - value, left_out) for value in values)
    return integer_step(msg("What is the sum?"), sum(values), *slips)


def mean_step(values: Sequence[int]) -> Step:
    """Ask for the mean, right after a first step that asks for the sum."""
    total, count = sum(values), len(values)
    return number_step(
        msg("What is the mean?"),
        Fraction(total, count),
        (Fraction(total), UNDIVIDED),
        (median_of(values), msg("That is the median. The mean shares out the sum.")),
        (Fraction(total, count - 1), MISCOUNTED),
        (Fraction(total, 2), MISCOUNTED),
        follows=f"{{0}} / {count}",
    )


def hints_for(values: Sequence[int]) -> tuple[Message, Message, Message]:
    return (
        msg("Imagine putting everything in one heap and sharing it out evenly."),
        msg("Add up the values, and divide by how many there are."),
        msg("Work out {working}.", working=Maths(f"({joined(' + ', values)}) / {len(values)}")),
    )


def lines_for(values: Sequence[int]) -> tuple[Message, Message]:
    total, count = sum(values), len(values)
    mean = Fraction(total, count)
    result = f"~ {float(mean):.2f}" if 1000 % mean.denominator else f"= {decimal(mean)}"
    return (
        msg("The sum is {working}.", working=Maths(f"{joined(' + ', values)} = {total}")),
        msg("The mean is {working}.", working=Maths(f"{total} / {count} {result}")),
    )


def _even_counts(rng: Random, count: int, most: int) -> tuple[int, ...]:
    """Draw counts whose mean is whole, and is not their median if that can be helped."""
    values = rng.sample(range(1, most + 1), count - 1)
    lasts = [last for last in range(1, most + 4) if (sum(values) + last) % count == 0]
    telling = [n for n in lasts if median_of([*values, n]) * count != sum(values) + n]
    return (*values, rng.choice(telling or lasts))


def _missing(values: tuple[int, ...]) -> Puzzle:
    *known, last = values
    total, days = sum(values), len(values)
    mean = total // days
    caption = msg(
        "The mean of {days} days is {mean}. How many were found on the last day?",
        days=days,
        mean=mean,
    )
    steps = (
        integer_step(
            msg("What must all the days add up to?"),
            total,
            (total - mean, msg("The last day counts too.")),
            (mean + days, msg("It looks as if you added the two numbers. Multiply them instead.")),
        ),
        integer_step(msg("What do the known days add up to?"), sum(known)),
        integer_step(
            msg("How many on the last day?"),
            last,
            (mean, msg("That is the mean. The last day must make up what the sum lacks.")),
            follows="{0} - {1}",
        ),
    )
    hints = (
        msg("If every day had the mean, the sum would be the same."),
        msg("Multiply the mean by the number of days, and take away the known days."),
        msg("Work out {working}.", working=Maths(f"{days} * {mean} - ({joined(' + ', known)})")),
    )
    solution = (
        msg("The sum is {working}.", working=Maths(f"{days} * {mean} = {total}")),
        msg("The last day has {working}.", working=Maths(f"{total} - {sum(known)} = {last}")),
    )
    picture = BarChart(values, mean=Fraction(mean), hidden=days - 1)
    text = sentences(counts_text(known), caption)
    return Puzzle(TOPIC, 3, text, steps, hints, solution, picture, FORMULA, (caption,))
