"""The number that makes a sum true: within 20, within 100, then with two operations."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.pictures import PartBar
from numerola.rules.text import Maths, Message, msg

TOPIC = "missing_numbers"

_GAP = term("?", Tint.VIOLET, msg("The missing number."))
_PROMPT = msg("What number is missing?")
_KNOWN_FIRST = msg("Work out the part that has no gap. Then work backwards to the gap.")
_MISCOUNTED = msg("Just one away! Put your number in the gap, and check it.")


def _part(value: int | str) -> Formula:
    return term(value, Tint.GREEN, msg("A part that we know."))


def _whole(value: int | str) -> Formula:
    return term(value, Tint.BLUE, msg("The whole: all the parts together."))


NOTE = Note(
    msg("Missing numbers"),
    row(_part(8), " + ", _GAP, " = ", _whole(13), "  →  ", _GAP, " = 13 - 8"),
    msg("Work backwards. Subtracting undoes adding, and dividing undoes multiplying."),
)


def make(level: int, rng: Random) -> Puzzle:
    if level == 3:
        return rng.choice((_after_a_product, _factor))(rng)
    known, missing = (rng.randint(*((2, 10) if level == 1 else (11, 49))) for _ in range(2))
    forms = (_addend,) if level == 1 else (_addend, _subtrahend, _minuend)
    return rng.choice(forms)(level, known, missing)


def missing_health(have: int, full: int) -> Puzzle:
    """Ask how much health a hero lacks."""
    if not 0 < have < full:
        raise ValueError(f"health must be above 0 and below full, not {have} of {full}")
    puzzle = _addend(1 if full <= 20 else 2, have, full - have)
    formula = row(
        term(have, Tint.GREEN, msg("The health that the hero has now.")),
        " + ",
        _GAP,
        " = ",
        term(full, Tint.BLUE, msg("The hero's full health.")),
    )
    return replace(puzzle, formula=formula, caption=(msg("How much health is missing?"),))


def _addend(level: int, known: int, missing: int) -> Puzzle:
    whole = known + missing
    formula = row(_part(known), " + ", _GAP, " = ", _whole(whole))
    return _missing_part(level, f"{known} + ? = {whole}", formula, known, missing)


def _subtrahend(level: int, known: int, missing: int) -> Puzzle:
    whole = known + missing
    formula = row(_whole(whole), " - ", _GAP, " = ", _part(known))
    return _missing_part(level, f"{whole} - ? = {known}", formula, known, missing)


def _missing_part(level: int, source: str, formula: Formula, known: int, missing: int) -> Puzzle:
    whole = known + missing
    hints = (
        msg("The whole is {whole}, and one part is {known}.", whole=whole, known=known),
        _count_up(known, whole),
        _undo(f"{whole} - {known}"),
    )
    solution = (_conclusion(f"{whole} - {known} = {missing}"),)
    bar = PartBar((known, missing), unknown=(1,))
    steps = (_part_step(known, missing),)
    return Puzzle(TOPIC, level, _text(source), steps, hints, solution, bar, formula, caption=())


def _minuend(level: int, taken: int, left: int) -> Puzzle:
    whole = taken + left
    step = integer_step(
        _PROMPT,
        whole,
        (abs(left - taken), msg("It looks as if you subtracted. Add back what was taken.")),
        (whole - 1, _MISCOUNTED),
        (whole + 1, _MISCOUNTED),
    )
    hints = (
        msg("The missing number is the whole, before anything was taken away."),
        msg("Put back what was taken. Adding undoes subtracting."),
        _undo(f"{left} + {taken}"),
    )
    solution = (_conclusion(f"{left} + {taken} = {whole}"),)
    formula = row(_GAP, " - ", _part(taken), " = ", _part(left))
    text, bar = _text(f"? - {taken} = {left}"), PartBar((taken, left), unknown=())
    return Puzzle(TOPIC, level, text, (step,), hints, solution, bar, formula, caption=())


def _after_a_product(rng: Random) -> Puzzle:
    count, size, missing = rng.randint(2, 5), rng.randint(4, 9), rng.randint(6, 25)
    product, known = f"{count} * {size}", count * size
    whole = known + missing
    added = msg("It looks as if you added the two numbers. Multiply them instead.")
    steps = (
        integer_step(_first(product), known, (count + size, added)),
        _part_step(known, missing, follows=f"{whole} - {{0}}"),
    )
    hints = (
        _KNOWN_FIRST,
        msg(
            "One part is {product}. Count up from there to {whole}.",
            product=Maths(product),
            whole=whole,
        ),
        msg(
            "{part} is {known}. Work backwards: {calculation}.",
            part=Maths(product),
            known=known,
            calculation=Maths(f"{whole} - {known}"),
        ),
    )
    solution = (
        msg("First {working}.", working=Maths(f"{product} = {known}")),
        _conclusion(f"{whole} - {known} = {missing}"),
    )
    formula = row(_part(product), " + ", _GAP, " = ", _whole(whole))
    text, bar = _text(f"{product} + ? = {whole}"), PartBar((*[size] * count, missing), (count,))
    return Puzzle(TOPIC, 3, text, steps, hints, solution, bar, formula, caption=())


def _factor(rng: Random) -> Puzzle:
    count, missing = rng.randint(3, 8), rng.randint(3, 12)
    whole = count * missing
    first = rng.randint(2, whole - 2)
    total = f"{first} + {whole - first}"
    subtracted = msg("It looks as if you subtracted. The sign + means add.")
    steps = (
        integer_step(_first(total), whole, (abs(whole - 2 * first), subtracted)),
        integer_step(
            _PROMPT,
            missing,
            (whole - count, msg("It looks as if you subtracted. To share equally, divide.")),
            (whole * count, msg("It looks as if you multiplied. To share equally, divide.")),
            follows=f"{{0}} / {count}",
        ),
    )
    hints = (
        _KNOWN_FIRST,
        msg(
            "Add {total}, and look for the sum in the times table of {number}.",
            total=Maths(total),
            number=count,
        ),
        msg(
            "{part} is {known}. Work backwards: {calculation}.",
            part=Maths(total),
            known=whole,
            calculation=Maths(f"{whole} / {count}"),
        ),
    )
    solution = (
        msg("First {working}.", working=Maths(f"{total} = {whole}")),
        _conclusion(f"{whole} / {count} = {missing}"),
    )
    parts = term(count, Tint.GREEN, msg("How many equal parts there are."))
    formula = row(parts, " * ", _GAP, " = ", _whole(total))
    bar = PartBar((missing,) * count, tuple(range(count)))
    text = _text(f"{count} * ? = {total}")
    return Puzzle(TOPIC, 3, text, steps, hints, solution, bar, formula, caption=())


def _part_step(known: int, missing: int, follows: str | None = None) -> Step:
    whole = known + missing
    return integer_step(
        _PROMPT,
        missing,
        (whole + known, msg("It looks as if you added. A part must be less than the whole.")),
        (whole, msg("That is the whole. We need only the missing part.")),
        (missing - 1, _MISCOUNTED),
        (missing + 1, _MISCOUNTED),
        follows=follows,
    )


def _text(source: str) -> Message:
    return msg("Find the missing number: {equation}", equation=Maths(source))


def _first(calculation: str) -> Message:
    return msg("First, what is {calculation}?", calculation=Maths(calculation))


def _count_up(known: int, whole: int) -> Message:
    if known // 10 == (whole - 1) // 10:
        return msg("How far is it from {known} up to {whole}?", known=known, whole=whole)
    return msg(
        "Jump from {known} to {ten}, and on to {whole}. Add up the jumps.",
        known=known,
        ten=known // 10 * 10 + 10,
        whole=whole,
    )


def _undo(calculation: str) -> Message:
    return msg("Work backwards: {calculation}.", calculation=Maths(calculation))


def _conclusion(working: str) -> Message:
    return msg("The missing number is {working}.", working=Maths(working))
