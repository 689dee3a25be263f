"""The steps, formulas and arrows that linear algebra's topics share."""

from __future__ import annotations

from numerola.rules.answers import Kind
from numerola.rules.formulas import Blank, Formula, Grid, Tint, grid, term
from numerola.rules.matrices import Matrix, Vector, determinant, transposed
from numerola.rules.puzzles.model import Slip, Step
from numerola.rules.puzzles.plot import AT_THE_END, Arrow, Patch
from numerola.rules.text import Maths, Message, msg

SIGNS = msg("Check the signs.")
SWAPPED = msg("The components have changed places: x comes first.")
NOT_ADDED = msg("It looks as if you added the two numbers. Multiply them instead.")
ACROSS = msg("The x component: how far along the x axis.")
UP = msg("The y component: how far along the y axis.")


def maths(source: object) -> Message:
    return msg("{value}", value=Maths(str(source)))


def work_out(source: str) -> Message:
    return msg("Work out {calculation}.", calculation=Maths(source))


def work_out_both(first: str, second: str) -> Message:
    return msg("Work out {first} and {second}.", first=Maths(first), second=Maths(second))


def signed(number: int) -> str:
    """Bracket a negative number, as it must be after a sign."""
    return f"({number})" if number < 0 else str(number)


def products(u: Vector, v: Vector) -> str:
    return " + ".join(f"{signed(a)} * {signed(b)}" for a, b in zip(u, v, strict=True))


def column(v: Vector) -> Grid:
    """Typeset a vector, with a colour for each component."""
    meanings = (ACROSS, UP, msg("The z component: how far along the z axis."))
    tints = (Tint.BLUE, Tint.GREEN, Tint.VIOLET)
    return grid(*([term(*parts)] for parts in zip(v, tints, meanings, strict=False)))


def plain_column(v: Vector) -> Grid:
    return grid(*([part] for part in v))


def blank_column(*steps: int) -> Grid:
    """Typeset a vector that one step asks for whole, or that two ask for by components."""
    blanks = map(Blank, steps) if len(steps) > 1 else (Blank(steps[0], part) for part in (0, 1))
    return grid(*([blank] for blank in blanks))


def by_rows(matrix: Matrix) -> Formula:
    top = msg("The top row makes the new x.")
    bottom = msg("The bottom row makes the new y.")
    return grid(
        [term(entry, Tint.BLUE, top) for entry in matrix[0]],
        [term(entry, Tint.GREEN, bottom) for entry in matrix[1]],
    )


def by_diagonals(matrix: Matrix) -> Formula:
    (a, b), (c, d) = matrix
    main = msg("The main diagonal runs down from the top left.")
    other = msg("The other diagonal runs down from the top right.")
    return grid(
        [term(a, Tint.BLUE, main), term(b, Tint.RED, other)],
        [term(c, Tint.RED, other), term(d, Tint.BLUE, main)],
    )


def vector_step(
    prompt: Message,
    answer: Vector,
    *slips: tuple[Vector, Message],
    follows: str | None = None,
    kind: Kind = Kind.VECTOR,
) -> Step:
    """Make a step whose answer is a vector, leaving out slips that these numbers cannot reveal."""

    def same(u: Vector, v: Vector) -> bool:
        return determinant((u, v)) == 0 if kind is Kind.DIRECTION else u == v

    known, named = [answer], []
    for value, message in slips:
        if not any(same(value, other) for other in known):
            known.append(value)
            named.append(Slip(str(value), message))
    return Step(prompt, kind, str(answer), slips=tuple(named), follows=follows)


def warped_square(
    matrix: Matrix, name: str = "", since: int = 0, until: int = AT_THE_END, tint: Tint = Tint.BLUE
) -> Patch:
    """Plot what a matrix makes of the unit square: its columns are the sides."""
    first, second = (Arrow(None, tip, tint, (), since, until) for tip in transposed(matrix))
    return Patch(first, second, maths(name) if name else None)
