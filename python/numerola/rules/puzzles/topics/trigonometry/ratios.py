"""Sine, cosine and tangent as ratios of a right triangle's sides."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import SIDE_NAMES, SIDES, maths, value_step
from numerola.rules.puzzles.trig_pictures import RightTriangle
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, direction

TOPIC = "trig_ratios"
NOTE = Note(
    msg("Sine, cosine and tangent"),
    steps.ratio_formula(Ratio.SIN),
    msg(
        "SOH CAH TOA: sine is opposite over hypotenuse, cosine is adjacent over hypotenuse, "
        "and tangent is opposite over adjacent."
    ),
)

_MISTAKEN_FOR = (
    msg("That side lies across from θ: it is the opposite side."),
    msg("That side runs from θ to the right angle: it is the adjacent side."),
    msg("That is the longest side, the hypotenuse."),
)


def make(level: int, rng: Random) -> Puzzle:
    *legs, longest = rng.choice(steps.TRIPLES[: 2 if level == 1 else 3])
    rng.shuffle(legs)
    scale = rng.randint(1, (2, 5, 2)[level - 1])
    sides = [scale * side for side in (*legs, longest)]
    ratio = rng.choice(list(Ratio))
    hidden = rng.choice(SIDES[ratio]) if level == 3 else None
    labels = ["?" if side == hidden else str(length) for side, length in enumerate(sides)]
    top, bottom = (sides[side] for side in SIDES[ratio])
    answer, name = Fraction(top, bottom), Maths(f"{ratio} θ")
    last = value_step(
        maths(name.source), answer, (1 / answer, steps.UPSIDE_DOWN), follows="{0}/{1}"
    )
    working = f"{ratio} θ = {top}/{bottom}" + f" = {answer}" * (scale > 1)
    solution = [steps.definition(ratio), maths(working)]
    final_hint = msg("Write the two lengths as a fraction, in that order.")
    if hidden is not None:
        root = _by_pythagoras(sides, hidden)
        solution.insert(0, maths(f"{root} = {sides[hidden]}"))
        final_hint = msg("By Pythagoras, the missing side is {root}.", root=Maths(root))
    opposite, adjacent, hypotenuse = labels
    degrees, from_top = round(direction(sides[1], sides[0])), level > 1 and rng.random() < 0.5
    return Puzzle(
        TOPIC,
        level,
        msg(
            "Seen from θ, the opposite side is {opposite}, the adjacent side {adjacent} "
            "and the hypotenuse {hypotenuse}. Find {ratio}.",
            opposite=opposite,
            adjacent=adjacent,
            hypotenuse=hypotenuse,
            ratio=name,
        ),
        (*(_side_step(sides, side, side == hidden) for side in SIDES[ratio]), last),
        (steps.NAME_THE_SIDES, steps.definition(ratio), final_hint),
        tuple(solution),
        RightTriangle(degrees, "θ", opposite, adjacent, hypotenuse, from_top),
        steps.ratio_formula(ratio),
        (msg("Find {value}.", value=name),),
    )


def _side_step(sides: list[int], side: int, hidden: bool) -> Step:
    no_root = (sides[side] ** 2, msg("That is its square. Take the square root."))
    return value_step(
        msg("How long is the {side}?", side=SIDE_NAMES[side]),
        sides[side],
        *zip(sides, _MISTAKEN_FOR, strict=True),
        *[no_root] * hidden,
    )


def _by_pythagoras(sides: list[int], hidden: int) -> str:
    short, long = sorted(length for side, length in enumerate(sides) if side != hidden)
    return f"sqrt({long}^2 {'+' if hidden == steps.HYPOTENUSE else '-'} {short}^2)"
