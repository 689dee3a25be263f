"""Matrices whose eigenvalues and eigenvectors are whole numbers, built from those."""

from __future__ import annotations

from dataclasses import dataclass
from math import gcd
from random import Random

from numerola.rules.formulas import Tint
from numerola.rules.matrices import Matrix, Vector, product, scaled, shifted, written
from numerola.rules.puzzles.plot import AT_THE_END, Arrow, Plot
from numerola.rules.puzzles.topics.linear_algebra.writing import maths, warped_square
from numerola.rules.text import Maths

_LARGEST_ENTRY = 9


@dataclass(frozen=True)
class EigenMatrix:
    matrix: Matrix
    values: tuple[int, int]
    """The smaller first."""

    @property
    def given(self) -> Maths:
        return Maths(f"A = {written(self.matrix)}")

    def vector(self, value: int) -> Vector:
        """Find the shortest whole eigenvector that does not point to the left."""
        p, q = next(line for line in shifted(self.matrix, value) if any(line))
        common = gcd(p, q)
        v = (q // common, -p // common)
        return max(v, scaled(-1, v))

    def plot(self) -> Plot:
        """Plot the warped square, and in the end each eigenvector beside its image."""
        arrows = []
        for value, tint in zip(self.values, (Tint.GREEN, Tint.VIOLET), strict=True):
            v = self.vector(value)
            arrows += [
                Arrow(maths(f"λ = {value}"), scaled(value, v), tint, since=AT_THE_END),
                Arrow(None, v, tint, since=AT_THE_END),
            ]
        lines = tuple(map(self.vector, self.values))
        return Plot(tuple(arrows), (warped_square(self.matrix, "A"),), lines)


def draw_triangular(rng: Random, level: int = 1, avoiding: tuple[int, ...] = ()) -> EigenMatrix:
    span = range({1: 1, 2: -3, 3: -6}[level], 7)
    a, d, corner = rng.sample([n for n in span if n and n not in avoiding], 3)
    matrix = rng.choice((((a, corner), (0, d)), ((a, 0), (corner, d))))
    return EigenMatrix(matrix, (min(a, d), max(a, d)))


def draw_full(rng: Random, negative: bool, avoiding: tuple[int, ...] = ()) -> EigenMatrix:
    """Draw PDP⁻¹ with small entries, none of which is zero off the diagonal."""
    smaller = rng.choice(
        [n for n in ((-3, -2, -1) if negative else (1, 2, 3)) if n not in avoiding]
    )
    larger = rng.choice([n for n in range(max(1, smaller + 1), 7) if n not in avoiding])
    diagonal = ((smaller, 0), (0, larger))
    # P's determinant need not be ±1: it is enough that it divides every entry.
    slopes = [(1, -2), (1, -1), (1, 1), (1, 2), (2, -1), (2, 1)]
    matrices = []
    for a, c in slopes:
        for b, d in slopes:
            divisor = a * d - b * c
            whole = product(product(((a, b), (c, d)), diagonal), ((d, -b), (-c, a)))
            entries = [entry for line in whole for entry in line]
            if divisor and all(n % divisor == 0 for n in entries):
                matrices.append(tuple(tuple(n // divisor for n in line) for line in whole))
    matrices.sort(key=_size)
    kind = [m for m in matrices if _size(m) <= _LARGEST_ENTRY] or matrices[:2]
    return EigenMatrix(rng.choice(kind), (smaller, larger))


def draw_eigen(level: int, rng: Random) -> EigenMatrix:
    return draw_triangular(rng) if level == 1 else draw_full(rng, negative=level == 3)


def _size(matrix: Matrix) -> int:
    return max(abs(entry) for line in matrix for entry in line)
