"""One ratio from another, by sin² θ + cos² θ = 1."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Power, row
from numerola.rules.puzzles.beam import Beam, ratio_term
from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import bracketed, maths, value_step
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, direction

TOPIC = "trig_identity"

_SQUARES = [Power(row("(", ratio_term(r), ")"), Maths("2")) for r in (Ratio.SIN, Ratio.COS)]
_FORMULA = row(_SQUARES[0], " + ", _SQUARES[1], " = 1")
NOTE = Note(
    msg("Pythagoras in the circle"),
    _FORMULA,
    msg(
        "Sine and cosine are the legs of a right triangle whose hypotenuse is 1. "
        "One gives the size of the other, and the quadrant gives its sign."
    ),
)


def make(level: int, rng: Random) -> Puzzle:
    legs = list(rng.choice(steps.TRIPLES[: 5 if level == 2 else 4]))
    longest = legs.pop()
    rng.shuffle(legs)
    sine, cosine = (Fraction(leg * (level == 1 or rng.choice((1, -1))), longest) for leg in legs)
    return from_one(rng.choice((Ratio.SIN, Ratio.COS)), sine, cosine, level, level == 3)


def from_one(known: Ratio, sine: Fraction, cosine: Fraction, level: int, to_tan: bool) -> Puzzle:
    given, other = (sine, cosine) if known is Ratio.SIN else (cosine, sine)
    degrees, rest = round(direction(float(cosine), float(sine))), f"1 - ({given})^2"
    asked = [
        value_step(
            maths(f"({known.rival} θ)^2"),
            other**2,
            (1 - given, msg("Square the value before you take it from 1.")),
            (1 + given**2, msg("The two squares add up to 1, so subtract.")),
            (given**2, msg("That is the square you were given. Take it from 1.")),
        ),
        value_step(
            maths(f"{known.rival} θ"),
            other,
            (-other, steps.WRONG_SIGN),
            (other**2, msg("That is its square. Take the square root.")),
            follows="-sqrt({0})" if other < 0 else "sqrt({0})",
        ),
    ]
    quarter = steps.quarter_of(degrees)
    solution = [
        maths(f"({known.rival} θ)^2 = {rest} = {other**2}"),
        msg("As {quarter}, {value}.", quarter=quarter, value=Maths(f"{known.rival} θ = {other}")),
    ]
    last_hint = msg("Take the root of {rest}. The quadrant gives the sign.", rest=Maths(rest))
    if to_tan:
        asked.append(_tangent_step(known, sine, cosine))
        solution.append(maths(f"tan θ = {sine} / {bracketed(cosine)} = {sine / cosine}"))
        last_hint = msg("{remark} {closing}", remark=last_hint, closing=steps.MEANINGS[Ratio.TAN])
    text = msg(
        "{given} and {quarter}. Find {wanted}.",
        given=Maths(f"{known} θ = {given}"),
        quarter=quarter,
        wanted=Maths(f"{Ratio.TAN if to_tan else known.rival} θ"),
    )
    hints = (
        msg("The triangle in the Lens has a hypotenuse of 1. Use Pythagoras."),
        msg("Square the value that you know, and take the square from 1."),
        last_hint,
    )
    picture = Lens(Beam(degrees), readings=False)
    return Puzzle(TOPIC, level, text, tuple(asked), hints, tuple(solution), picture, _FORMULA)


def _tangent_step(known: Ratio, sine: Fraction, cosine: Fraction) -> Step:
    return value_step(
        maths("tan θ"),
        sine / cosine,
        (cosine / sine, steps.UPSIDE_DOWN),
        (-sine / cosine, steps.WRONG_SIGN),
        follows=f"({sine}) / {{1}}" if known is Ratio.SIN else f"{{1}} / ({cosine})",
    )
