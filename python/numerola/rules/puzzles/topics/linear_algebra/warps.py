"""A matrix times a vector, and the survey of the landmarks that a matrix has moved."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Formula, Tint, row
from numerola.rules.matrices import (
    Matrix,
    Vector,
    added,
    applied,
    determinant,
    draw_vector,
    transposed,
    written,
)
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.plot import Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    NOT_ADDED,
    SIGNS,
    SWAPPED,
    blank_column,
    by_rows,
    maths,
    plain_column,
    products,
    vector_step,
    warped_square,
    work_out_both,
)
from numerola.rules.text import Maths, Message, msg

TOPIC, SURVEY = "matrix_vector", "warp_survey"

_ROWS = msg("Each row of the matrix makes one component of the answer.")
_ALONG = msg("Multiply a row's first number by x and its second by y. Then add.")
_NOT_COLUMNS = msg("You went down a column of the matrix. Go along a row.")
_WHOLE_ROW = msg("Both numbers of the row count.")
_LANDMARKS = (msg("Well"), msg("Tower"), msg("Mill"))
_TINTS = (Tint.GREEN, Tint.VIOLET, Tint.RED)
_EXAMPLE = row(by_rows(((2, 1), (0, 3))), plain_column((4, 1)), " = ", plain_column((9, 3)))

NOTE = Note(msg("Matrix times vector"), _EXAMPLE, _ALONG)
SURVEY_NOTE = Note(
    msg("Warping the plane"),
    _EXAMPLE,
    msg(
        "A matrix moves the plane, but not the origin. Its columns show where the unit square goes."
    ),
)


def draw_warp(rng: Random, low: int, high: int) -> Matrix:
    """Draw an invertible matrix that differs from its transpose, so that a mix-up shows."""
    span = range(low, high + 1)
    b, c = rng.sample(span, 2)
    fitting = [(a, d) for a in span for d in span if a and d and determinant(((a, b), (c, d)))]
    a, d = rng.choice(fitting)
    return (a, b), (c, d)


def make(level: int, rng: Random) -> Puzzle:
    low, high = {1: (0, 3), 2: (-3, 3), 3: (-2, 2)}[level]
    matrix, v = draw_warp(rng, low, high), draw_vector(rng, low, high)
    return _twice(matrix, v) if level == 3 else warping(matrix, v, level)


def make_survey(level: int, rng: Random) -> Puzzle:
    low = 0 if level == 1 else -2
    matrix = draw_warp(rng, low, 2)
    well = draw_vector(rng, 1, 3)
    tower = (rng.randint(-3, -1), rng.randint(1, 3))
    places = (well, tower, added(well, tower))[:level]
    steps, arrows, lines = [], [], []
    for index, (name, place, tint) in enumerate(zip(_LANDMARKS, places, _TINTS, strict=False)):
        label = msg("{landmark} {place}", landmark=name, place=Maths(str(place)))
        moved, prompt = applied(matrix, place), msg("{landmark} moves to", landmark=label)
        steps.append(
            replace(_warp_step(prompt, matrix, place), formula=_formula(matrix, place, index))
        )
        arrows += [
            Arrow(name, place, tint, landmark=True),
            Arrow(None, moved, tint, (index,), tail=place, landmark=True),
        ]
        lines.append(msg("{landmark}: {working}", landmark=name, working=_working(matrix, place)))
    nudge = _ROWS
    if level == 3:
        steps[2] = replace(steps[2], follows="({0[0]} + {1[0]}, {0[1]} + {1[1]})")
        nudge = msg("The mill's place is the sum of the other two, before the warp and after it.")
    return Puzzle(
        SURVEY,
        level,
        msg(
            "The warp {matrix} has moved the land. Where are the landmarks from {places} now?",
            matrix=Maths(written(matrix)),
            places=Maths("; ".join(map(str, places))),
        ),
        tuple(steps),
        (nudge, _ALONG, work_out_both(*(products(line, well) for line in matrix))),
        tuple(lines),
        Plot(tuple(arrows), (warped_square(matrix),)),
        steps[-1].formula,
        caption=(msg("The warp has moved the landmarks. Give each new place as (x, y)."),),
    )


def warping(matrix: Matrix, v: Vector, level: int) -> Puzzle:
    """Ask for Av, a row at a time."""
    image, prompts = applied(matrix, v), (msg("Top row: the new x"), msg("Bottom row: the new y"))
    steps = tuple(
        integer_step(
            prompts[axis],
            image[axis],
            (applied(transposed(matrix), v)[axis], _NOT_COLUMNS),
            (matrix[axis][axis] * v[axis], _WHOLE_ROW),
            (applied(matrix, v[::-1])[axis], _ALONG),
            (-image[axis], SIGNS),
            (sum(matrix[axis]) + sum(v), NOT_ADDED),
        )
        for axis in (0, 1)
    )
    x, y = (products(line, v) for line in matrix)
    arrows = (Arrow(maths("v"), v, Tint.GREEN), Arrow(maths("Av"), image, Tint.VIOLET, (0, 1)))
    return Puzzle(
        TOPIC,
        level,
        msg("Find {wanted}, when {matrix} and {v}.", wanted=Maths("Av"), **_givens(matrix, v)),
        steps,
        (_ROWS, _ALONG, work_out_both(x, y)),
        (maths(f"x: {x} = {image[0]}"), maths(f"y: {y} = {image[1]}"), maths(f"Av = {image}")),
        Plot(arrows, (warped_square(matrix),)),
        _formula(matrix, v, 0, 1),
        caption=(msg("Where does the matrix A send v?"),),
    )


def _twice(matrix: Matrix, v: Vector) -> Puzzle:
    once = applied(matrix, v)
    again = ", ".join(f"({a}) * {{0[0]}} + ({b}) * {{0[1]}}" for a, b in matrix)
    steps = (
        replace(_warp_step(maths("Av = (x, y)"), matrix, v), formula=_formula(matrix, v, 0)),
        replace(_warp_step(maths("A(Av) = (x, y)"), matrix, once), follows=f"({again})"),
    )
    arrows = (
        Arrow(maths("v"), v, Tint.GREEN),
        Arrow(maths("Av"), once, Tint.VIOLET, (0,)),
        Arrow(maths("A(Av)"), applied(matrix, once), Tint.RED, (1,)),
    )
    return replace(
        warping(matrix, v, 3),
        text=msg(
            "Find {wanted}, when {matrix} and {v}.", wanted=Maths("A(Av)"), **_givens(matrix, v)
        ),
        steps=steps,
        solution=tuple(
            msg("{landmark}: {working}", landmark=Maths(name), working=_working(matrix, start))
            for name, start in (("Av", v), ("A(Av)", once))
        ),
        picture=Plot(arrows, (warped_square(matrix),)),
        formula=row(by_rows(matrix), blank_column(0), " = ", blank_column(1)),
        caption=(msg("The matrix A acts twice. Where does v end up?"),),
    )


def _warp_step(prompt: Message, matrix: Matrix, v: Vector) -> Step:
    image = applied(matrix, v)
    return vector_step(
        prompt,
        image,
        (applied(transposed(matrix), v), _NOT_COLUMNS),
        ((matrix[0][0] * v[0], matrix[1][1] * v[1]), _WHOLE_ROW),
        (image[::-1], SWAPPED),
        (applied(matrix, v[::-1]), _ALONG),
        ((-image[0], -image[1]), SIGNS),
    )


def _formula(matrix: Matrix, v: Vector, *steps: int) -> Formula:
    return row(by_rows(matrix), plain_column(v), " = ", blank_column(*steps))


def _working(matrix: Matrix, v: Vector) -> Maths:
    return Maths(f"({', '.join(products(line, v) for line in matrix)}) → {applied(matrix, v)}")


def _givens(matrix: Matrix, v: Vector) -> dict[str, Maths]:
    return {"matrix": Maths(f"A = {written(matrix)}"), "v": Maths(f"v = {v}")}
