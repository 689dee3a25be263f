"""The shape of a typed value: its tree, what it comes to, and whether it is worked out."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from numerola.rules.answers.exact import PI, Exact, decimal_places

_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    ":": operator.truediv,
    "^": operator.pow,
}


@dataclass(frozen=True)
class Numeral:
    value: Fraction
    places: int = 0
    """The digits typed after the decimal mark, trailing zeros included."""


@dataclass(frozen=True)
class Mixed:
    whole: int
    numerator: int
    denominator: int


@dataclass(frozen=True)
class Pi:
    pass


@dataclass(frozen=True)
class Negative:
    inner: Expression


@dataclass(frozen=True)
class Root:
    inner: Expression


@dataclass(frozen=True)
class Percent:
    inner: Expression


@dataclass(frozen=True)
class Operation:
    left: Expression
    sign: str
    right: Expression


Expression: TypeAlias = Numeral | Mixed | Pi | Negative | Root | Percent | Operation


def value_of(expression: Expression) -> Exact:
    """Work the expression out. Raises an `ArithmeticError` if it has no exact value."""
    match expression:
        case Numeral(value):
            return Exact.of(value)
        case Mixed(whole, numerator, denominator):
            return Exact.of(whole + Fraction(numerator, denominator))
        case Pi():
            return PI
        case Negative(inner):
            return -value_of(inner)
        case Root(inner):
            return value_of(inner).sqrt()
        case Percent(inner):
            return value_of(inner) / Exact.of(100)
        case Operation(left, sign, right):
            result: Exact = _OPERATORS[sign](value_of(left), value_of(right))
            return result


def is_finished(expression: Expression) -> bool:
    """Tell a way of writing a number (`3π/4`, `1 + √2`) from a sum still to do (`3 + 4`).

    Nothing is worked out until its parts are known to be finished, which keeps values small.
    """
    match expression:
        case Negative(Negative()):
            return False
        case Negative(inner) | Root(inner) | Percent(inner):
            return is_finished(inner)
        case Operation(Pi(), "^", Numeral()):
            return True
        case Operation(left, sign, right):
            return is_finished(left) and is_finished(right) and _stands(left, sign, right)
    return True


def unsigned(expression: Expression) -> Expression:
    return expression.inner if isinstance(expression, Negative) else expression


def pieces(expression: Expression) -> list[Expression]:
    """List the expression and everything inside it."""
    match expression:
        case Negative(inner) | Root(inner) | Percent(inner):
            return [expression, *pieces(inner)]
        case Operation(left, _, right):
            return [expression, *pieces(left), *pieces(right)]
    return [expression]


def spell(expression: Expression) -> str:
    """Write the expression in the ASCII of `Maths`, with brackets where they settle a doubt."""
    match expression:
        case Numeral(value):
            return spell_decimal(value)
        case Mixed(whole, numerator, denominator):
            return f"{whole} {numerator}/{denominator}"
        case Pi():
            return "pi"
        case Negative(inner):
            return f"-{_bracketed(inner, '+-')}"
        case Root(inner):
            return f"sqrt({spell(inner)})"
        case Percent(inner):
            return f"{_bracketed(inner, '+-')}%"
        case Operation(left, "+" | "-" as sign, right):
            return f"{spell(left)} {sign} {_bracketed(right, '+-')}"
        case Operation(left, sign, right):
            return _bracketed(left, "+-/") + sign + _bracketed(right, "+-*/")
    raise AssertionError(expression)


def spell_decimal(value: Fraction) -> str:
    """Write a finite decimal with no trailing zeros, and any other value as a fraction."""
    places = decimal_places(value)
    if not places:
        return str(value)
    whole, decimals = divmod(int(abs(value) * 10**places), 10**places)
    return f"{'-' if value < 0 else ''}{whole}.{decimals:0{places}}"


def _bracketed(expression: Expression, weaker: str) -> str:
    loose = isinstance(expression, Operation) and expression.sign in weaker
    return f"({spell(expression)})" if loose else spell(expression)


def _stands(left: Expression, sign: str, right: Expression) -> bool:
    """Tell whether two finished values joined by `sign` leave nothing to work out."""
    if sign in "+-":
        a, b = value_of(left), value_of(right)
        return bool(a and b) and not a.bases & b.bases
    if sign == "*":
        return not _ingredients(left) & _ingredients(right)
    if sign == "/":
        sides = [unsigned(left), unsigned(right)]
        if all(isinstance(side, Numeral) for side in sides):
            return all(isinstance(side, Numeral) and not side.places for side in sides)
        return not any(map(_is_fractional, sides))
    return False


def _ingredients(expression: Expression) -> set[str]:
    """Name what a factor is made of. Factors that share an ingredient can be multiplied out."""
    match expression:
        case Pi() | Operation(Pi(), "^", _):
            return {"pi"}
        case Root():
            return {"root"}
        case Negative(inner):
            return _ingredients(inner)
        case Operation(left, "+" | "-", right):
            return {"sum"} | (_ingredients(left) | _ingredients(right)) - {"number"}
        case Operation(left, "/", Numeral()) if _ingredients(left) != {"number"}:
            return _ingredients(left)
        case Operation(left, _, right):
            return _ingredients(left) | _ingredients(right)
    return {"number"}


def _is_fractional(expression: Expression) -> bool:
    match unsigned(expression):
        case Mixed() | Percent() | Operation(_, "/", _):
            return True
        case Operation(left, "*", right):
            return _is_fractional(left) or _is_fractional(right)
    return False
