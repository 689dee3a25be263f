"""Whole-number vectors and 2 × 2 matrices. numpy does the sums; what comes out is plain tuples."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from numpy import int64
    from numpy.typing import NDArray

Vector: TypeAlias = tuple[int, ...]
Matrix: TypeAlias = tuple[Vector, ...]
"""Its rows."""

IDENTITY: Matrix = ((1, 0), (0, 1))


def added(u: Vector, v: Vector, times: int = 1) -> Vector:
    return _vector(_array(u) + times * _array(v))


def scaled(factor: int, v: Vector) -> Vector:
    return _vector(factor * _array(v))


def dot(u: Vector, v: Vector) -> int:
    return int(_array(u) @ _array(v))


def applied(matrix: Matrix, v: Vector) -> Vector:
    return _vector(_array(matrix) @ _array(v))


def product(left: Matrix, right: Matrix) -> Matrix:
    return _matrix(_array(left) @ _array(right))


def transposed(matrix: Matrix) -> Matrix:
    return _matrix(_array(matrix).T)


def shifted(matrix: Matrix, value: int) -> Matrix:
    """Give A − λI."""
    return _matrix(_array(matrix) - value * _array(IDENTITY))


def trace(matrix: Matrix) -> int:
    return int(_array(matrix).trace())


def determinant(matrix: Matrix) -> int:
    # numpy's own determinant is a float.
    (a, b), (c, d) = matrix
    return a * d - b * c


def draw_vector(rng: Random, low: int, high: int, size: int = 2) -> Vector:
    """Draw components that differ from each other and from zero, so that a mix-up shows."""
    return tuple(rng.sample([n for n in range(low, high + 1) if n], size))


def written(matrix: Matrix) -> str:
    """Write a matrix on one line, a row at a time: `[1, 2; 3, 4]`."""
    return f"[{'; '.join(', '.join(map(str, line)) for line in matrix)}]"


def _array(entries: Vector | Matrix) -> NDArray[int64]:
    # Importing numpy is slow, and the title screen, which lists the topics, has no use for it.
    import numpy as np

    return np.array(entries, dtype=np.int64)


def _vector(array: NDArray[int64]) -> Vector:
    return tuple(array.tolist())


def _matrix(array: NDArray[int64]) -> Matrix:
    return tuple(map(tuple, array.tolist()))
