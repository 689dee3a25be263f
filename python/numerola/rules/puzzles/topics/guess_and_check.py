"""Trying a given number in an equation, and saying which way the next guess should go."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles import guessing
from numerola.rules.puzzles.equation import draw_equation
from numerola.rules.puzzles.model import Note, Puzzle, Step, choice_step
from numerola.rules.text import msg

TOPIC = guessing.TOPIC

NOTE = Note(
    msg("Guess and check"),
    row(
        "3 * ",
        term(5, Tint.VIOLET, msg("A guess, in the place of x.")),
        " + 4 ",
        term("<", Tint.RED, msg("The sign opens towards the heavier side.")),
        " 25",
    ),
    msg("Put a guess in the place of x and work out both sides. Then guess bigger or smaller."),
)

_SMALLER, _JUST_RIGHT, _BIGGER = 1, 2, 3


def make(level: int, rng: Random) -> Puzzle:
    equation = draw_equation(level, rng)
    x = equation.solution
    guess = max(1, x + rng.choice((-1, 0, 1)) * rng.randint(1, 3))
    puzzle = guessing.trying(equation, guess, level)
    return replace(
        puzzle,
        steps=(*puzzle.steps, _verdict_step(guess, x)),
        solution=(*puzzle.solution, guessing.outcome(equation, guess)),
    )


def _verdict_step(guess: int, x: int) -> Step:
    options = (msg("x is smaller"), msg("Just right"), msg("x is bigger"))
    slips = [(_JUST_RIGHT, msg("A guess is right only when both sides are equal."))]
    if x == guess:
        answer = _JUST_RIGHT
        slips += [
            (_SMALLER, msg("A smaller x would make the left side too light.")),
            (_BIGGER, msg("A bigger x would make the left side too heavy.")),
        ]
    elif x > guess:
        answer = _BIGGER
        slips.append((_SMALLER, msg("The other way! A left side that is too light needs more.")))
    else:
        answer = _SMALLER
        slips.append((_BIGGER, msg("The other way! A left side that is too heavy needs less.")))
    prompt = msg("How does x compare with {guess}?", guess=guess)
    return choice_step(prompt, options, answer, *slips, follows="{1} - {0}")
