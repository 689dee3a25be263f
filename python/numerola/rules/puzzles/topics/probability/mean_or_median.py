"""A log with one odd day: its mean, its median, and which of them answers a question."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.puzzles.chance_pictures import BarChart
from numerola.rules.puzzles.model import Note, Puzzle, choice_step
from numerola.rules.puzzles.topics.probability import mean, median
from numerola.rules.puzzles.topics.probability.events import sentences
from numerola.rules.text import msg

TOPIC = "mean_or_median"
NOTE = Note(
    msg("Mean or median?"),
    mean.FORMULA,
    msg("One odd value drags the mean towards it, but hardly moves the median."),
)


def make(level: int, rng: Random) -> Puzzle:
    """At level 3 the odd day is a poor one, and the question may be one for the mean."""
    days = 5 if level == 1 else 7
    if level == 3:
        usual = rng.choices(range(22, 27), k=days - 1)
        odd = -sum(usual) % days
    else:
        usual = rng.choices(range(2, 8), k=days - 1)
        odd = days * (max(usual) + rng.randint(1, 2)) - sum(usual)
    values = tuple(rng.sample([*usual, odd], days))
    options = (msg("The mean"), msg("The median"))
    if level == 3 and rng.random() < 0.5:
        why = msg("The mean times the number of days gives the total. The median does not.")
        pick = choice_step(msg("Which lets you work out the week's total?"), options, 1, (2, why))
    else:
        why = msg("The odd day with {odd} drags the mean away from the ordinary days.", odd=odd)
        pick = choice_step(msg("Which describes an ordinary day better?"), options, 2, (1, why))
    middle = median.median_of(values)
    hints = (
        msg("The mean shares out the sum. The median is the middle value in order."),
        median.order_line(values),
        msg("Divide the sum by {days}. Then see what the odd day does to each.", days=days),
    )
    caption = msg("Compare the mean and the median of the mushroom log.")
    return Puzzle(
        TOPIC,
        level,
        sentences(median.counts_text(values), caption),
        (mean.sum_step(values), mean.mean_step(values), median.median_step(values), pick),
        hints,
        (*mean.lines_for(values), hints[1], msg("The median is {working}.", working=middle), why),
        BarChart(values, Fraction(sum(values), days), middle),
        mean.FORMULA,
        (caption,),
    )
