"""Lengths and distances: what is missing, what is left, and the last digit of a total."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note
from numerola.rules.puzzles.pictures import PartBar
from numerola.rules.puzzles.topics.measures.riddle import (
    Measure,
    Riddle,
    gap_slips,
    so,
    told,
    work_out,
)
from numerola.rules.puzzles.topics.measures.units import CM_MM, KM_M, M_CM, amount, decimal
from numerola.rules.text import Maths, msg

_TOO_SHORT = (
    msg("The spider needs {goal} of thread for her hammock. So far she has spun {have}."),
    msg("The mummy is knitting a scarf that must be {goal} long. It is now {have} long."),
    msg("To swish properly, the vampire's cape must be {goal} long. It is only {have} long."),
)
_JOURNEYS = (
    msg("The witch's way home is {whole}. She flies {first}, sneezes, and flies {second} more."),
    msg(
        "A bat has {whole} to fly to the dentist. It flaps {first}, naps, and flaps {second} more."
    ),
    msg(
        "The skeletons' fun run is {whole} long. One jogs {first} and then rattles on for {second}."
    ),
)
_ROWS = (
    msg("The butler lays {pieces} candles end to end. Each is {length} long."),
    msg("The witch tapes {pieces} wands end to end, for extra reach. Each is {length} long."),
    msg("The bats push {pieces} tiny coffins end to end for a sleepover. Each is {length} long."),
)


def _length_to_go(level: int, rng: Random, answer: int) -> Riddle:
    goal = rng.randint(41, 99) if level == 1 else rng.randint(101, 165)
    have, metres = goal - answer, Fraction(goal, 100)
    story = told(
        rng,
        _TOO_SHORT,
        goal=amount(goal, "cm") if level == 1 else amount(metres, "m"),
        have=amount(have * 10, "mm") if level == 3 else amount(have, "cm"),
    )
    way = {
        1: msg("Count up from the shorter length. Stop at a full ten on the way, if there is one."),
        2: M_CM.reminder,
        3: msg(
            "Change both to centimetres. A metre is 100\u00a0cm, and 10\u00a0mm make 1\u00a0cm."
        ),
    }[level]
    changes = [M_CM.to_small(metres), CM_MM.to_large(have * 10)][: level - 1]
    gap = f"{goal} - {have}"
    return Riddle(
        story,
        msg("How many more centimetres are needed?"),
        "cm",
        (msg("Find the difference between the two lengths."), way, work_out(gap)),
        [*changes, so(gap, answer)],
        gap_slips(have, goal),
        PartBar((have, answer), (1,)) if level == 1 else None,
    )


def _kilometres_left(level: int, rng: Random, answer: int) -> Riddle:
    gone = rng.randint(5, 12) if level == 1 else rng.randint(3, 14)
    tenths = 0 if level == 1 else Fraction(rng.randint(1, 9), 10)
    first = rng.randint(2 if level == 1 else 1, gone - 2) + tenths
    second, whole = gone - first, gone + answer
    story = told(
        rng,
        _JOURNEYS,
        whole=amount(whole, "km"),
        first=amount(first, "km"),
        second=amount(second * 1000, "m") if level == 3 else amount(second, "km"),
    )
    legs, left = f"{decimal(first)} + {decimal(second)}", f"{whole} - {gone}"
    add = msg("Work out {sum}, and take that from the whole way.", sum=Maths(legs))
    nudge = msg("First find how far the two stretches go together.")
    changes = [KM_M.to_large(second * 1000)] if level == 3 else []
    one_leg = msg("That takes away only one of the two stretches.")
    tenths_lost = msg("The parts of a kilometre count too. Together they make a whole one.")
    return Riddle(
        story,
        msg("How many kilometres are left?"),
        "km",
        (nudge, KM_M.reminder, add) if level == 3 else (nudge, add, work_out(left)),
        [
            *changes,
            msg("Together: {working}.", working=Maths(f"{legs} = {gone}")),
            so(left, answer),
        ],
        [
            (whole - int(first) - int(second), tenths_lost),
            (gone, msg("That is the distance already travelled. How much is left?")),
            (whole - first, one_leg),
            (whole - second, one_leg),
            (whole, msg("That is the whole way. Some of it has been travelled.")),
        ],
        PartBar((int(first), int(second), answer), (2,)) if level == 1 and answer else None,
    )


_PIECES_AND_LENGTHS = {
    1: (range(2, 6), range(11, 26)),
    2: (range(3, 10), range(13, 40)),
    3: (range(12, 20), range(13, 40)),
}


def _units_digit(level: int, rng: Random, answer: int) -> Riddle:
    counts, lengths = _PIECES_AND_LENGTHS[level]
    pieces, length = rng.choice(
        [(n, cm) for n in counts for cm in lengths if n * cm % 10 == answer]
    )
    total, product = pieces * length, f"{pieces} * {length}"
    hints = (
        msg("Multiply to get the whole length. Its units digit is the one on the far right."),
        msg("Here is a short cut: only the last digit of each number affects the units digit."),
        msg(
            "Work out {product}, and keep just its last digit.",
            product=Maths(f"{pieces % 10} * {length % 10}"),
        ),
    )
    solution = (
        msg("Together: {working}.", working=Maths(f"{product} = {total}")),
        msg("The last digit of {total} is {digit}.", total=total, digit=answer),
    )
    return Riddle(
        told(rng, _ROWS, pieces=pieces, length=amount(length, "cm")),
        msg("What is the units digit of the total length in centimetres?"),
        None,
        hints,
        solution,
        [
            (total // 10 % 10, msg("That is the tens digit. The units digit is the last one.")),
            (
                (pieces + length) % 10,
                msg("It looks as if you added the two numbers. Multiply them instead."),
            ),
            (length % 10, msg("That is the units digit of just one piece.")),
            (total, msg("That is the whole length. Give only its last digit.")),
        ],
    )


MEASURES = (
    Measure(
        "length_to_go",
        range(1, 10),
        _length_to_go,
        Note(
            msg("Missing length"),
            row(
                term("1 m", Tint.BLUE, msg("A metre is about one long stride.")),
                " = ",
                term("100 cm", Tint.GREEN, msg("A centimetre is about as wide as a finger.")),
                " = ",
                term("1000 mm", Tint.VIOLET, msg("A millimetre is about as thick as a card.")),
            ),
            msg("Write both lengths in the same unit. Then count up from the shorter one."),
        ),
    ),
    Measure(
        "kilometres_left",
        range(10),
        _kilometres_left,
        Note(
            msg("Distance left"),
            row(
                term("1 km", Tint.BLUE, msg("Kilo means a thousand.")),
                " = ",
                term("1000 m", Tint.GREEN, msg("A metre is about one long stride.")),
            ),
            msg("Add up the stretches travelled, in one unit. Take their sum from the whole way."),
        ),
    ),
    Measure(
        "units_digit",
        range(10),
        _units_digit,
        Note(
            msg("The units digit"),
            None,
            msg(
                "The units digit is the last digit of a whole number. To find it in a product, "
                "multiply only the last digits: 7 × 23 ends in 1, just as 7 × 3 does."
            ),
        ),
    ),
)
