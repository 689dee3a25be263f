"""Which operation comes first: × before + and −, then brackets and ÷, then three operations."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from numerola.rules.answers import Kind, expected_parts
from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.text import Maths, Message, msg

TOPIC = "order_of_operations"

_MOST_DRAWS = 20
_ADDED_FIRST = msg("You added before multiplying.")
_SUBTRACTED_FIRST = msg("You subtracted before multiplying.")
_DIVIDED_LAST = msg("You left the division until last. It comes before + and −.")
_SKIPPED_BRACKETS = msg("You skipped the brackets. They always come first.")
_RANKS = (
    (("(", ")"), Tint.VIOLET, msg("Brackets come first of all.")),
    ((" * ", " / "), Tint.RED, msg("Multiplying and dividing come before adding and subtracting.")),
    (
        (" + ", " - "),
        Tint.BLUE,
        msg("Adding and subtracting come last, unless they are in brackets."),
    ),
)
_MIX_UPS = {
    "+": ("*", msg("It looks as if you multiplied. Here you add.")),
    "-": ("+", msg("It looks as if you added. The sign − means take away.")),
    "*": ("+", msg("It looks as if you added the two numbers. Multiply them instead.")),
    "/": ("-", msg("It looks as if you subtracted. To share equally, divide.")),
}


@dataclass(frozen=True)
class _Form:
    """A shape of calculation. `{a}` is one of its numbers, and `{0}` the first step's result."""

    written: str
    working: tuple[str, ...]
    hasty: tuple[str, str]
    """The first step and the whole calculation, as done by someone who makes `slip`."""
    slip: Message
    a: Callable[[int, int, int, int], int] = lambda n, b, c, d: n
    """Makes `a` of a drawn number, so that no step leaves a remainder or goes below 1."""


_FORMS = {
    1: (
        _Form(
            "{a} + {b} * {c}",
            ("{b} * {c}", "{a} + {0}"),
            ("{a} + {b}", "({a} + {b}) * {c}"),
            _ADDED_FIRST,
        ),
        _Form(
            "{a} * {b} + {c}",
            ("{a} * {b}", "{0} + {c}"),
            ("{b} + {c}", "{a} * ({b} + {c})"),
            _ADDED_FIRST,
        ),
        _Form(
            "{a} - {b} * {c}",
            ("{b} * {c}", "{a} - {0}"),
            ("{a} - {b}", "({a} - {b}) * {c}"),
            _SUBTRACTED_FIRST,
            a=lambda n, b, c, d: b * c + n,
        ),
    ),
    2: (
        _Form(
            "{a} * ({b} + {c})",
            ("{b} + {c}", "{a} * {0}"),
            ("{a} * {b}", "{a} * {b} + {c}"),
            _SKIPPED_BRACKETS,
        ),
        _Form(
            "({a} - {b}) * {c}",
            ("{a} - {b}", "{0} * {c}"),
            ("{b} * {c}", "{a} - {b} * {c}"),
            _SKIPPED_BRACKETS,
            a=lambda n, b, c, d: b + n,
        ),
        _Form(
            "{a} + {bc} / {c}",
            ("{bc} / {c}", "{a} + {0}"),
            ("{a} + {bc}", "({a} + {bc}) / {c}"),
            _DIVIDED_LAST,
            a=lambda n, b, c, d: n * c,
        ),
    ),
    3: (
        _Form(
            "{a} + {b} * ({c} + {d})",
            ("{c} + {d}", "{b} * {0}", "{a} + {1}"),
            ("{b} * {c}", "{a} + {b} * {c} + {d}"),
            _SKIPPED_BRACKETS,
        ),
        _Form(
            "{d} + ({a} - {b}) * {c}",
            ("{a} - {b}", "{0} * {c}", "{d} + {1}"),
            ("{d} + {a}", "({d} + {a} - {b}) * {c}"),
            _ADDED_FIRST,
            a=lambda n, b, c, d: b + n,
        ),
        _Form(
            "{a} - {bc} / {c} * {d}",
            ("{bc} / {c}", "{0} * {d}", "{a} - {1}"),
            ("{c} * {d}", "{a} - {bc} / ({c} * {d})"),
            msg("Dividing and multiplying take turns from left to right."),
            a=lambda n, b, c, d: b * d + n,
        ),
    ),
}


def _coloured(source: str) -> Formula:
    terms = {sign: term(sign, tint, meaning) for signs, tint, meaning in _RANKS for sign in signs}
    pieces = filter(None, re.split(r"([()]| [-+*/] )", source))
    return row(*(terms.get(piece, piece) for piece in pieces))


NOTE = Note(
    msg("Order of operations"),
    _coloured("2 + 3 * (5 - 1) = 14"),
    msg("Brackets first. Then multiply and divide, from left to right. Add and subtract last."),
)


def make(level: int, rng: Random) -> Puzzle:
    form = rng.choice(_FORMS[level])
    numbers, lines = _draw(form, level, rng)
    written = form.written.format(**numbers)
    steps = tuple(_step(form, numbers, lines, index) for index in range(len(lines)))
    hints = (
        NOTE.text,
        msg(
            "{calculation} comes first. Put each result in its place, and use the rule again.",
            calculation=Maths(lines[0]),
        ),
        msg("Go in this order: {calculations}.", calculations=Maths("  →  ".join(lines))),
    )
    first, *later = (Maths(f"{line} = {_value(line)}") for line in lines)
    solution = (
        msg("First {working}.", working=first),
        *(msg("Then {working}.", working=working) for working in later),
    )
    text = msg("{calculation} = ?", calculation=Maths(written))
    formula = _coloured(f"{written} = ?")
    return Puzzle(TOPIC, level, text, steps, hints, solution, None, formula, caption=())


def _draw(form: _Form, level: int, rng: Random) -> tuple[dict[str, int], list[str]]:
    """Draw numbers and their working. In 4 + 2 × 3, adding first would pass for right."""
    for _ in range(_MOST_DRAWS):
        n, b, c, d = rng.sample(range(2, 7 if level == 1 else 10), 4)
        numbers = {"a": form.a(n, b, c, d), "b": b, "c": c, "d": d, "bc": b * c}
        lines: list[str] = []
        for operation in form.working:
            lines.append(operation.format(*map(_value, lines), **numbers))
        first, whole = (_value(source.format(**numbers)) for source in form.hasty)
        if first != _value(lines[0]) and whole != _value(lines[-1]):
            break
    return numbers, lines


def _step(form: _Form, numbers: dict[str, int], lines: list[str], index: int) -> Step:
    left, sign, right = lines[index].split()
    other_sign, mix_up = _MIX_UPS[sign]
    slips = [(f"{left} {other_sign} {right}", mix_up)]
    if index == 0:
        prompt = msg("Which operation comes first? Give its result.")
        slips.insert(0, (form.hasty[0].format(**numbers), form.slip))
        slips.append((lines[-1], msg("That is the final answer already. One step at a time!")))
    elif index < len(lines) - 1:
        prompt = msg("What does the next operation give?")
    else:
        prompt = msg("What is the final answer?")
        slips.insert(0, (form.hasty[1].format(**numbers), form.slip))
        slips.append((lines[-2], msg("There is still one operation to do.")))
    values = ((_value(source), message) for source, message in slips)
    return integer_step(
        prompt,
        int(_value(lines[index])),
        *((int(value), message) for value, message in values if value.denominator == 1),
        follows=form.working[index].format("{0}", "{1}", **numbers) if index else None,
    )


def _value(calculation: str) -> Fraction:
    value = expected_parts(calculation, Kind.NUMBER)[0].rational
    assert value is not None
    return value
