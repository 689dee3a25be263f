"""Adding vectors: a component at a time, then whole and with differences, then ku + v."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Tint, row
from numerola.rules.matrices import Vector, added, draw_vector, scaled
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.plot import AT_THE_END, Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra import scaling
from numerola.rules.puzzles.topics.linear_algebra.writing import (
    SIGNS,
    SWAPPED,
    blank_column,
    column,
    maths,
    signed,
    vector_step,
    work_out,
    work_out_both,
)
from numerola.rules.text import Maths, msg

TOPIC = "vector_sums"

NOTE = Note(
    msg("Adding vectors"),
    row(column((3, 1)), " + ", column((-1, 2)), " = ", column((2, 3))),
    msg("A vector is a move. A sum is one move after the other: add x to x, and y to y."),
)

_ONE_AFTER_ANOTHER = msg("Make the first move, and start the second where the first one ends.")
_APART = msg("Keep the components apart: x goes with x, and y with y.")
_WRONG_WAY = msg("That goes the wrong way along the second vector.")


def make(level: int, rng: Random) -> Puzzle:
    if level == 1:
        return _by_components(draw_vector(rng, 1, 5), draw_vector(rng, 1, 4))
    u, v = draw_vector(rng, -4, 4), draw_vector(rng, -5, 5)
    if level == 2:
        return summing(u, v, level, rng.choice((1, 1, -1)))
    return _combining(rng.choice((-2, 2, 3)), u, v)


def summing(u: Vector, v: Vector, level: int, sign: int = 1) -> Puzzle:
    """Ask for u + v, or with a negative `sign` for u − v, as one vector."""
    total, operator = added(u, v, sign), " + " if sign > 0 else " - "
    name = f"u{operator}v"
    x, y = (f"{signed(a)}{operator}{signed(b)}" for a, b in zip(u, v, strict=True))
    step = vector_step(
        maths(f"{name} = (x, y)"),
        total,
        (added(u, v, -sign), _WRONG_WAY),
        (added(u, v[::-1], sign), _APART),
        (total[::-1], SWAPPED),
        (scaled(-1, total), SIGNS),
    )
    arrows = (
        Arrow(maths("u"), u, Tint.BLUE),
        Arrow(maths("v"), v, Tint.GREEN),
        Arrow(None, total, Tint.GREEN, since=AT_THE_END, tail=u),
        Arrow(maths(name), total, Tint.VIOLET, (0,)),
    )
    nudge = _ONE_AFTER_ANOTHER if sign > 0 else msg("To subtract a vector, go along it backwards.")
    return Puzzle(
        TOPIC,
        level,
        work_out(f"{u}{operator}{v}"),
        (step,),
        (nudge, _APART, work_out_both(x, y)),
        (maths(f"x: {x} = {total[0]}"), maths(f"y: {y} = {total[1]}"), maths(f"{name} = {total}")),
        Plot(arrows),
        row(column(u), operator, column(v), " = ", blank_column(0)),
        caption=(msg("Where does {move} lead?", move=Maths(name)),),
    )


def _by_components(u: Vector, v: Vector) -> Puzzle:
    whole = summing(u, v, 1)
    steps = tuple(
        integer_step(prompt, a + b, (a - b, _WRONG_WAY), (a + other, _APART))
        for prompt, a, b, other in zip(scaling.COMPONENTS, u, v, v[::-1], strict=True)
    )
    assert isinstance(whole.picture, Plot)
    *given, total = whole.picture.arrows
    return replace(
        whole,
        steps=steps,
        picture=Plot((*given, replace(total, asked_in=(0, 1)))),
        formula=row(column(u), " + ", column(v), " = ", blank_column(0, 1)),
    )


def _combining(factor: int, u: Vector, v: Vector) -> Puzzle:
    stretched, first = scaled(factor, u), f"{factor}u"
    total, name = added(stretched, v), f"{first} + v"
    x, y = (f"{signed(factor)} * {signed(a)} + {signed(b)}" for a, b in zip(u, v, strict=True))
    adding = replace(
        summing(stretched, v, 3).steps[0],
        prompt=maths(f"{name} = (x, y)"),
        follows=f"({{0[0]}} + ({v[0]}), {{0[1]}} + ({v[1]}))",
    )
    arrows = (
        Arrow(maths(first), stretched, Tint.RED, (0,)),
        Arrow(maths("u"), u, Tint.BLUE),
        Arrow(maths("v"), v, Tint.GREEN),
        Arrow(None, total, Tint.GREEN, since=AT_THE_END, tail=stretched),
        Arrow(maths(name), total, Tint.VIOLET, (1,)),
    )
    return Puzzle(
        TOPIC,
        3,
        work_out(f"{factor}{u} + {v}"),
        (scaling.scaling_step(factor, u, first), adding),
        (msg("Scale first, and add afterwards."), _APART, work_out_both(x, y)),
        (maths(f"x: {x} = {total[0]}"), maths(f"y: {y} = {total[1]}"), maths(f"{name} = {total}")),
        Plot(arrows),
        row(factor, column(u), " + ", column(v), " = ", blank_column(1)),
        caption=(msg("Where does {move} lead?", move=Maths(name)),),
    )
