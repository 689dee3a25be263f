"""Reads one cleaned value into an expression. The whole text is consumed, or none of it counts."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction

from numerola.rules.answers.expressions import (
    Expression,
    Mixed,
    Negative,
    Numeral,
    Operation,
    Percent,
    Pi,
    Root,
)
from numerola.rules.answers.verdicts import UnreadableError
from numerola.rules.text import Maths, msg

NOT_A_NUMBER = msg("I can't read that as a number. Check it and try again.")

_DEEPEST = 20
_TOKEN = re.compile(
    r""" \ ? (?:
        (?P<mixed> [0-9]+ \ (?!0[0-9]) [0-9]+ \ ?/\ ? [0-9]+ (?![0-9.,]) )
      | (?P<numeral> [1-9][0-9]{0,2} (?:\ [0-9]{3})+ (?![0-9]) (?:[.,][0-9]+)? | [0-9.,]+ )
      | (?P<pi> pii | pi | π )
      | (?P<root> sqrt | √ | root | neliöjuuri | juuri )
      | (?P<sign> [-+*/:^%()x] )
    )""",
    re.VERBOSE,
)
_LEAD = "[1-9][0-9]{0,2}"


@dataclass(frozen=True)
class Habits:
    """How to take the spellings that people use in two ways."""

    comma_groups: bool = True
    """`1,000` is a thousand, not one."""
    point_is_doubtful: bool = False
    """`1.000` could be either."""
    tight_products: bool = False
    """`1/2π` is 1/(2π), not (1/2)π."""
    grouped_numerators: bool = False
    """`14 100/119` is 14100/119, not a mixed number."""


def parse(text: str, habits: Habits) -> Expression:
    """Read `text`, or raise `UnreadableError`."""
    return _Parser(_tokens(text, habits), habits).whole()


def _tokens(text: str, habits: Habits) -> list[Expression | str]:
    tokens: list[Expression | str] = []
    position = 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if found is None:
            raise UnreadableError(NOT_A_NUMBER)
        position = found.end()
        if found["mixed"]:
            tokens += _mixed(found["mixed"], habits)
        elif found["numeral"]:
            tokens.append(_numeral(found["numeral"], habits))
        elif found["pi"]:
            tokens.append(Pi())
        else:
            tokens.append("√" if found["root"] else found["sign"].replace("x", "*"))
    return tokens


def _mixed(text: str, habits: Habits) -> list[Expression | str]:
    whole, top, bottom = re.findall("[0-9]+", text)
    could_be_grouped = len(top) == 3 and re.fullmatch(_LEAD, whole)
    if could_be_grouped and (habits.grouped_numerators or int(top) >= int(bottom)):
        return [Numeral(Fraction(whole + top)), "/", Numeral(Fraction(bottom))]  # 1 250/3
    return [Mixed(int(whole), int(top), int(bottom))]


def _numeral(text: str, habits: Habits) -> Numeral:
    if habits.point_is_doubtful and re.fullmatch(rf"{_LEAD}\.[0-9]{{3}}", text):
        raise UnreadableError(
            msg(
                "Do you mean {whole} or {decimal}? Type it that way.",
                whole=text.replace(".", ""),
                decimal=Maths(text),
            )
        )
    if habits.comma_groups and re.fullmatch(rf"{_LEAD}(,[0-9]{{3}})+(\.[0-9]+)?", text):
        text = text.replace(",", "")
    found = re.fullmatch(r"([0-9]*)(?:[.,]([0-9]+))?", text.replace(" ", ""))
    if found is None:
        raise UnreadableError(msg("Check the points and commas in your number."))
    whole, decimals = found[1], found[2] or ""
    return Numeral(Fraction(int(whole + decimals), 10 ** len(decimals)), len(decimals))


class _Parser:
    """Recursive descent, from the loosest binding to the tightest."""

    def __init__(self, tokens: list[Expression | str], habits: Habits) -> None:
        self._waiting = tokens[::-1]
        self._habits = habits
        self._depth = 0

    def whole(self) -> Expression:
        expression = self._sum()
        if self._take("%"):
            expression = Percent(expression)
        if isinstance(self._next(), Numeral | Mixed):
            raise UnreadableError(msg("Type just one number."))
        if self._waiting:
            raise UnreadableError(NOT_A_NUMBER)
        return expression

    def _sum(self) -> Expression:
        expression = self._product()
        while sign := self._take("+", "-"):
            expression = Operation(expression, sign, self._product())
        return expression

    def _product(self) -> Expression:
        expression = self._signed()
        while sign := self._take("*", "/", ":") or ("*" if self._factor_follows() else None):
            right = self._signed()
            while self._habits.tight_products and self._factor_follows():
                right = Operation(right, "*", self._power())
            expression = Operation(expression, sign, right)
        return expression

    def _signed(self) -> Expression:
        return Negative(self._power()) if self._take("-", "+") == "-" else self._power()

    def _power(self) -> Expression:
        base = self._atom()
        if not self._take("^"):
            return base
        return Operation(base, "^", Negative(self._atom()) if self._take("-") else self._atom())

    def _atom(self) -> Expression:
        token = self._waiting.pop() if self._waiting else ""
        if not isinstance(token, str):
            return token
        if token not in ("√", "(") or self._depth == _DEEPEST:
            raise UnreadableError(NOT_A_NUMBER)
        self._depth += 1
        inner = Root(self._atom()) if token == "√" else self._sum()
        self._depth -= 1
        if token == "(" and not self._take(")"):
            raise UnreadableError(msg("A bracket is still open. Close it."))
        return inner

    def _factor_follows(self) -> bool:
        return self._next() in ("(", "√", Pi())

    def _next(self) -> Expression | str | None:
        return self._waiting[-1] if self._waiting else None

    def _take(self, *signs: str) -> str | None:
        return str(self._waiting.pop()) if self._next() in signs else None
