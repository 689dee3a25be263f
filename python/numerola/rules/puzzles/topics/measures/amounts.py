"""Litres, grams, and changing from one metric unit to another."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note
from numerola.rules.puzzles.pictures import PartBar
from numerola.rules.puzzles.topics.measures.riddle import (
    LAST_STEP_MISSED,
    MARKS_COUNTED,
    Measure,
    Riddle,
    so,
    told,
    work_out,
)
from numerola.rules.puzzles.topics.measures.units import (
    CM_MM,
    KG_G,
    KM_M,
    L_ML,
    M_CM,
    amount,
    decimal,
)
from numerola.rules.text import Maths, msg

_POURINGS = (
    msg("The cauldron has {start} of slime soup. The cook fills {jugs} jugs with {size} each."),
    msg("A barrel has {start} of tomato juice. The vampire fills {jugs} bottles with {size} each."),
    msg("The witch has {start} of hiccup potion. She gives {jugs} trolls {size} each."),
)
_RECIPES = (
    msg("A sneezing spell needs {goal} of attic dust. The scales show {have}."),
    msg("The ghost's birthday cake needs {goal} of moon sugar. The bowl has {have}."),
    msg("The werewolf's bath needs {goal} of flea powder. He has poured in {have}."),
)
_PAIRS = (
    (
        CM_MM,
        msg("Two candle stubs are {first} and {second} tall."),
        msg("How many centimetres is that altogether?"),
    ),
    (
        M_CM,
        msg("The ghost rattles two chains, which are {first} and {second} long."),
        msg("How many metres is that altogether?"),
    ),
    (
        KM_M,
        msg("A lost broom flies {first} to the tower and {second} on to the swamp."),
        msg("How many kilometres is that altogether?"),
    ),
    (
        KG_G,
        msg("Two grinning pumpkins weigh {first} and {second}."),
        msg("How many kilograms is that altogether?"),
    ),
    (
        L_ML,
        msg("The witch's tea has {first} of swamp water and {second} of fog."),
        msg("How many litres is that altogether?"),
    ),
)
_JUG_MILLILITRES = {1: (2000, 3000), 2: (500, 1500, 2500), 3: (200, 250, 400, 500, 750, 1500)}


def _litres_left(level: int, rng: Random, answer: int) -> Riddle:
    size = Fraction(rng.choice(_JUG_MILLILITRES[level]), 1000)
    jugs = rng.choice([n for n in range(2, 13) if n * size % 1 == 0 and n * size <= 15])
    used = int(jugs * size)
    start = used + answer
    each = amount(size * 1000, "ml") if level == 3 else amount(size, "l")
    product, left = f"{jugs} * {decimal(size)}", f"{start} - {used}"
    nudge = msg("First find how much is poured out in all.")
    multiply = msg("Work out {product}, and take that from the start.", product=Maths(product))
    changes = [L_ML.to_large(size * 1000)] if level == 3 else []
    poured = msg("Litres poured out: {working}.", working=Maths(f"{product} = {used}"))
    return Riddle(
        told(rng, _POURINGS, start=amount(start, "l"), jugs=jugs, size=each),
        msg("How many litres are left?"),
        "l",
        (nudge, L_ML.reminder, multiply) if level == 3 else (nudge, multiply, work_out(left)),
        [*changes, poured, so(left, answer)],
        [
            (used, msg("That is how much was poured out. How much is left?")),
            (
                start - jugs,
                msg("That takes away one litre each time. Check the size of a helping."),
            ),
            (start - size, msg("That takes away only one helping.")),
            (start, msg("That is how much there was at the start.")),
        ],
        PartBar((int(size),) * jugs + (answer,), (jugs,)) if level == 1 and answer else None,
    )


def _hundreds_of_grams(level: int, rng: Random, answer: int) -> Riddle:
    have = 100 * rng.randint(*((1, 9) if level == 1 else (3, 24))) + (50 if level == 3 else 0)
    goal, missing = have + 100 * answer, 100 * answer
    kilograms, gap = Fraction(goal, 1000), f"{goal} - {have}"
    wanted = amount(goal, "g") if level == 1 else amount(kilograms, "kg")
    nudge = msg("First find how many grams are missing.")
    count = msg("Work out {gap}, and count the hundreds in it.", gap=Maths(gap))
    way = msg("Count up in jumps of 100\u00a0g.") if level == 1 else KG_G.reminder
    changes = [] if level == 1 else [KG_G.to_small(kilograms)]
    lacking = msg("Grams missing: {working}.", working=Maths(f"{gap} = {missing}"))
    return Riddle(
        told(rng, _RECIPES, goal=wanted, have=amount(have, "g")),
        msg("How many more scoops of 100\u00a0g are needed?"),
        None,
        (nudge, way, count),
        [*changes, lacking, so(f"{missing} / 100", answer)],
        [
            (Fraction(goal, 100), msg("That is the whole amount. Some is there already.")),
            (Fraction(have, 100), msg("That many scoops are there already. How many are missing?")),
            (answer + 1, MARKS_COUNTED),
            (answer - 1, LAST_STEP_MISSED),
            (missing, msg("That is the number of grams. How many scoops does it make?")),
        ],
        PartBar((have, missing), (1,)) if level == 1 else None,
    )


def _unit_conversion(level: int, rng: Random, answer: int) -> Riddle:
    exchange, story, question = rng.choice(_PAIRS)
    total = answer * exchange.rate
    tenths = rng.choice([n for n in range(3, answer * 10 - 2) if (n % 10 == 0) == (level == 1)])
    first = tenths * exchange.rate // 10
    second, first_large = total - first, Fraction(tenths, 10)
    shown = amount(first_large, exchange.large) if level == 3 else amount(first, exchange.small)
    added = f"{first} + {second}"
    hints = (
        msg("Add the two amounts in the same unit. Then change the unit of the sum."),
        exchange.reminder,
        msg("Work out {sum}, and divide by {rate}.", sum=Maths(added), rate=exchange.rate),
    )
    changes = [exchange.to_small(first_large)] if level == 3 else []
    together = msg("Together: {working}.", working=Maths(f"{added} = {total}"))
    wholes = first // exchange.rate, second // exchange.rate
    only_one = msg("That counts only one of the two amounts.")
    return Riddle(
        told(rng, [story], first=shown, second=amount(second, exchange.small)),
        question,
        exchange.large,
        hints,
        [*changes, together, exchange.to_large(total)],
        [
            (sum(wholes), msg("The leftover parts count too. Together they make one more.")),
            *((whole, only_one) for whole in wholes if whole),
            (
                Fraction(abs(first - second), exchange.rate),
                msg("It looks as if you subtracted. Here you add."),
            ),
            (total, msg("That is the sum in the smaller unit. Now change the unit.")),
        ],
    )


MEASURES = (
    Measure(
        "litres_left",
        range(10),
        _litres_left,
        Note(
            msg("Litres left"),
            row(
                term(msg("1\u00a0L"), Tint.BLUE, msg("A large carton of milk holds a litre.")),
                " = ",
                term(msg("1000\u00a0mL"), Tint.GREEN, msg("Milli means a thousandth.")),
            ),
            msg("Multiply to find how much is poured out. Change it to litres, and subtract."),
        ),
    ),
    Measure(
        "hundreds_of_grams",
        range(1, 10),
        _hundreds_of_grams,
        Note(
            msg("Hundreds of grams"),
            row(
                term("1 kg", Tint.BLUE, msg("Kilo means a thousand.")),
                " = 10 * ",
                term("100 g", Tint.GREEN, msg("A small apple weighs about this much.")),
            ),
            msg("A kilogram is ten hundreds of grams, so each 0.1\u00a0kg is 100\u00a0g."),
        ),
    ),
    Measure(
        "unit_conversion",
        range(2, 10),
        _unit_conversion,
        Note(
            msg("Changing units"),
            None,
            msg(
                "Kilo means a thousand, centi a hundredth and milli a thousandth. "
                "Divide to change to a larger unit, and multiply to change to a smaller one."
            ),
        ),
    ),
)
