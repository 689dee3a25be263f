"""The puzzles that the rites of `roll_chances.py` set."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from numerola.rules.combat.kinds import Span
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.chance_pictures import DiceTable
from numerola.rules.puzzles.topics.probability import (
    complement,
    counting,
    events,
    expected_value,
    two_dice,
)
from numerola.rules.puzzles.topics.probability.steps import (
    chance_step,
    decimal,
    number_step,
    reduced,
)
from numerola.rules.text import Maths, Message, msg


def dice_reach(least: int, stake: Message, level: int) -> Puzzle:
    event = events.sum_from(least)
    assert isinstance(event.picture, DiceTable)
    puzzle = counting.in_steps(two_dice.TOPIC, level, event)
    count = replace(puzzle.steps[1], prompt=msg("How many of the 36 rolls will do?"))
    return replace(
        puzzle,
        text=events.sentences(stake, event.question),
        steps=(count, replace(puzzle.steps[2], follows="{0} / 36")),
        picture=replace(event.picture, compact=True),
        formula=None,
        caption=(stake,),
    )


def given_opposite(name: Message, least: int, chance: Fraction, level: int) -> Puzzle:
    text = msg(
        "Event A: {name} rolls at least {least} damage. Its chance is {chance}.",
        name=name,
        least=least,
        chance=Maths(str(chance)),
    )
    steps, solution = (complement.opposite_step(chance),), (complement.opposite_line(chance),)
    hints = complement.hints_for(chance.denominator)
    return Puzzle(complement.TOPIC, level, text, steps, hints, solution, None, complement.FORMULA)


def counted_opposite(name: Message, least: int, span: Span, level: int) -> Puzzle:
    rolls, high = span.high - span.low + 1, span.high - least + 1
    chance = Fraction(high, rolls)
    text = msg(
        "{name} rolls {low} to {high} damage, each equally likely. Event A: at least {least}.",
        name=name,
        low=span.low,
        high=span.high,
        least=least,
    )
    ends = msg("Write the rolls out and count them. Both ends count too.")
    first = chance_step(
        msg("What is P(A)?"),
        chance,
        *counting.share_slips(high, rolls),
        (Fraction(high - 1, rolls), ends),
        (Fraction(high - 1, rolls - 1), ends),
    )
    steps = (first, complement.opposite_step(chance, follows="1 - {0}"))
    solution = (
        msg("{working}.", working=Maths(f"P(A) = {reduced(high, rolls)}")),
        complement.opposite_line(chance),
    )
    hints = complement.hints_for(rolls)
    return Puzzle(complement.TOPIC, level, text, steps, hints, solution, None, complement.FORMULA)


def expected_harm(name: Message, span: Span, hits: int, level: int) -> Puzzle:
    ends = span.low + span.high
    each, total = Fraction(ends, 2), hits * ends // 2
    text = msg(
        "{name} rolls {low} to {high} for an ordinary hit. Fit the shield to {hits} such hits.",
        name=name,
        low=span.low,
        high=span.high,
        hits=hits,
    )
    middle = msg("Low and high rolls balance, so the expected value is halfway between the ends.")
    worst = msg("That is the worst that can happen, not the average.")
    steps = (
        number_step(
            msg("The expected damage of one hit?"),
            each,
            (Fraction(span.high), worst),
            (Fraction(ends), middle),
            (Fraction(span.high - span.low, 2), middle),
        ),
        number_step(
            msg("And of {hits} hits?", hits=hits),
            Fraction(total),
            (Fraction(hits * span.high), worst),
            follows=f"{hits} * {{0}}",
        ),
    )
    one = f"({span.low} + {span.high}) / 2"
    hints = (
        middle,
        msg("Expected values add up: multiply by the number of hits."),
        msg("Work out {working}.", working=Maths(f"{hits} * {one}")),
    )
    solution = (
        msg("{working}.", working=Maths(f"E = {one} = {decimal(each)}")),
        msg("The shield is {working}.", working=Maths(f"{hits} * {decimal(each)} = {total}")),
    )
    return Puzzle(expected_value.TOPIC, level, text, steps, hints, solution)
