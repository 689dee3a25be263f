"""What a prize wheel pays on average."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.chance_pictures import Spinners
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.probability.counting import share_slips
from numerola.rules.puzzles.topics.probability.events import sentences
from numerola.rules.puzzles.topics.probability.steps import (
    chance_step,
    decimal,
    joined,
    number_step,
)
from numerola.rules.text import Maths, msg

TOPIC = "expected_value"

_FORMULA = row(
    term("E", Tint.VIOLET, msg("The expected value: the mean of very many tries.")),
    " = ",
    term(msg("chance"), Tint.GREEN, msg("How likely this prize is.")),
    " * ",
    term(msg("prize"), Tint.BLUE, msg("What this outcome pays.")),
    " + …",
)
NOTE = Note(
    msg("Expected value"),
    _FORMULA,
    msg("Multiply each prize by its chance, and add up. No single try need pay exactly that."),
)

_SECTORS = {1: (3, 4, 5, 6), 2: (4, 5, 6, 8), 3: (10,)}


def make(level: int, rng: Random) -> Puzzle:
    """Level 1 has one prize, level 2 two, and level 3 two with a decimal answer."""
    sectors, kinds = rng.choice(_SECTORS[level]), min(level, 2)
    first = rng.randint(1, sectors - kinds)
    counts = (first, rng.randint(1, sectors - first - 1)) if kinds == 2 else (first,)
    prizes = rng.sample(range(2, 16) if level == 3 else range(sectors, 6 * sectors, sectors), kinds)
    wins = list(zip(counts, prizes, strict=True))
    paying = [prize for count, prize in wins for _ in range(count)]
    wheel = tuple(rng.sample(paying + [0] * (sectors - len(paying)), sectors))
    value = Fraction(sum(wheel), sectors)
    chances = (
        chance_step(
            msg("The chance of winning {prize}?", prize=prize),
            Fraction(count, sectors),
            *share_slips(count, sectors),
        )
        for count, prize in wins
    )
    last = number_step(
        msg("What is the expected value?"),
        value,
        (
            Fraction(sum(prizes)),
            msg("You do not win every time. Multiply each prize by its chance."),
        ),
        (Fraction(sum(wheel)), msg("That is all the sectors together. A spin wins only one.")),
        (Fraction(sum(prizes), kinds + 1), msg("The prizes are not equally likely.")),
        follows=joined(" + ", (f"{{{place}}} * {prize}" for place, prize in enumerate(prizes))),
    )
    working = joined(" + ", (f"{count}/{sectors} * {prize}" for count, prize in wins))
    hints = (
        msg("Count the sectors of each prize, out of all the sectors."),
        msg("Multiply each prize by its chance. The zeros add nothing."),
        msg("Work out {working}.", working=Maths(working)),
    )
    solution = (hints[1], msg("{working}.", working=Maths(f"E = {working} = {decimal(value)}")))
    caption = msg("How much does one spin of the prize wheel pay on average?")
    shown = msg("A wheel's equal sectors pay {prizes}.", prizes=Maths(joined(", ", wheel)))
    picture = Spinners((wheel,), numbered=True)
    text = sentences(shown, caption)
    return Puzzle(
        TOPIC, level, text, (*chances, last), hints, solution, picture, _FORMULA, (caption,)
    )
