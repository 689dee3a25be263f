"""Exact numbers: sums of rational multiples of square roots and powers of π."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, isqrt
from typing import NamedTuple

# An answer has at most 200 characters, so this many places decide any rounding of it.
_SCALE = 10**260
_LARGEST_RADICAND = 10**10


class OutOfReachError(ArithmeticError):
    """The value is not of a form that `Exact` can hold."""


class Basis(NamedTuple):
    """√radicand · π^pi_power with a square-free radicand. No sum of others equals one."""

    radicand: int = 1
    pi_power: int = 0


@dataclass(frozen=True)
class Exact:
    """A number in its one canonical form, so that `==` compares values."""

    terms: tuple[tuple[Basis, Fraction], ...]

    @staticmethod
    def of(value: Fraction | int) -> Exact:
        return _collect([(Basis(), Fraction(value))])

    @property
    def rational(self) -> Fraction | None:
        if any(basis != Basis() for basis in self.bases):
            return None
        return self.terms[0][1] if self.terms else Fraction(0)

    @property
    def bases(self) -> frozenset[Basis]:
        return frozenset(basis for basis, _ in self.terms)

    @property
    def has_finite_decimal(self) -> bool:
        value = self.rational
        return value is not None and decimal_places(value) is not None

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __neg__(self) -> Exact:
        return Exact(tuple((basis, -factor) for basis, factor in self.terms))

    def __add__(self, other: Exact) -> Exact:
        return _collect(self.terms + other.terms)

    def __sub__(self, other: Exact) -> Exact:
        return self + -other

    def __mul__(self, other: Exact) -> Exact:
        products = []
        for left, a in self.terms:
            for right, b in other.terms:
                shared = gcd(left.radicand, right.radicand)
                radicand = left.radicand * right.radicand // shared**2
                products.append((Basis(radicand, left.pi_power + right.pi_power), a * b * shared))
        return _collect(products)

    def __truediv__(self, other: Exact) -> Exact:
        match other.terms:
            case ():
                raise ZeroDivisionError("division by zero")
            case ((basis, factor),):
                inverse = Basis(basis.radicand, -basis.pi_power), 1 / (factor * basis.radicand)
                return self * Exact((inverse,))
            case (first, second) if first[0].pi_power == second[0].pi_power:
                conjugate = Exact((first,)) - Exact((second,))
                return self * conjugate / (other * conjugate)
        raise OutOfReachError("the divisor cannot be made rational")

    def __pow__(self, other: Exact) -> Exact:
        exponent = other.rational
        if exponent is None or exponent.denominator != 1 or abs(exponent) > 64:
            raise OutOfReachError("the exponent is not a small integer")
        power = Exact.of(1)
        for _ in range(abs(int(exponent))):
            power *= self
        return power if exponent >= 0 else Exact.of(1) / power

    def sqrt(self) -> Exact:
        value = self.rational
        if value is None or value < 0:
            raise OutOfReachError("only a rational number that is not negative has a root here")
        return _integer_root(value.numerator) / _integer_root(value.denominator)

    def rounded(self, places: int) -> Fraction:
        """Round to `places` decimals, with halves going away from zero."""
        value = sum((factor * _approximate(basis) for basis, factor in self.terms), Fraction(0))
        size = Fraction(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
        return -size if value < 0 else size


PI = Exact(((Basis(pi_power=1), Fraction(1)),))


def decimal_places(value: Fraction) -> int | None:
    """Count the places of a finite decimal. One that never ends gives None."""
    candidates = range(value.denominator.bit_length())
    return next((n for n in candidates if 10**n % value.denominator == 0), None)


def _collect(terms: Iterable[tuple[Basis, Fraction]]) -> Exact:
    totals: defaultdict[Basis, Fraction] = defaultdict(Fraction)
    for basis, factor in terms:
        totals[basis] += factor
    return Exact(tuple(sorted(term for term in totals.items() if term[1])))


def _integer_root(number: int) -> Exact:
    if isqrt(number) ** 2 == number:
        return Exact.of(isqrt(number))
    if number > _LARGEST_RADICAND:
        raise OutOfReachError("the number under the root is too large to factorise")
    outside = next(n for n in range(isqrt(number), 0, -1) if number % (n * n) == 0)
    return Exact(((Basis(number // outside**2), Fraction(outside)),))


def _approximate(basis: Basis) -> Fraction:
    root = Fraction(isqrt(basis.radicand * _SCALE**2), _SCALE)
    if not basis.pi_power:
        return root
    pi = Fraction(16 * _arccot(5) - 4 * _arccot(239), _SCALE)  # Machin's formula
    return root * pi**basis.pi_power


def _arccot(x: int) -> int:
    """Sum the series of arctan(1/x), in units of 1/_SCALE."""
    total, power, odd = 0, _SCALE // x, 1
    while power:
        total += power // odd if odd % 4 == 1 else -(power // odd)
        power, odd = power // (x * x), odd + 2
    return total
