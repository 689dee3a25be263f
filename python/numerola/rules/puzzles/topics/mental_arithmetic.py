"""Adding and subtracting in the head: to 10, across 10 and up to 30, then two-digit numbers."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.mental_ways import tens_and_ones, way_to_add, written
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.pictures import NumberLine, TenFrames
from numerola.rules.text import Maths, Message, msg

TOPIC = "mental_arithmetic"

_START = msg("Start from this number.")
NOTE = Note(
    msg("Mental arithmetic"),
    row(
        term(8, Tint.BLUE, _START),
        " + 5 = 8 + ",
        term(2, Tint.GREEN, msg("The first jump fills the ten.")),
        " + ",
        term(3, Tint.VIOLET, msg("The second jump is what is left.")),
    ),
    msg("Go in two jumps: first to a full ten, then the rest. With big numbers, jump tens first."),
)

_PROMPT = msg("Your answer")
_STOPPED_SHORT = msg("So close: just one away! When you count, don't count the starting number.")
_WENT_PAST = msg("So close! You counted one step too far.")


def make(level: int, rng: Random) -> Puzzle:
    """Draw two parts, and ask for their total or for one part."""
    if level == 1:
        small = rng.randint(2, 4)
        large = rng.randint(small + 1, 10 - small)
    elif level == 2:
        small = rng.randint(3, 9)
        large = rng.choice([n for n in range(max(6, small + 1), 22) if n % 10])
    else:
        small = rng.choice((10, 20, 30)) + rng.randint(2, 9)
        large = rng.randint(small + 1, 99 - small)
    if rng.random() < 0.5:
        return _addition(level, large, small)
    return _subtraction(level, large + small, small)


def _addition(level: int, start: int, added: int) -> Puzzle:
    total = start + added
    slips = [(start - added, msg("It looks as if you subtracted. The sign + means add."))]
    if total > 10 and start % 10 + added % 10 >= 10:
        slips.append((total - 10, msg("Nearly! The ones make a new ten, so count that in too.")))
    slips += [(total - 1, _STOPPED_SHORT), (total + 1, _WENT_PAST)]
    return _puzzle(level, start, added, msg("Add this many."), slips)


def _subtraction(level: int, start: int, taken: int) -> Puzzle:
    left = start - taken
    slips = [(start + taken, msg("It looks as if you added. The sign − means take away."))]
    if start % 10 < taken % 10 and start > 10:
        swapped = (start // 10 - taken // 10) * 10 + taken % 10 - start % 10
        slips += [
            (swapped, msg("It looks as if you took the ones the wrong way round. Break a ten.")),
            (left + 10, msg("Nearly! You broke a ten, so there is one ten fewer left.")),
        ]
    slips += [(left + 1, _STOPPED_SHORT), (left - 1, _WENT_PAST)]
    return _puzzle(level, start, -taken, msg("Take this many away."), slips)


def _puzzle(
    level: int, start: int, change: int, meaning: Message, slips: list[tuple[int, Message]]
) -> Puzzle:
    way = way_to_add(start, change)
    formula = row(
        term(start, Tint.BLUE, _START),
        " + " if change > 0 else " - ",
        term(abs(change), Tint.GREEN, meaning),
        " = ?",
    )
    return Puzzle(
        TOPIC,
        level,
        msg("{calculation} = ?", calculation=Maths(written(start, change))),
        (integer_step(_PROMPT, start + change, *slips),),
        way.hints,
        way.solution,
        NumberLine(start, tens_and_ones(change)) if level == 3 else TenFrames(start, change),
        formula,
        caption=(),
    )
