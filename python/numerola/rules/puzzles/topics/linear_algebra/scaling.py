"""A number times a vector: a component at a time, then with negatives, then finding the number."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Blank, Term, Tint, grid, row, term
from numerola.rules.matrices import Vector, draw_vector, scaled
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.plot import Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    NOT_ADDED,
    SIGNS,
    blank_column,
    column,
    maths,
    signed,
    vector_step,
    work_out,
    work_out_both,
)
from numerola.rules.text import Maths, msg

TOPIC = "vector_scaling"
COMPONENTS = (msg("The x component"), msg("The y component"))

_BOTH = msg("Both components are multiplied by the same number.")
_STRETCHES = msg("The number stretches the arrow. A negative one also turns it round.")


def _scalar(factor: int | str) -> Term:
    return term(factor, Tint.RED, _STRETCHES)


NOTE = Note(
    msg("Scaling a vector"),
    row(_scalar(3), column((2, -1)), " = ", column((6, -3))),
    msg("Multiply every component by the number. The arrow stays on its own line."),
)


def make(level: int, rng: Random) -> Puzzle:
    if level == 1:
        return _scaling(rng.randint(2, 4), draw_vector(rng, 1, 4), level)
    factor, v = rng.choice((-4, -3, -2, 2, 3, 4)), draw_vector(rng, -4, 4)
    return _scaling(factor, v, level) if level == 2 else _finding(factor, v)


def scaling_step(factor: int, v: Vector, name: str) -> Step:
    x, y = v
    return vector_step(
        maths(f"{name} = (x, y)"),
        scaled(factor, v),
        ((factor * x, y), _BOTH),
        ((factor + x, factor + y), NOT_ADDED),
        (scaled(-factor, v), SIGNS),
    )


def _scaling(factor: int, v: Vector, level: int) -> Puzzle:
    result, name = scaled(factor, v), f"{factor}v"
    steps: tuple[Step, ...] = (scaling_step(factor, v, name),)
    if level == 1:
        steps = tuple(
            integer_step(prompt, factor * part, (factor + part, NOT_ADDED), (part, _BOTH))
            for prompt, part in zip(COMPONENTS, v, strict=True)
        )
    asked = tuple(range(len(steps)))
    x, y = (f"{signed(factor)} * {signed(part)}" for part in v)
    return Puzzle(
        TOPIC,
        level,
        work_out(f"{factor}{v}"),
        steps,
        (_STRETCHES, _BOTH, work_out_both(x, y)),
        (
            maths(f"x: {x} = {result[0]}"),
            maths(f"y: {y} = {result[1]}"),
            maths(f"{name} = {result}"),
        ),
        Plot((Arrow(maths(name), result, Tint.VIOLET, asked), Arrow(maths("v"), v, Tint.BLUE))),
        row(_scalar(factor), column(v), " = ", blank_column(*asked)),
        caption=(msg("Where does {move} lead?", move=Maths(name)),),
    )


def _finding(factor: int, v: Vector) -> Puzzle:
    (x, y), result = v, scaled(factor, v)
    divide = msg("Divide the new x by the old x to find the number.")
    steps = (
        integer_step(maths("k"), factor, (-factor, SIGNS), (result[0] - x, divide)),
        integer_step(
            maths("y"), result[1], (y, _BOTH), (factor + y, NOT_ADDED), follows=f"{{0}} * ({y})"
        ),
    )
    quotient = f"{signed(result[0])} / {signed(x)}"
    arrows = (Arrow(maths("kv"), result, Tint.VIOLET, since=2), Arrow(maths("v"), v, Tint.BLUE))
    return Puzzle(
        TOPIC,
        3,
        msg("Find k and y, when {equation}.", equation=Maths(f"k{v} = ({result[0]}, y)")),
        steps,
        (_BOTH, divide, work_out_both(quotient, f"k * {signed(y)}")),
        (maths(f"k = {quotient} = {factor}"), maths(f"y = {factor} * {signed(y)} = {result[1]}")),
        Plot(arrows),
        row(Blank(0), column(v), " = ", grid([result[0]], [Blank(1)])),
        caption=(msg("Find the number k, and then the missing y."),),
    )
