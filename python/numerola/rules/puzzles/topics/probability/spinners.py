"""Three spinners: the chance of gold on each, and which is the best."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import lcm
from random import Random

from numerola.rules.puzzles.chance_pictures import Spinners
from numerola.rules.puzzles.model import Note, Puzzle, Step, choice_step
from numerola.rules.puzzles.topics.probability import counting, events
from numerola.rules.puzzles.topics.probability.steps import chance_step
from numerola.rules.text import Maths, msg

TOPIC = "spinners"
NOTE = Note(
    msg("Comparing chances"),
    counting.FORMULA,
    msg("More gold sectors need not mean a better chance. Compare shares, over one denominator."),
)

_SECTORS = {1: (2, 4, 8), 2: (3, 4, 6, 8, 12), 3: (5, 6, 8, 9, 10, 12)}
_LARGEST_DENOMINATOR = {1: 8, 2: 24, 3: 60}
_LETTERS = "ABC"


def make(level: int, rng: Random) -> Puzzle:
    shares = rng.sample(rng.choice(_trios(level)), 3)
    wheels = tuple(events.gold_wheel(rng, gold, sectors) for gold, sectors in shares)
    chances = [events.wheel_chance(wheel) for wheel in wheels]
    best, common = chances.index(max(chances)), lcm(*map(len, wheels))
    most_gold = max(range(3), key=lambda place: sum(wheels[place]))
    names = tuple(msg("Spinner {letter}", letter=letter) for letter in _LETTERS)
    pick = choice_step(
        msg("Which spinner gives the best chance?"),
        names,
        best + 1,
        (most_gold + 1, msg("It has many gold sectors, but it is their share that counts.")),
        (chances.index(min(chances)) + 1, msg("That one gives the worst chance.")),
        follows="{0}, {1}, {2}",
    )
    caption = msg("Find the spinner that is likeliest to stop on a gold star.")
    hints = (
        msg("On each spinner, count the gold sectors and all the sectors."),
        msg("Fractions are easy to compare when they have the same denominator."),
        msg("Give all three the denominator {common}, and compare the tops.", common=common),
    )
    lines = (
        msg(
            "Spinner {letter}: {working}.",
            letter=letter,
            working=Maths(
                " = ".join(dict.fromkeys((f"{gold}/{n}", f"{gold * common // n}/{common}")))
            ),
        )
        for letter, (gold, n) in zip(_LETTERS, shares, strict=True)
    )
    return Puzzle(
        TOPIC,
        level,
        events.sentences(events.describe_wheels(wheels), caption),
        (*map(gold_step, _LETTERS, wheels), pick),
        hints,
        (*lines, msg("Spinner {letter} is the best.", letter=_LETTERS[best])),
        Spinners(wheels),
        caption=(caption,),
    )


def gold_step(letter: str, wheel: tuple[int, ...]) -> Step:
    return chance_step(
        msg("The chance of gold on {letter}?", letter=letter),
        events.wheel_chance(wheel),
        *counting.share_slips(sum(wheel), len(wheel)),
    )


@cache
def _trios(level: int) -> list[tuple[tuple[int, int], ...]]:
    """List gold and sectors for three wheels, of which the best has not the most gold."""
    wheels = [(gold, sectors) for sectors in _SECTORS[level] for gold in range(1, sectors)]
    return [
        trio
        for trio in combinations(wheels, 3)
        if len({Fraction(*wheel) for wheel in trio}) == 3
        and lcm(*(sectors for _, sectors in trio)) <= _LARGEST_DENOMINATOR[level]
        and max(trio, key=lambda wheel: Fraction(*wheel))[0] < max(trio)[0]
    ]
