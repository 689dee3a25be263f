"""Multiplication as equal rows of dots: up to 5 × 5, up to 10 × 10, then up to 9 × 15."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.puzzles.mental_ways import way_to_multiply
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.pictures import DotArray
from numerola.rules.text import Maths, msg

TOPIC = "times_tables"


def _multiplication(rows: int, columns: int, product: str) -> Formula:
    return row(
        term(rows, Tint.BLUE, msg("How many rows there are.")),
        " * ",
        term(columns, Tint.GREEN, msg("Every row has this many.")),
        " = ",
        term(product, Tint.VIOLET, msg("The product: how many there are in all.")),
    )


NOTE = Note(
    msg("Times tables"),
    _multiplication(7, 6, "42"),
    msg(
        "Multiplying counts equal rows. Split a hard one into two easy ones: {example}.",
        example=Maths("7 * 6 = 5 * 6 + 2 * 6"),
    ),
)

_ROWS_AND_COLUMNS = {1: ((2, 5), (2, 5)), 2: ((2, 10), (3, 10)), 3: ((4, 9), (11, 15))}


def make(level: int, rng: Random) -> Puzzle:
    rows, columns = (rng.randint(*span) for span in _ROWS_AND_COLUMNS[level])
    product = rows * columns
    step = integer_step(
        msg("How many dots are there in all?"),
        product,
        (rows + columns, msg("It looks as if you added the two numbers. Multiply them instead.")),
        (product - columns, msg("Nearly! That is one row too few.")),
        (product + columns, msg("Nearly! That is one row too many.")),
        (product - rows, msg("Nearly! That is one dot too few in each row.")),
        (product + rows, msg("Nearly! That is one dot too many in each row.")),
    )
    way, dots = way_to_multiply(rows, columns), DotArray(rows, columns)
    text = msg("{calculation} = ?", calculation=Maths(f"{rows} * {columns}"))
    formula = _multiplication(rows, columns, "?")
    return Puzzle(TOPIC, level, text, (step,), way.hints, way.solution, dots, formula, caption=())
