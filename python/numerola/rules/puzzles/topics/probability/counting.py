"""The chance of an event, found by counting outcomes: step by step, or at once."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.model import Puzzle, Step, integer_step
from numerola.rules.puzzles.topics.probability.events import Event, sentences
from numerola.rules.puzzles.topics.probability.steps import chance_line, chance_step, reduced
from numerola.rules.text import Message, msg

CHANCE = term("P", Tint.VIOLET, msg("The probability: 0 is impossible, and 1 is certain."))
FORMULA = row(
    CHANCE,
    " = ",
    Over(
        term(msg("favourable"), Tint.GREEN, msg("The outcomes in which the event happens.")),
        term(
            msg("all outcomes"), Tint.BLUE, msg("Everything that can happen, all equally likely.")
        ),
    ),
)
OPPOSITE = msg("That is the chance that it does not happen.")


def in_steps(topic: str, level: int, event: Event) -> Puzzle:
    others = (event.total - event.favourable, msg("Those are the outcomes that do not fit."))
    steps = (
        integer_step(msg("How many outcomes are there in all?"), event.total, *event.wrong_totals),
        integer_step(msg("How many are favourable?"), event.favourable, *event.miscounts, others),
        share_step(msg("What is the chance?"), event, follows="{1} / {0}"),
    )
    hints = (
        msg("Every outcome in the picture is equally likely. Count them all."),
        msg("An outcome is favourable if {wish}. Count those.", wish=event.wish),
        msg("Write a fraction: the favourable outcomes on top, and {all} below.", all=event.total),
    )
    solution = (
        msg("Outcomes in all: {all}. Favourable: {some}.", all=event.total, some=event.favourable),
        chance_line(reduced(event.favourable, event.total)),
    )
    caption = sentences(event.setting, event.question)
    text = sentences(event.contents, caption)
    return Puzzle(topic, level, text, steps, hints, solution, event.picture, FORMULA, (caption,))


def at_once(topic: str, level: int, event: Event) -> Puzzle:
    step = share_step(msg("What is the chance?"), event)
    return replace(in_steps(topic, level, event), steps=(step,))


def share_step(prompt: Message, event: Event, follows: str | None = None) -> Step:
    miscounts = ((Fraction(count, event.total), words) for count, words in event.miscounts)
    slips = (*share_slips(event.favourable, event.total), *miscounts)
    return chance_step(prompt, event.chance, *slips, follows=follows)


def share_slips(part: int, whole: int) -> tuple[tuple[Fraction, Message], ...]:
    """Name the slips in writing a chance that is neither impossible nor certain."""
    return (
        (Fraction(whole, part), msg("That is upside down. A chance is never more than 1.")),
        (Fraction(part, whole - part), msg("Divide by all the outcomes, not only by the others.")),
        (Fraction(whole - part, whole), OPPOSITE),
    )
