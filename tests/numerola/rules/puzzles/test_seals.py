from random import Random

import pytest
from solvers import X, answered, english, every_level, root_of, sides_of

from numerola.rules.puzzles import Attempt, give_up, submit
from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.puzzles.seals import (
    EquationSeal,
    after_probe,
    after_unbind,
    make_seal,
    probe_puzzle,
    unbind_puzzle,
)

SEAL = EquationSeal(2, Equation(Side(3, 4), Side(0, 25)))


def probed(seal, guess):
    """Guess, and work out both sides from the seal's label."""
    sides = [side.subs(X, guess) for side in sides_of(english(seal.label))]
    attempt = answered(probe_puzzle(seal), guess, *sides)
    assert attempt.grade.right
    return after_probe(seal, attempt, Random(0))


@every_level
def test_unbinding_ends_at_the_root_of_the_label_and_breaks_the_seal(level):
    for seed in range(40):
        seal = make_seal("equations", level, Random(seed))
        puzzle = unbind_puzzle(seal)
        working = [step.expected for step in puzzle.steps[:-1]]
        attempt = answered(puzzle, *working, root_of(*sides_of(english(seal.label))))
        assert after_unbind(seal, attempt, Random(0)) is None


@every_level
def test_halving_the_range_breaks_any_seal_in_four_probes(level):
    for seed in range(40):
        seal = make_seal("equations", level, Random(seed))
        for _ in range(4):
            seal = seal and probed(seal, int(probe_puzzle(seal).steps[0].expected))
        assert seal is None


@pytest.mark.parametrize(
    ("guesses", "clue"),
    [
        ([5], "x is bigger than 5"),
        ([0], "x is bigger than 0"),
        ([-2], "x is bigger than −2"),
        ([100], "x is smaller than 100"),
        ([5, 9, 2, 12, 5], "x is between 5 and 9"),
    ],
)
def test_wrong_guesses_narrow_the_clue(guesses, clue):
    seal = SEAL
    for guess in guesses:
        seal = probed(seal, guess)
    assert english(seal.clue) == clue


def test_the_right_guess_with_wrong_working_is_offered_again():
    seal = after_probe(SEAL, answered(probe_puzzle(SEAL), 7, 14, 25), Random(0))
    assert english(seal.clue) == "Try 7 again, carefully"
    assert probe_puzzle(seal).steps[0].expected == "7"


def test_a_probe_without_a_guess_changes_nothing():
    assert after_probe(SEAL, give_up(Attempt(probe_puzzle(SEAL))), Random(0)) == SEAL


def test_a_failed_unbinding_shows_the_answer_so_the_seal_gets_another():
    failed = answered(unbind_puzzle(SEAL), 21, 8)
    for seed in range(40):
        seal = after_unbind(SEAL, failed, Random(seed))
        assert root_of(*sides_of(english(seal.label))) != 7


def test_an_unfinished_unbinding_leaves_the_seal():
    assert after_unbind(SEAL, answered(unbind_puzzle(SEAL), 21), Random(0)) == SEAL


def test_an_unknown_seal_is_named():
    with pytest.raises(ValueError, match="no seal of 'area'"):
        make_seal("area", 1, Random(0))


def test_a_wild_guess_is_asked_again():
    attempt = Attempt(probe_puzzle(SEAL))
    assert submit(attempt, "99999999999999", "en")[0] == attempt
