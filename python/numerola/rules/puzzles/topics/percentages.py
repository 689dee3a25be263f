"""A discount in per cent, found by cutting the price into equal parts."""

from __future__ import annotations

from math import gcd
from random import Random

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.pictures import PartBar
from numerola.rules.text import Maths, Message, msg

TOPIC = "percentages"

_FORMULA = row(
    term(msg("discount"), Tint.VIOLET, msg("The coins that you save.")),
    " = ",
    Over(term(msg("per cent"), Tint.BLUE, msg("How many of every hundred.")), Maths("100")),
    " * ",
    term(msg("price"), Tint.GREEN, msg("The full price, before the discount.")),
)
NOTE = Note(
    msg("Percentages"),
    _FORMULA,
    msg(
        "Per cent means out of a hundred: {half} is a half, {quarter} a quarter, {tenth} a tenth.",
        half=Maths("50%"),
        quarter=Maths("25%"),
        tenth=Maths("10%"),
    ),
)

_PERCENTS = {1: (10, 50), 2: (10, 20, 25, 50), 3: (30, 40, 60, 70, 75, 80)}
_COINS_IN_A_PART = {1: (2, 10), 2: (3, 20), 3: (4, 15)}


def make(level: int, rng: Random) -> Puzzle:
    return discount_of(rng.choice(_PERCENTS[level]), rng, level)


def discount_of(percent: int, rng: Random, level: int = 2) -> Puzzle:
    """Draw a price from which `percent` comes off in whole coins."""
    unit = gcd(percent, 100)
    parts, taken = 100 // unit, percent // unit
    part = rng.randint(*_COINS_IN_A_PART[level])
    price, saving = parts * part, taken * part
    steps = [_share_step(unit, price)]
    solution = [_share(unit, f"{price} / {parts} = {part}")]
    if taken > 1:
        steps.append(_share_step(percent, price, follows=f"{taken} * {{0}}"))
        solution.append(_share(percent, f"{taken} * {part} = {saving}"))
    steps.append(
        integer_step(
            msg("What is the new price?"),
            price - saving,
            (saving, msg("That is what you save. Take it from the price.")),
            (price + saving, msg("It looks as if you added. A discount lowers the price.")),
            (price, msg("That is the old price. Take the discount from it.")),
            (price - percent, msg("You took away coins, not per cent. Find the share first.")),
            follows=f"{price} - {{{len(steps) - 1}}}",
        )
    )
    new_price = f"{price} - {saving}"
    solution.append(
        msg("The new price is {working}.", working=Maths(f"{new_price} = {price - saving}"))
    )
    hints = (
        msg(
            "The whole price is {whole}. Cut it into {parts} equal parts, and each is {unit}.",
            whole=Maths("100%"),
            parts=parts,
            unit=Maths(f"{unit}%"),
        ),
        _share(percent, f"{price} / {parts}" + (f" * {taken}" if taken > 1 else "")),
        msg("The new price is {working}.", working=Maths(new_price)),
    )
    text = msg(
        "A fine hat costs {price} coins, but you get {percent} off.",
        price=price,
        percent=Maths(f"{percent}%"),
    )
    picture = PartBar((part,) * parts, unknown=tuple(range(parts)))
    return Puzzle(TOPIC, level, text, tuple(steps), hints, tuple(solution), picture, _FORMULA)


def _share_step(percent: int, price: int, follows: str | None = None) -> Step:
    share = price * percent // 100
    return integer_step(
        msg("What is {percent} of {price}?", percent=Maths(f"{percent}%"), price=price),
        share,
        (percent, msg("That would be right for a price of 100. This price is different.")),
        (price - share, msg("That is the part that is left. We need the part that comes off.")),
        follows=follows,
    )


def _share(percent: int, working: str) -> Message:
    return msg(
        "{percent} of the price is {working}.", percent=Maths(f"{percent}%"), working=Maths(working)
    )
