"""The chance that two things both happen."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.chance_pictures import Pouch, Spinners
from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.probability import events
from numerola.rules.puzzles.topics.probability.spinners import gold_step
from numerola.rules.puzzles.topics.probability.steps import chance_line, chance_step
from numerola.rules.text import Maths, Message, msg

TOPIC = "both_events"

_FORMULA = row(
    term(msg("P(A and B)"), Tint.VIOLET, msg("The chance that both happen.")),
    " = ",
    term("P(A)", Tint.GREEN, msg("The chance that A happens.")),
    " * ",
    term(msg("P(B after A)"), Tint.BLUE, msg("The chance of B once A has happened.")),
)
NOTE = Note(
    msg("Both at once"),
    _FORMULA,
    msg("Multiply the chances. If A does not affect B, the second chance is simply P(B)."),
)

_MULTIPLY = msg("Both must happen, so multiply the chances: top by top, bottom by bottom.")


def make(level: int, rng: Random) -> Puzzle:
    if level == 3:
        return _two_coins(Pouch(rng.randint(2, 6), rng.randint(2, 6)))
    sizes = (2, 3, 4, 5, 6) if level == 1 else (3, 4, 5, 6, 8)
    wheels = tuple(
        events.gold_wheel(rng, 1 if level == 1 else rng.randint(1, size - 1), size)
        for size in rng.choices(sizes, k=2)
    )
    first, second = map(events.wheel_chance, wheels)
    steps = (gold_step("A", wheels[0]), gold_step("B", wheels[1]), _both_step(first, second))
    caption = msg("You spin both spinners. What is the chance that both stop on gold?")
    text = events.sentences(events.describe_wheels(wheels), caption)
    hints = (msg("One spinner does not affect the other."), _MULTIPLY, _last_hint(first, second))
    solution = _solution(first, second)
    return Puzzle(
        TOPIC, level, text, steps, hints, solution, Spinners(wheels), _FORMULA, (caption,)
    )


def _two_coins(pouch: Pouch) -> Puzzle:
    event = events.gold_coin(pouch)
    first, second = event.chance, Fraction(pouch.gold - 1, event.total - 1)
    gone = msg("One gold coin is gone, so there is one fewer gold coin and one fewer in all.")
    steps = (
        chance_step(msg("The chance that the first is gold?"), first),
        chance_step(
            msg("It was. The chance that the second is too?"),
            second,
            (first, gone),
            (Fraction(pouch.gold - 1, event.total), gone),
            (Fraction(pouch.gold, event.total - 1), gone),
        ),
        _both_step(first, second),
    )
    caption = msg("You take a coin, keep it and take another. How likely are two gold coins?")
    text = events.sentences(event.contents, caption)
    hints = (gone, _MULTIPLY, _last_hint(first, second))
    return Puzzle(
        TOPIC, 3, text, steps, hints, _solution(first, second), pouch, _FORMULA, (caption,)
    )


def _both_step(first: Fraction, second: Fraction) -> Step:
    return chance_step(
        msg("The chance that both are gold?"),
        first * second,
        (first + second, msg("It looks as if you added the two numbers. Multiply them instead.")),
        (min(first, second), msg("Getting both is less likely than getting either one.")),
        follows="{0} * {1}",
    )


def _last_hint(first: Fraction, second: Fraction) -> Message:
    return msg("Work out {working}.", working=Maths(f"{first} * {second}"))


def _solution(first: Fraction, second: Fraction) -> tuple[Message, ...]:
    return (
        msg(
            "The two chances are {first} and {second}.",
            first=Maths(str(first)),
            second=Maths(str(second)),
        ),
        chance_line(f"{first} * {second} = {first * second}"),
    )
