"""A matrix times a matrix, a cell at a time: small entries, negative ones, then det AB too."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Blank, Formula, Tint, grid, row, term
from numerola.rules.matrices import Matrix, determinant, product, transposed, written
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.plot import Arrow, Patch, Plot
from numerola.rules.puzzles.topics.linear_algebra.determinants import crosswise, determinant_step
from numerola.rules.puzzles.topics.linear_algebra.warps import draw_warp
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    SIGNS,
    maths,
    products,
    warped_square,
)
from numerola.rules.text import Maths, msg

TOPIC = "matrix_product"

_CELLS = ((0, 0), (1, 0), (0, 1), (1, 1))
"""Column by column, so that each pair of answers is an arrow of the plot."""
_ANSWER = grid([Blank(0), Blank(2)], [Blank(1), Blank(3)])
_ROW_BY_COLUMN = msg("Each cell is the dot product of a row of A and a column of B.")


def _factors(left: Matrix, right: Matrix, line: int, column: int) -> Formula:
    """Typeset both matrices, with the row and the column that make one cell in colour."""
    along, down = msg("The row of A for this cell."), msg("The column of B for this cell.")
    first = ([term(n, Tint.BLUE, along) if i == line else n for n in left[i]] for i in (0, 1))
    second = (
        [term(n, Tint.GREEN, down) if j == column else n for j, n in enumerate(entries)]
        for entries in right
    )
    return row(grid(*first), grid(*second), " = ")


NOTE = Note(
    msg("Matrix times matrix"),
    row(_factors(((1, 2), (0, 1)), ((3, 0), (1, 2)), 0, 0), grid((5, 4), (1, 2))),
    msg("AB does B first and then A. Each cell is a row of A times a column of B."),
)


def make(level: int, rng: Random) -> Puzzle:
    low, high = {1: (0, 2), 2: (-2, 3), 3: (-3, 3)}[level]
    left, right = draw_warp(rng, low, high), draw_warp(rng, low, high)
    result, columns = product(left, right), transposed(right)
    steps, lines = [], []
    for i, j in _CELLS:
        cell = msg("Row {row}, column {column}", row=i + 1, column=j + 1)
        step = integer_step(
            cell,
            result[i][j],
            (left[i][j] * right[i][j], msg("Matrices are not multiplied cell by cell.")),
            (product(right, left)[i][j], msg("That is a cell of BA. The order matters.")),
            (product(left, columns)[i][j], msg("You went along a row of B. Go down its column.")),
            (-result[i][j], SIGNS),
        )
        steps.append(replace(step, formula=row(_factors(left, right, i, j), _ANSWER)))
        lines.append(maths(f"{products(left[i], columns[j])} = {result[i][j]}"))
    lines.append(maths(f"AB = {written(result)}"))
    if level == 3:
        steps.append(determinant_step(maths("det AB"), result, "{0} * {3} - {2} * {1}"))
        lines.append(maths(f"det AB = {crosswise(result)} = {determinant(result)}"))
    first, second = transposed(result)
    sides = Arrow(None, first, Tint.VIOLET, (0, 1)), Arrow(None, second, Tint.VIOLET, (2, 3))
    example = msg(
        "The first cell is {calculation}. The others go the same way.",
        calculation=Maths(products(left[0], columns[0])),
    )
    return Puzzle(
        TOPIC,
        level,
        msg(
            "Find AB, when {first} and {second}.",
            first=Maths(f"A = {written(left)}"),
            second=Maths(f"B = {written(right)}"),
        ),
        tuple(steps),
        (msg("Go along the marked row and down the marked column."), _ROW_BY_COLUMN, example),
        tuple(lines),
        Plot(patches=(warped_square(right, "B", tint=Tint.GREEN), Patch(*sides, maths("AB")))),
        row(grid(*left), grid(*right), " = ", _ANSWER),
        caption=(msg("Fill in AB, a cell at a time."),),
    )
