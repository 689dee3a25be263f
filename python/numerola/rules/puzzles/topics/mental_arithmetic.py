"""Adding and subtracting in the head: to 10, across 10 and up to 30, then two-digit numbers."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.pictures import NumberLine, Picture, TenFrames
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
        small, large = rng.randint(3, 9), rng.randint(6, 21)
        small, large = min(small, large), max(small, large + (small == large))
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
    first = _first_jump(added, to_ten=-start % 10)
    hints = (
        msg("Start at {start} and go up by {amount}.", start=start, amount=added),
        *_jump_hints(start, "+", first, added - first),
    )
    return Puzzle(
        TOPIC,
        level,
        _question(f"{start} + {added}"),
        (integer_step(_PROMPT, total, *slips),),
        hints,
        _jump_solution(start, "+", first, added - first),
        _picture(level, start, first, added - first),
        _formula(start, "+", added, msg("Add this many.")),
        caption=(),
    )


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
    first = _first_jump(taken, to_ten=start % 10)
    hints = (
        msg("Start at {start} and go down by {amount}.", start=start, amount=taken),
        *_jump_hints(start, "-", first, taken - first),
    )
    return Puzzle(
        TOPIC,
        level,
        _question(f"{start} - {taken}"),
        (integer_step(_PROMPT, left, *slips),),
        hints,
        _jump_solution(start, "-", first, taken - first),
        _picture(level, start, -first, first - taken),
        _formula(start, "-", taken, msg("Take this many away.")),
        caption=(),
    )


def _picture(level: int, start: int, first: int, second: int) -> Picture:
    return NumberLine(start, (first, second)) if level == 3 else TenFrames(start, first + second)


def _formula(start: int, sign: str, amount: int, meaning: Message) -> Formula:
    return row(
        term(start, Tint.BLUE, _START), f" {sign} ", term(amount, Tint.GREEN, meaning), " = ?"
    )


def _question(calculation: str) -> Message:
    return msg("{calculation} = ?", calculation=Maths(calculation))


def _first_jump(amount: int, to_ten: int) -> int:
    """Choose the easier first piece of `amount`: its tens, the way to a full ten, or half."""
    if amount > 10:
        return amount // 10 * 10
    return to_ten if 0 < to_ten < amount else amount // 2


def _jump(start: int, sign: str, amount: int) -> int:
    return start + amount if sign == "+" else start - amount


def _jump_hints(start: int, sign: str, first: int, second: int) -> tuple[Message, Message]:
    middle = _jump(start, sign, first)
    jump = Maths(f"{start} {sign} {first}")
    if first >= 10:
        strategy = msg("Jump the tens first, and the ones after. Begin with {jump}.", jump=jump)
    elif middle % 10 == 0:
        strategy = msg("Jump to a full ten first, and then the rest. Begin with {jump}.", jump=jump)
    else:
        strategy = msg("Do it in two jumps. Begin with {jump}.", jump=jump)
    return (
        strategy,
        msg(
            "The first jump takes you to {middle}. Now work out {jump}.",
            middle=middle,
            jump=Maths(f"{middle} {sign} {second}"),
        ),
    )


def _jump_solution(start: int, sign: str, first: int, second: int) -> tuple[Message, ...]:
    middle, end = _jump(start, sign, first), _jump(start, sign, first + second)
    return (
        msg(
            "Split the second number: {split}.",
            split=Maths(f"{first + second} = {first} + {second}"),
        ),
        msg("First {working}.", working=Maths(f"{start} {sign} {first} = {middle}")),
        msg("Then {working}.", working=Maths(f"{middle} {sign} {second} = {end}")),
    )
