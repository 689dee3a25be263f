"""The matrix seals, opened by what sympy makes of their labels."""

from random import Random

import pytest
import sympy
from solvers import answered, english, matrices_in

from numerola.rules.puzzles.seals import after_probe, after_unbind, make_seal

every_seed = pytest.mark.parametrize("seed", range(6))


def matrix_of(seal):
    return matrices_in(english(seal.label))[0]


def probe(seal, guess, error=0):
    less = matrix_of(seal) - guess * sympy.eye(2)
    attempt = answered(seal.probing(), guess, less[0, 0], less[1, 1], less.det() + error)
    return after_probe(seal, attempt, Random(0))


@every_seed
@pytest.mark.parametrize("level", [1, 3])
def test_either_eigenvalue_breaks_the_seal_either_way(seed, level):
    seal = make_seal("eigenvalues", level, Random(seed))
    matrix = matrix_of(seal)
    for value in matrix.eigenvals():
        assert probe(seal, value) is None
        attempt = answered(seal.unbinding(), matrix.trace(), matrix.det(), value)
        assert after_unbind(seal, attempt, Random(0)) is None


@every_seed
def test_wrong_guesses_close_in_on_an_eigenvalue(seed):
    seal = make_seal("eigenvalues", 1, Random(seed))
    narrowed = probe(probe(seal, 0), 9)
    assert english(narrowed.clue) == "One λ is between 0 and 9"
    for _ in range(3):
        seal = seal and probe(seal, int(seal.probing().steps[0].expected))
    assert seal is None


@every_seed
def test_a_right_guess_with_wrong_working_changes_both_eigenvalues(seed):
    seal = make_seal("eigenvalues", 1, Random(seed))
    values = matrix_of(seal).eigenvals()
    assert not values.keys() & matrix_of(probe(seal, max(values), error=1)).eigenvals()


@every_seed
def test_the_second_seal_takes_a_multiple_of_the_eigenvector_until_it_has_been_shown(seed):
    seal = make_seal("eigenvalues", 2, Random(seed))
    _, _, (v,) = max(matrix_of(seal).eigenvects(), key=lambda found: found[0])
    assert after_probe(seal, answered(seal.probing(), tuple(-2 * v)), Random(0)) is None
    changed = after_probe(seal, answered(seal.probing(), (1, 50)), Random(seed))
    assert not answered(changed.probing(), tuple(v)).grade.right


@every_seed
def test_a_triangular_seal_takes_one_step_and_changes_after_a_miss(seed):
    seal = make_seal("triangular", 1, Random(seed))
    values = matrix_of(seal).eigenvals()
    assert after_probe(seal, answered(seal.probing(), min(values)), Random(0)) is None
    changed = after_unbind(seal, answered(seal.unbinding(), 50), Random(seed))
    assert not values.keys() & matrix_of(changed).eigenvals()
