"""The dot product: in steps, at a glance, and as the test of a right angle."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Blank, Tint, grid, row
from numerola.rules.matrices import Vector, dot, draw_vector, scaled
from numerola.rules.puzzles.model import Note, Puzzle, Step, choice_step, integer_step
from numerola.rules.puzzles.plot import AT_THE_END, Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    NOT_ADDED,
    SIGNS,
    column,
    maths,
    products,
    signed,
    work_out,
)
from numerola.rules.text import Maths, msg

TOPIC, QUICK, PERPENDICULAR = "dot_product", "quick_dot_product", "perpendicular"

_PAIRS = msg("Multiply x by x and y by y. Then add the products.")
_ONE_NUMBER = msg("A dot product is one number. It tells how much two vectors point the same way.")
_ADD = msg("The products are added together.")
_BY_SIGN = msg("A dot product of zero means a right angle. Above zero, the angle is smaller.")
_ANGLES = (msg("More than 90°"), msg("Exactly 90°: perpendicular"), msg("Less than 90°"))
_EXAMPLE = row(column((2, 3)), " · ", column((4, -1)), " = 8 - 3 = 5")

NOTE = Note(msg("The dot product"), _EXAMPLE, _ONE_NUMBER)
QUICK_NOTE = Note(msg("Quick dot products"), _EXAMPLE, _PAIRS)
PERPENDICULAR_NOTE = Note(
    msg("Perpendicular vectors"), row(column((2, 3)), " · ", column((-3, 2)), " = 0"), _BY_SIGN
)


def make(level: int, rng: Random) -> Puzzle:
    low, size = {1: (1, 2), 2: (-5, 2), 3: (-5, 3)}[level]
    return dotting(draw_vector(rng, low, 5, size), draw_vector(rng, low, 5, size), level)


def make_quick(level: int, rng: Random) -> Puzzle:
    low, high = {1: (1, 3), 2: (1, 5), 3: (-4, 5)}[level]
    u, v = draw_vector(rng, low, high), draw_vector(rng, 1, high + 1)
    return replace(_at_once(u, v, level), topic=QUICK, picture=None, caption=())


def make_perpendicular(level: int, rng: Random) -> Puzzle:
    most = 3 if level == 1 else 5
    u = draw_vector(rng, 1 if level == 1 else -most, most)
    square = scaled(rng.choice((-1, 1) if level == 1 else (-2, -1, 1, 2)), (-u[1], u[0]))
    if level == 3:
        return _squaring(u, square)
    v = square if rng.random() < 0.5 else draw_vector(rng, -most, most)
    puzzle, value = _at_once(u, v, level), dot(u, v)
    question = msg("What is the angle between u and v?")
    answer = 2 + (value > 0) - (value < 0)
    slips = ((option, _BY_SIGN) for option in (1, 2, 3))
    return replace(
        puzzle,
        topic=PERPENDICULAR,
        text=msg("Are {u} and {v} perpendicular?", u=Maths(str(u)), v=Maths(str(v))),
        steps=(*puzzle.steps, choice_step(question, _ANGLES, answer, *slips, follows="{0}")),
        hints=(_PAIRS, _BY_SIGN, puzzle.hints[2]),
        solution=(*puzzle.solution, _ANGLES[answer - 1]),
        picture=_plot(u, v, since=AT_THE_END),
        caption=(msg("Are u and v perpendicular? The dot product tells."),),
    )


def dotting(u: Vector, v: Vector, level: int) -> Puzzle:
    """Ask for the product of each pair of components, and then for their sum."""
    pairs = [
        integer_step(
            msg("The product of the {axis} components", axis=Maths(axis)),
            a * b,
            (-a * b, SIGNS),
            (a + b, NOT_ADDED),
        )
        for axis, a, b in zip("xyz", u, v, strict=False)
    ]
    places = range(len(pairs))
    total = replace(_total(u, v), follows=" + ".join(f"{{{place}}}" for place in places))
    formula = row(column(u), " · ", column(v), " = ", Blank(len(pairs)))
    return replace(_at_once(u, v, level), steps=(*pairs, total), formula=formula)


def _total(u: Vector, v: Vector) -> Step:
    value = dot(u, v)
    return integer_step(
        maths("u · v"),
        value,
        (value - 2 * u[-1] * v[-1], _ADD),
        (dot(u, v[::-1]), _PAIRS),
        (sum(u) + sum(v), NOT_ADDED),
        (u[0] * v[0], msg("That is only the first product.")),
    )


def _at_once(u: Vector, v: Vector, level: int) -> Puzzle:
    flat = len(u) == 2
    method = _PAIRS if flat else msg("Multiply x by x, y by y and z by z. Then add the products.")
    return Puzzle(
        TOPIC,
        level,
        work_out(f"{u} · {v}"),
        (_total(u, v),),
        (_ONE_NUMBER, method, work_out(products(u, v))),
        (method, maths(f"u · v = {products(u, v)} = {dot(u, v)}")),
        _plot(u, v) if flat else None,
        row(column(u), " · ", column(v), " = ", Blank(0)),
        caption=(msg("Find the dot product of u and v."),),
    )


def _squaring(u: Vector, v: Vector) -> Puzzle:
    first, zero = u[0] * v[0], msg("The two products must add up to zero.")
    steps = (
        dotting(u, v, 3).steps[0],
        integer_step(maths("y"), v[1], (-v[1], zero), (0, _PAIRS), follows=f"-{{0}} / ({u[1]})"),
    )
    quotient = f"{signed(-first)} / {signed(u[1])}"
    return Puzzle(
        PERPENDICULAR,
        3,
        msg("Which y makes {u} and {v} perpendicular?", u=Maths(str(u)), v=Maths(f"({v[0]}, y)")),
        steps,
        (_BY_SIGN, zero, work_out(quotient)),
        (maths(f"{first} + {signed(u[1])} * y = 0"), maths(f"y = {quotient} = {v[1]}")),
        _plot(u, v, since=AT_THE_END),
        row(column(u), " · ", grid([v[0]], [Blank(1)]), " = 0"),
        caption=(msg("Find the y that makes v perpendicular to u."),),
    )


def _plot(u: Vector, v: Vector, since: int = 0) -> Plot:
    return Plot((Arrow(maths("u"), u, Tint.BLUE), Arrow(maths("v"), v, Tint.GREEN, since=since)))
