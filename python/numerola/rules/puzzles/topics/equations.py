"""Equations beside a scale: x + a = b, then ax + b = c, then ax + b = cx + d."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.equation import Equation, Side, draw_equation
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.pictures import Scale
from numerola.rules.puzzles.solving import Prompts, solving_hints, solving_lines, solving_steps
from numerola.rules.text import Maths, msg

TOPIC = "equations"

NOTE = Note(
    msg("Equations"),
    row(
        Equation(Side(3, 4), Side(0, 25)).formula,
        "  →  x = ",
        Over(
            term("25 - 4", Tint.BLUE, msg("First take the same away from both sides.")),
            term(3, Tint.GREEN, msg("Then divide both sides by the number next to x.")),
        ),
    ),
    msg("Do the same to both sides until x is alone. Then try your answer in the equation."),
)


def make(level: int, rng: Random) -> Puzzle:
    return solve(draw_equation(level, rng), level)


def solve(equation: Equation, level: int) -> Puzzle:
    left, right = equation.left, equation.right
    prompts = Prompts(
        amount=msg("What must you take from both sides to leave x alone?"),
        bags=msg(
            "Take {unknowns} from both sides. How many x's are left?",
            unknowns=Maths(right.unknowns),
        ),
        weights=msg(
            "Take {amount} from both sides. What is left on the right?", amount=left.weights
        ),
        answer=msg("So what is x?"),
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Solve {equation}.", equation=Maths(equation.source)),
        solving_steps(equation, prompts),
        solving_hints(equation),
        solving_lines(equation),
        Scale(equation),
        equation.formula,
        caption=(msg("Find x. Each bag on the scale is one x."),),
    )
