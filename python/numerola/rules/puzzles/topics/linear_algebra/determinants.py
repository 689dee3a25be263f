"""The determinant as an area, and the door that opens to the one invertible matrix of three."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Blank, Formula, Tint, grid, row
from numerola.rules.matrices import Matrix, determinant, draw_vector, scaled, written
from numerola.rules.puzzles.model import Note, Puzzle, Step, choice_step, integer_step
from numerola.rules.puzzles.plot import AT_THE_END, Plot
from numerola.rules.puzzles.topics.linear_algebra.warps import draw_warp
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    NOT_ADDED,
    SIGNS,
    by_diagonals,
    maths,
    signed,
    warped_square,
    work_out,
)
from numerola.rules.text import Maths, Message, msg

TOPIC, DOOR = "determinants", "invertible"

CROSSWISE = msg("Multiply along each diagonal. Take the other product from the main one.")
_AREA = msg("The determinant is the area that the unit square gets. A minus means it is flipped.")
_FLAT = msg("A determinant of zero squashes the plane flat, and that cannot be undone.")
_NAMES = "ABC"

NOTE = Note(
    msg("Determinants"), row("det ", by_diagonals(((3, 1), (2, 4))), " = 3 * 4 - 1 * 2 = 10"), _AREA
)
DOOR_NOTE = Note(
    msg("Invertible matrices"),
    row("det ", by_diagonals(((2, 4), (1, 2))), " = 0"),
    msg("A matrix is invertible exactly when its determinant is not zero."),
)


def crosswise(matrix: Matrix) -> str:
    a, b, c, d = (signed(entry) for line in matrix for entry in line)
    return f"{a} * {d} - {b} * {c}"


def determinant_step(prompt: Message, matrix: Matrix, follows: str | None = None) -> Step:
    (a, b), (c, d) = matrix
    return integer_step(
        prompt,
        determinant(matrix),
        (a * d + b * c, msg("The second product is subtracted, not added.")),
        (b * c - a * d, msg("That is the wrong way round. The main diagonal comes first.")),
        (a * b - c * d, msg("You multiplied along the rows. Use the diagonals.")),
        follows=follows,
    )


def make(level: int, rng: Random) -> Puzzle:
    if level == 1:
        (b, a), (c, d) = sorted(draw_vector(rng, 1, 4)), sorted(draw_vector(rng, 1, 4))
        return measuring(((a, b), (c, d)), level)
    matrix = draw_warp(rng, -2 - level, 2 + level)
    puzzle = measuring(matrix, level)
    if level == 2:
        return puzzle
    side, value = rng.randint(2, 5), determinant(matrix)
    area = side * abs(value)
    step = integer_step(
        msg("A shape has the area {area}. What is its area after A?", area=side),
        area,
        (-area, msg("An area is never negative.")),
        (side + abs(value), NOT_ADDED),
        follows=f"{side} * sqrt({{2}} * {{2}})",
    )
    solution = (*puzzle.solution, maths(f"{side} * {abs(value)} = {area}"))
    return replace(puzzle, steps=(*puzzle.steps, step), solution=solution)


def measuring(matrix: Matrix, level: int) -> Puzzle:
    """Ask for each diagonal's product, and then for the determinant."""
    (a, b), (c, d) = matrix
    diagonals = (
        integer_step(prompt, p * q, (p + q, NOT_ADDED), (-p * q, SIGNS))
        for prompt, p, q in (
            (msg("The main diagonal's product"), a, d),
            (msg("The other diagonal's product"), b, c),
        )
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Find the determinant of {matrix}.", matrix=Maths(f"A = {written(matrix)}")),
        (*diagonals, determinant_step(maths("det A"), matrix, "{0} - {1}")),
        (_AREA, CROSSWISE, work_out(crosswise(matrix))),
        (CROSSWISE, maths(f"det A = {crosswise(matrix)} = {determinant(matrix)}")),
        Plot(patches=(warped_square(matrix, "A"),)),
        row("det ", by_diagonals(matrix), " = ", Blank(0), " - ", Blank(1, bracketed=True)),
        caption=(msg("A turns the unit square into a parallelogram. Find det A."),),
    )


def make_door(level: int, rng: Random) -> Puzzle:
    low, high = {1: (1, 3), 2: (-3, 3), 3: (-4, 4)}[level]
    factors = rng.sample((1, 2, 3) if level == 1 else (-2, -1, 2, 3), 2)
    tops = (draw_vector(rng, low, high) for _ in factors)
    matrices: list[Matrix] = [(top, scaled(k, top)) for top, k in zip(tops, factors, strict=True)]
    place = rng.randrange(len(_NAMES))
    matrices.insert(place, draw_warp(rng, low, high + 1))
    named = list(zip(_NAMES, matrices, strict=True))
    locks = tuple(
        replace(
            determinant_step(maths(f"det {name}"), matrix),
            formula=row(f"det {name} = det ", by_diagonals(matrix), " = ", Blank(index)),
        )
        for index, (name, matrix) in enumerate(named)
    )
    pick = choice_step(
        msg("Which one is invertible?"),
        tuple(map(maths, _NAMES)),
        place + 1,
        *((option, _FLAT) for option in (1, 2, 3)),
        follows="{0} * {0}, {1} * {1}, {2} * {2}",
    )
    # Each shape follows its own determinant, and none is in view while the choice is made.
    patches = tuple(
        warped_square(matrix, name, since, since, tint)
        for (name, matrix), since, tint in zip(named, (1, 2, AT_THE_END), Tint, strict=False)
    )
    listed: list[Formula | str] = []
    for name, matrix in named:
        listed += [f" {name} = ", grid(*matrix)]
    return Puzzle(
        DOOR,
        level,
        msg(
            "Which is invertible: {matrices}?",
            matrices=Maths(", ".join(f"{name} = {written(matrix)}" for name, matrix in named)),
        ),
        (*locks, pick),
        (_FLAT, CROSSWISE, msg("Pick the matrix whose determinant is not zero.")),
        (
            *(maths(f"det {name} = {crosswise(m)} = {determinant(m)}") for name, m in named),
            msg("Only {name} is invertible.", name=Maths(_NAMES[place])),
        ),
        Plot(patches=patches),
        row(*listed),
        caption=(msg("Work out three determinants, then pick the invertible matrix."),),
    )
