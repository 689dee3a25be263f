"""An eigenvector for a given eigenvalue: any vector but zero that A − λI sends to zero."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.answers import Kind
from numerola.rules.formulas import Blank, Tint, grid, row
from numerola.rules.matrices import scaled, shifted, written
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.plot import AT_THE_END, Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra.eigen import EigenMatrix, draw_eigen
from numerola.rules.puzzles.topics.linear_algebra.probing import SUBTRACT, trying
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    SIGNS,
    SWAPPED,
    blank_column,
    by_diagonals,
    maths,
    plain_column,
    signed,
    vector_step,
    warped_square,
)
from numerola.rules.text import Maths, msg

TOPIC = "eigenvectors"

_KEEPS_ITS_LINE = msg(
    "An eigenvector stays on its own line: Av = λv. Any multiple but zero will do."
)

NOTE = Note(
    msg("Eigenvectors"),
    row(by_diagonals(((2, 1), (1, 2))), plain_column((1, 1)), " = 3", plain_column((1, 1))),
    _KEEPS_ITS_LINE,
)


def make(level: int, rng: Random) -> Puzzle:
    eigen = draw_eigen(level, rng)
    return in_steps(eigen, rng.choice(eigen.values), level)


def at_once(eigen: EigenMatrix, value: int, level: int) -> Puzzle:
    v, less = eigen.vector(value), shifted(eigen.matrix, value)
    p, q = next(line for line in less if any(line))
    other = eigen.vector(sum(eigen.values) - value)
    step = vector_step(
        msg("An eigenvector (x, y)"),
        v,
        (other, msg("That eigenvector belongs to the other eigenvalue.")),
        ((-v[0], v[1]), SIGNS),
        (v[::-1], SWAPPED),
        ((p, q), msg("That is a row of A − λI. The eigenvector is perpendicular to it.")),
        (eigen.matrix[0], _KEEPS_ITS_LINE),
        ((1, 0), _KEEPS_ITS_LINE),
        kind=Kind.DIRECTION,
    )
    equation, given = Maths(f"{p}x + {signed(q)}y = 0"), Maths(f"λ = {value}")
    solve = msg("Find x and y, not both zero, with {equation}.", equation=equation)
    return Puzzle(
        TOPIC,
        level,
        msg("Find an eigenvector of {matrix} for {value}.", matrix=eigen.given, value=given),
        (step,),
        (_KEEPS_ITS_LINE, SUBTRACT, solve),
        (maths(f"A - λI = {written(less)}"), solve, msg("One answer is {v}.", v=Maths(str(v)))),
        _plot(eigen, value, 0),
        row(by_diagonals(eigen.matrix), blank_column(0), f" = {value}", blank_column(0)),
        caption=(msg("Find an eigenvector for {value}.", value=given),),
    )


def in_steps(eigen: EigenMatrix, value: int, level: int) -> Puzzle:
    puzzle, check = at_once(eigen, value, level), trying(eigen.matrix, value, level)
    (_, b), (c, _) = eigen.matrix
    corners = (replace(step, formula=check.formula) for step in check.steps[:2])
    top_row_tells = any(shifted(eigen.matrix, value)[0])
    follows = f"({b}, -{{0}})" if top_row_tells else f"({{1}}, {-c})"
    less = grid([Blank(0), b], [c, Blank(1)])
    return replace(
        puzzle,
        steps=(*corners, replace(puzzle.steps[0], follows=follows)),
        picture=_plot(eigen, value, 2),
        formula=row(less, blank_column(2), " = ", plain_column((0, 0))),
    )


def _plot(eigen: EigenMatrix, value: int, step: int) -> Plot:
    v = eigen.vector(value)
    arrows = (
        Arrow(maths(f"A{v}"), scaled(value, v), Tint.VIOLET, since=AT_THE_END),
        Arrow(maths("v"), v, Tint.GREEN, (step,)),
    )
    return Plot(arrows, (warped_square(eigen.matrix, "A"),), (v,))
