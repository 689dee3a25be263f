"""Whole-number vectors and 2 × 2 matrices, as plain tuples.

numpy would add 15 MB to the game's memory for these few sums.
"""

from __future__ import annotations

from random import Random
from typing import TypeAlias

Vector: TypeAlias = tuple[int, ...]
Matrix: TypeAlias = tuple[Vector, ...]
"""Its rows."""

IDENTITY: Matrix = ((1, 0), (0, 1))


def added(u: Vector, v: Vector, times: int = 1) -> Vector:
    return tuple(a + times * b for a, b in zip(u, v, strict=True))


def scaled(factor: int, v: Vector) -> Vector:
    return tuple(factor * entry for entry in v)


def dot(u: Vector, v: Vector) -> int:
    return sum(a * b for a, b in zip(u, v, strict=True))


def applied(matrix: Matrix, v: Vector) -> Vector:
    return tuple(dot(row, v) for row in matrix)


def product(left: Matrix, right: Matrix) -> Matrix:
    return tuple(applied(transposed(right), row) for row in left)


def transposed(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def shifted(matrix: Matrix, value: int) -> Matrix:
    """Give A − λI."""
    return tuple(added(row, unit, -value) for row, unit in zip(matrix, IDENTITY, strict=True))


def trace(matrix: Matrix) -> int:
    return sum(row[index] for index, row in enumerate(matrix))


def determinant(matrix: Matrix) -> int:
    (a, b), (c, d) = matrix
    return a * d - b * c


def draw_vector(rng: Random, low: int, high: int, size: int = 2) -> Vector:
    """Draw components that differ from each other and from zero, so that a mix-up shows."""
    return tuple(rng.sample([n for n in range(low, high + 1) if n], size))


def written(matrix: Matrix) -> str:
    """Write a matrix on one line, a row at a time: `[1, 2; 3, 4]`."""
    return f"[{'; '.join(', '.join(map(str, line)) for line in matrix)}]"
