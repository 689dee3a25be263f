"""The chance that something does not happen."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.probability import counting, events
from numerola.rules.puzzles.topics.probability.steps import chance_line, chance_step, reduced
from numerola.rules.text import Maths, Message, msg

TOPIC = "complement"
FORMULA = row(
    term(msg("P(not A)"), Tint.VIOLET, msg("The chance that A does not happen.")),
    " = ",
    term(1, Tint.BLUE, msg("It is certain that A either happens or does not.")),
    " - ",
    term("P(A)", Tint.GREEN, msg("The chance that A happens.")),
)
NOTE = Note(
    msg("The complement"),
    FORMULA,
    msg("An event and its opposite share all the outcomes, so their chances add up to 1."),
)


def make(level: int, rng: Random) -> Puzzle:
    if level == 3:
        event = events.sum_from(rng.randint(8, 11))
    else:
        event = events.gold_coin(events.draw_pouch(level, rng))
    steps = (
        counting.share_step(msg("What is P(A)?"), event),
        opposite_step(event.chance, follows="1 - {0}"),
    )
    caption = events.sentences(event.setting, msg("Event A: {wish}.", wish=event.wish))
    text = events.sentences(event.contents, events.sentences(caption, steps[1].prompt))
    solution = (
        msg("{working}.", working=Maths(f"P(A) = {reduced(event.favourable, event.total)}")),
        opposite_line(event.chance),
    )
    hints = hints_for(event.total)
    return Puzzle(TOPIC, level, text, steps, hints, solution, event.picture, FORMULA, (caption,))


def opposite_step(chance: Fraction, follows: str | None = None) -> Step:
    return chance_step(
        msg("What is P(not A)?"),
        1 - chance,
        (chance, msg("That is the chance that A does happen. Take it away from 1.")),
        (1 + chance, msg("Subtract from 1 instead of adding. A chance is never more than 1.")),
        (chance - 1, msg("Subtract the other way round. A chance is never negative.")),
        follows=follows,
    )


def opposite_line(chance: Fraction) -> Message:
    return chance_line(f"1 - {chance} = {1 - chance}")


def hints_for(outcomes: int) -> tuple[Message, Message, Message]:
    return (
        msg("P(A) is the share of all the outcomes in which A happens."),
        msg("“Not A” takes all the rest, so the two chances add up to 1."),
        msg("Write 1 as {whole}, and take P(A) away.", whole=Maths(f"{outcomes}/{outcomes}")),
    )
