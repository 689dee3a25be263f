"""Guess and check for eigenvalues: λ is one exactly when det(A − λI) is zero."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Blank, Tint, grid, row
from numerola.rules.matrices import Matrix, determinant, shifted, trace, written
from numerola.rules.puzzles.model import Note, Puzzle, choice_step, integer_step
from numerola.rules.puzzles.plot import AT_THE_END, Plot
from numerola.rules.puzzles.topics.linear_algebra.determinants import (
    crosswise,
    determinant_step,
)
from numerola.rules.puzzles.topics.linear_algebra.eigen import draw_eigen
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    by_diagonals,
    maths,
    signed,
    warped_square,
    work_out,
)
from numerola.rules.text import Maths, Message, msg

TOPIC = "eigen_check"

SUBTRACT = msg("Take λ away from both numbers of the main diagonal. The others stay.")
_ZERO = msg("λ is an eigenvalue exactly when det(A − λI) is zero.")

NOTE = Note(
    msg("Testing an eigenvalue"), row("det ", grid(["a - λ", "b"], ["c", "d - λ"]), " = 0"), _ZERO
)


def make(level: int, rng: Random) -> Puzzle:
    eigen = draw_eigen(level, rng)
    near = [value + off for value in eigen.values for off in (0, 0, -1, 1) if value + off]
    guess = rng.choice(near)
    puzzle = trying(eigen.matrix, guess, level)
    verdict = choice_step(
        msg("Is {guess} an eigenvalue?", guess=guess),
        (msg("Yes, it is"), msg("No, it is not")),
        1 if guess in eigen.values else 2,
        (1, _ZERO),
        (2, _ZERO),
        follows="1/2, {2} * {2}",
    )
    return replace(puzzle, steps=(*puzzle.steps, verdict))


def trying(matrix: Matrix, guess: int, level: int, first: int = 0) -> Puzzle:
    """Ask for det(A − λI) with a given λ. The working begins at the step numbered `first`."""
    less = shifted(matrix, guess)
    (a, b), (c, d) = matrix
    corners = (
        integer_step(prompt, entry - guess, (entry + guess, SUBTRACT), (entry, SUBTRACT))
        for prompt, entry in ((msg("Top left of A − λI"), a), (msg("Bottom right of A − λI"), d))
    )
    follows = f"{{{first}}} * {{{first + 1}}} - ({b * c})"
    shape = warped_square(less, "A - λI", since=AT_THE_END, tint=Tint.VIOLET)
    blanks = grid([Blank(first), b], [c, Blank(first + 1)])
    trial = Maths(f"λ = {guess}")
    return Puzzle(
        TOPIC,
        level,
        msg("Try {guess} in {equation}.", guess=trial, equation=Maths(f"A = {written(matrix)}")),
        (*corners, determinant_step(maths("det(A - λI)"), less, follows)),
        (_ZERO, SUBTRACT, work_out(crosswise(less))),
        (
            maths(f"A - λI = {written(less)}"),
            maths(f"det(A - λI) = {crosswise(less)} = {determinant(less)}"),
            outcome(matrix, guess),
        ),
        Plot(patches=(warped_square(matrix, "A"), shape), matrix=matrix),
        row(by_diagonals(matrix), f" - {signed(guess)}I = ", blanks),
        caption=(msg("Try {guess}.", guess=trial),),
    )


def outcome(matrix: Matrix, guess: int) -> Message:
    value = determinant(shifted(matrix, guess))
    if value == 0:
        return msg("The determinant is zero, so {guess} is an eigenvalue!", guess=guess)
    if value < 0:
        return msg(
            "The determinant is negative: {guess} lies between the eigenvalues.", guess=guess
        )
    if 2 * guess < trace(matrix):
        return msg("The determinant is not zero. Both eigenvalues are above {guess}.", guess=guess)
    return msg("The determinant is not zero. Both eigenvalues are below {guess}.", guess=guess)


def open_probe(matrix: Matrix, level: int, likely: int) -> Puzzle:
    """Make a puzzle that starts with the player's own λ. Until then, `likely` stands in."""
    ask = msg("Pick any whole number to try.")
    guess = replace(integer_step(msg("Your guess for λ"), likely), free=True)
    hints = (
        _ZERO,
        msg("The two eigenvalues add up to the sum of the main diagonal."),
        msg("Their product is det A. Try a number that divides it."),
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Guess an eigenvalue of {matrix}.", matrix=Maths(f"A = {written(matrix)}")),
        (guess, *trying(matrix, likely, level, first=1).steps),
        hints,
        (ask,),
        Plot(patches=(warped_square(matrix, "A"),), matrix=matrix),
        row("A = ", by_diagonals(matrix)),
        caption=(ask,),
    )


def with_probe(puzzle: Puzzle, matrix: Matrix, guess: int) -> Puzzle:
    """Pose the rest of an `open_probe` puzzle for the number that the player picked."""
    posed = trying(matrix, guess, puzzle.level, first=1)
    return replace(posed, steps=(puzzle.steps[0], *posed.steps), closing=outcome(matrix, guess))
