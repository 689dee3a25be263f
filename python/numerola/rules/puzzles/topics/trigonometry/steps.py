"""The steps and phrases that trigonometry's puzzles share."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import TypeAlias

from numerola.rules.answers import Kind, Verdict, judge
from numerola.rules.formulas import Formula, Over, Tint, row, term
from numerola.rules.puzzles.beam import ratio_term
from numerola.rules.puzzles.model import Slip, Step, choice_step
from numerola.rules.puzzles.trig_pictures import RightTriangle
from numerola.rules.text import Maths, Message, msg
from numerola.rules.trigonometry import Ratio, decimal, exact, is_special, rounded

Amount: TypeAlias = str | int | Fraction

OPPOSITE, ADJACENT, HYPOTENUSE = range(3)
SIDES = {
    Ratio.SIN: (OPPOSITE, HYPOTENUSE),
    Ratio.COS: (ADJACENT, HYPOTENUSE),
    Ratio.TAN: (OPPOSITE, ADJACENT),
}
"""The side above and the side below the line of each ratio."""
SIDE_NAMES = (msg("opposite side"), msg("adjacent side"), msg("hypotenuse"))
_SIDE_TERMS = (
    term(SIDE_NAMES[OPPOSITE], Tint.VIOLET, msg("The side that does not touch the angle.")),
    term(SIDE_NAMES[ADJACENT], Tint.GREEN, msg("The shorter of the two sides at the angle.")),
    term(SIDE_NAMES[HYPOTENUSE], Tint.BLUE, msg("The longest side, facing the right angle.")),
)
TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29))

UPSIDE_DOWN = msg("That fraction is upside down.")
WRONG_SIGN = msg("Check the sign: left of the centre and below it are negative.")
MIXED_UP = msg("That belongs to another ratio. Sine is the height, and cosine the way across.")
NAME_THE_SIDES = msg("Stand at the marked angle, and name the sides from there.")
MEANINGS = {
    Ratio.SIN: msg("Sine is the height of the beam's tip."),
    Ratio.COS: msg("Cosine is how far right of the centre the beam's tip is."),
    Ratio.TAN: msg("Tangent is the tip's height divided by its way across."),
}


def maths(source: Amount) -> Message:
    return msg("{value}", value=Maths(str(source)))


def work_out(working: str) -> Message:
    return msg("Work out {working}.", working=Maths(working))


def bracketed(value: Amount) -> str:
    """Make a value safe to stand after a sign or under a power."""
    return str(value) if str(value).replace(".", "").isdigit() else f"({value})"


def value_step(
    prompt: Message,
    answer: Amount,
    *slips: tuple[Amount, Message],
    follows: str | None = None,
    kind: Kind = Kind.NUMBER,
    unit: str | None = None,
) -> Step:
    """Make a typed step, leaving out slips that these numbers cannot tell apart."""
    named: list[Slip] = []
    for value, message in slips:
        taken = (str(answer), *(slip.value for slip in named))
        if all(judge(str(value), other, kind, "en").verdict is Verdict.WRONG for other in taken):
            named.append(Slip(str(value), message))
    return Step(prompt, kind, str(answer), unit, tuple(named), follows)


def angle_step(
    prompt: Message, answer: Amount, *slips: tuple[Amount, Message], follows: str | None = None
) -> Step:
    return value_step(prompt, answer, *slips, follows=follows, kind=Kind.ANGLE_DEG, unit="°")


def aimed_step(
    prompt: Message, answer: int, *slips: tuple[int, Message], follows: str | None = None
) -> Step:
    turns = ((degrees % 360, message) for degrees, message in slips)
    return replace(angle_step(prompt, answer, *turns, follows=follows), aimed=True)


def shown_value(ratio: Ratio, degrees: int) -> str:
    """State what the Lens shows."""
    return exact(ratio, degrees) if is_special(degrees) else decimal(rounded(ratio, degrees))


def reading_step(ratio: Ratio, degrees: int) -> Step:
    other_row = msg("That is another ratio's value. Read the one that is asked for.")
    step = value_step(
        msg("Read {ratio} from the Lens", ratio=Maths(f"{ratio} {degrees}°")),
        shown_value(ratio, degrees),
        *((shown_value(other, degrees), other_row) for other in Ratio),
    )
    return replace(step, read_off=not is_special(degrees))


def ratio_choice(ratio: Ratio) -> Step:
    """Ask which ratio has the two sides in it."""
    return choice_step(
        msg("Which ratio links the two sides?"),
        tuple(maths(each.value) for each in Ratio),
        list(Ratio).index(ratio) + 1,
        *((n, definition(each)) for n, each in enumerate(Ratio, 1)),
    )


def definition(ratio: Ratio) -> Message:
    top, bottom = (SIDE_NAMES[side] for side in SIDES[ratio])
    name = Maths(f"{ratio} θ")
    return msg("{ratio} is the {top} over the {bottom}.", ratio=name, top=top, bottom=bottom)


def ratio_formula(*ratios: Ratio) -> Formula:
    parts: list[Formula | str] = []
    for ratio in ratios:
        top, bottom = (_SIDE_TERMS[side] for side in SIDES[ratio])
        parts += ["    ", ratio_term(ratio), " = ", Over(top, bottom)]
    return row(*parts[1:])


def labelled(ratio: Ratio, degrees: int, angle: str, top: str, bottom: str) -> RightTriangle:
    """Draw a triangle in which only the two sides of a ratio have labels."""
    labels = dict(zip(SIDES[ratio], (top, bottom), strict=True))
    opposite, adjacent, hypotenuse = (labels.get(side, "") for side in range(3))
    return RightTriangle(degrees, angle, opposite, adjacent, hypotenuse)


def quarter_of(degrees: int) -> Maths:
    low = degrees % 360 // 90 * 90
    return Maths(f"{low}° < θ < {low + 90}°")


def unfolding(degrees: int, acute: Amount) -> str:
    """Write how an angle comes from its angle with the level axis."""
    return ("{}", "180 - {}", "180 + {}", "360 - {}")[degrees % 360 // 90].format(acute)
