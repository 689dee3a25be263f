"""Readings on a scale: the difference of two temperatures, and rounding what a jug holds."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.puzzles.model import Note
from numerola.rules.puzzles.pictures import Gauge
from numerola.rules.puzzles.topics.measures.riddle import (
    LAST_STEP_MISSED,
    MARKS_COUNTED,
    Measure,
    Riddle,
    so,
    told,
    work_out,
)
from numerola.rules.puzzles.topics.measures.units import L_ML, amount, decimal
from numerola.rules.text import msg

_CHILLS = (
    msg("It is {warm} in the cellar. A ghost drifts in, and it drops to {cold}."),
    msg("The vampire's coffin is {cold} inside. With a hot-water bottle, it warms to {warm}."),
    msg("At dusk it is {warm} in the tower. By midnight it is {cold}, and the bats want socks."),
)
_MEASURINGS = (
    msg("The witch measures {volume} of toad shampoo."),
    msg("Overnight, {volume} of green goo drips from the ceiling."),
    msg("The ghost cries {volume} of tears over a sad film."),
)


def _temperature_difference(level: int, rng: Random, answer: int) -> Riddle:
    cold = {
        1: Fraction(rng.randint(1, 15)),
        2: Fraction(-rng.randint(1, answer + 6)),
        3: Fraction(1, 2) - rng.randint(1, answer),
    }[level]
    warm = cold + answer
    slips = [(Fraction(answer + 1), MARKS_COUNTED), (Fraction(answer - 1), LAST_STEP_MISSED)]
    if cold < 0 < warm:
        calculation = f"{decimal(-cold)} + {decimal(warm)}"
        way = msg("Zero lies between them. Add the degrees below zero to those above it.")
        one_side = msg("That counts the degrees on only one side of zero.")
        slips[:0] = [
            (abs(warm + cold), msg("Mind the minus sign: one temperature is below zero.")),
            (warm, one_side),
            (-cold, one_side),
        ]
    else:
        far, near = sorted((abs(cold), abs(warm)), reverse=True)
        calculation = f"{far} - {near}"
        way = msg("You do not cross zero. Leave out the minus signs, and find the difference.")
        if cold > 0:
            way = msg("Take the lower temperature from the higher one.")
        slips.append((far + near, msg("You added, but you do not cross zero here. Subtract.")))
    nudge = msg("Picture a thermometer. How many steps lead from one reading to the other?")
    return Riddle(
        told(rng, _CHILLS, cold=amount(cold, "°C"), warm=amount(warm, "°C")),
        msg("By how many degrees does the temperature change?"),
        "°C",
        (nudge, way, work_out(calculation)),
        [way, so(calculation, answer)],
        slips,
        Gauge(cold // 5 * 5, -(-warm // 5) * 5, 1, 5, (cold, warm), bulb=True),
    )


def _rounding_millilitres(level: int, rng: Random, answer: int) -> Riddle:
    size = 10**level
    volume = answer * size + rng.choice([n for n in range(-size // 2, size // 2) if n])
    below = volume // size * size
    above, half, deciding = below + size, below + size // 2, volume % size * 10 // size
    question = {
        1: msg("Round that to the nearest 10\u00a0mL. How many tens do you get?"),
        2: msg("Round that to the nearest 100\u00a0mL. How many hundreds do you get?"),
        3: msg("How many litres is that, to the nearest litre?"),
    }[level]
    hints = (
        L_ML.reminder if level == 3 else msg("Find the round amounts just below and just above."),
        msg("It lies between {below} and {above}. Which is nearer?", below=below, above=above),
        msg("Halfway is {half}. From halfway on, round up.", half=half),
    )
    if volume >= half:
        rounding = msg("{volume} is at least {half}, so it rounds up.", volume=volume, half=half)
        wrong_way = (answer - 1, msg("You rounded down. From halfway on, round up."))
    else:
        rounding = msg("{volume} is under {half}, so it rounds down.", volume=volume, half=half)
        wrong_way = (answer + 1, msg("You rounded up, but the amount is under halfway."))
    return Riddle(
        told(rng, _MEASURINGS, volume=amount(volume, "ml")),
        question,
        "l" if level == 3 else None,
        hints,
        [rounding, so(f"{answer * size} / {size}", answer)],
        [
            wrong_way,
            (deciding, msg("That digit only tells you which way to round.")),
            (answer * size, msg("Well rounded! Now divide by {size}.", size=size)),
        ],
        Gauge(below, above, size // 10, size, (Fraction(volume),)),
    )


MEASURES = (
    Measure(
        "temperature_difference",
        range(1, 10),
        _temperature_difference,
        Note(
            msg("Temperature change"),
            None,
            msg(
                "Count the steps between the two readings. If zero lies between them, add the "
                "two sides: from −3\u00a0°C to 4\u00a0°C is 7 degrees."
            ),
        ),
    ),
    Measure(
        "rounding_millilitres",
        range(1, 10),
        _rounding_millilitres,
        Note(
            msg("Rounding amounts"),
            None,
            msg(
                "Look at the digit just after the place that you round to. From 0 to 4, round "
                "down. From 5 to 9, round up. To the nearest hundred, 349 is 300 and 350 is 400."
            ),
        ),
    ),
)
