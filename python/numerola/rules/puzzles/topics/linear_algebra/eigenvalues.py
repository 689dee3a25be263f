"""Eigenvalues from the trace and the determinant, and those of a triangular matrix at a glance."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Blank, Tint, row, term
from numerola.rules.matrices import determinant, trace
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.topics.linear_algebra.determinants import crosswise, determinant_step
from numerola.rules.puzzles.topics.linear_algebra.eigen import (
    EigenMatrix,
    draw_eigen,
    draw_triangular,
)
from numerola.rules.puzzles.topics.linear_algebra.writing import SIGNS, by_diagonals, maths, signed
from numerola.rules.text import Maths, Message, msg

TOPIC, TRIANGULAR = "eigenvalues", "triangular"

_TRACE = msg("The trace is the sum of the main diagonal.")
_SUM_AND_PRODUCT = msg("The eigenvalues add up to the trace, and their product is the determinant.")
_DIAGONAL = msg("A triangular matrix has its eigenvalues on its main diagonal.")
_EITHER = msg("An eigenvalue: either one will do")
_LARGER = "({0} + sqrt({0} * {0} - 4 * {1})) / 2"

NOTE = Note(
    msg("Eigenvalues"),
    row(
        "λ^2 - ",
        term("tr A", Tint.BLUE, _TRACE),
        " * λ + ",
        term("det A", Tint.RED, _SUM_AND_PRODUCT),
        " = 0",
    ),
    msg("A matrix only stretches some directions. An eigenvalue λ says by how much: Av = λv."),
)
TRIANGULAR_NOTE = Note(
    msg("Triangular matrices"), row(by_diagonals(((2, 5), (0, 3))), "  →  λ = 2,  λ = 3"), _DIAGONAL
)


def make(level: int, rng: Random) -> Puzzle:
    eigen = draw_eigen(level, rng)
    (smaller, larger), puzzle = eigen.values, finding_either(eigen, level)
    order = msg("That is the other eigenvalue.")
    steps = (
        integer_step(
            msg("The larger eigenvalue"), larger, (smaller, order), *_slips(eigen), follows=_LARGER
        ),
        integer_step(
            msg("The smaller eigenvalue"),
            smaller,
            (larger, order),
            *_slips(eigen),
            follows="{0} - {2}",
        ),
    )
    return replace(
        puzzle,
        text=msg("Find both eigenvalues of {matrix}.", matrix=eigen.given),
        steps=(*puzzle.steps[:2], *steps),
    )


def make_triangular(level: int, rng: Random) -> Puzzle:
    return reading_off(draw_triangular(rng, level), level)


def finding_either(eigen: EigenMatrix, level: int) -> Puzzle:
    (a, b), (c, d) = matrix = eigen.matrix
    (smaller, larger), total, area = eigen.values, trace(matrix), determinant(matrix)
    adding = integer_step(
        msg("The trace, tr A"), total, (a * d, _TRACE), (b + c, _TRACE), (a + b + c + d, _TRACE)
    )
    pair = msg(
        "Which two numbers have the sum {total} and the product {product}?",
        total=total,
        product=area,
    )
    solution = (
        maths(f"tr A = {signed(a)} + {signed(d)} = {total}"),
        maths(f"det A = {crosswise(matrix)} = {area}"),
        msg(
            "The pair fits: {total} and {product}.",
            total=Maths(f"{signed(smaller)} + {larger} = {total}"),
            product=Maths(f"{signed(smaller)} * {larger} = {area}"),
        ),
        _both(eigen),
    )
    polynomial = row("λ^2 - ", Blank(0, bracketed=True), "λ + ", Blank(1, bracketed=True), " = 0")
    return Puzzle(
        TOPIC,
        level,
        msg("Find an eigenvalue of {matrix}.", matrix=eigen.given),
        (
            adding,
            determinant_step(maths("det A"), matrix),
            replace(_either(eigen), follows=_LARGER),
        ),
        (_TRACE, _SUM_AND_PRODUCT, pair),
        solution,
        eigen.plot(),
        row(by_diagonals(matrix), "    ", polynomial),
        caption=(msg("The trace and the determinant lead to the eigenvalues."),),
    )


def reading_off(eigen: EigenMatrix, level: int) -> Puzzle:
    (a, b), (c, d) = eigen.matrix
    zero = msg("The zero only shows that the matrix is triangular.")
    step = _either(eigen, (b + c, _DIAGONAL), (0, zero))
    factors = Maths(f"det(A - λI) = ({a} - λ)({d} - λ)")
    hints = (
        msg("One corner is zero, so the other diagonal adds nothing to the determinant."),
        msg("Which λ makes {product} zero?", product=factors),
        _DIAGONAL,
    )
    return Puzzle(
        TRIANGULAR,
        level,
        msg("Find an eigenvalue of {matrix}.", matrix=eigen.given),
        (step,),
        hints,
        (_DIAGONAL, _both(eigen)),
        eigen.plot(),
        row("A = ", by_diagonals(eigen.matrix)),
        caption=(msg("This matrix is triangular."),),
    )


def _either(eigen: EigenMatrix, *more: tuple[int, Message]) -> Step:
    smaller, larger = eigen.values
    slips = (slip for slip in (*more, *_slips(eigen)) if slip[0] != smaller)
    return replace(integer_step(_EITHER, larger, *slips), also=(str(smaller),))


def _slips(eigen: EigenMatrix) -> list[tuple[int, Message]]:
    corners = msg("The diagonal gives the eigenvalues only when the matrix is triangular.")
    slips = [(-value, SIGNS) for value in eigen.values]
    slips += [
        (eigen.matrix[i][i], corners) for i in (0, 1) if eigen.matrix[i][i] not in eigen.values
    ]
    return [*slips, (trace(eigen.matrix), _SUM_AND_PRODUCT)]


def _both(eigen: EigenMatrix) -> Message:
    smaller, larger = eigen.values
    return msg("The eigenvalues are {smaller} and {larger}.", smaller=smaller, larger=larger)
