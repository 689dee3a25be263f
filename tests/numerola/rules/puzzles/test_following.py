"""The plot and the formula follow the player's answers, and never run ahead of them."""

from solvers import answered

from numerola.rules.formulas import Blank, grid
from numerola.rules.puzzles import give_up
from numerola.rules.puzzles.following import Sighting, formula_of, sighting
from numerola.rules.puzzles.topics.linear_algebra.warps import warping
from numerola.rules.typesetting import Typesetter

PUZZLE = warping(((2, 1), (0, 3)), (4, 1), 1)
IMAGE = PUZZLE.picture.arrows[-1]


def test_the_asked_arrow_shows_only_what_the_player_has_said():
    assert sighting(IMAGE, answered(PUZZLE)) == Sighting()
    assert sighting(IMAGE, answered(PUZZLE, 7)) == Sighting(x_only=7)


def test_in_the_end_a_wrong_arrow_is_a_ghost_beside_the_true_one():
    assert sighting(IMAGE, answered(PUZZLE, 9, 3)) == Sighting((9, 3))
    assert sighting(IMAGE, answered(PUZZLE, 7, 3)) == Sighting((9, 3), ghost=(7, 3))


def test_a_wild_or_missing_answer_leaves_no_ghost():
    assert sighting(IMAGE, answered(PUZZLE, 10**30, 3)) == Sighting((9, 3))
    assert sighting(IMAGE, give_up(answered(PUZZLE))) == Sighting((9, 3))


def test_blanks_hold_the_players_numbers_and_at_last_the_true_ones():
    assert formula_of(answered(PUZZLE, 7)).parts[-1] == grid([7], [Blank(1, in_hand=True)])
    assert formula_of(answered(PUZZLE, 7, 3)).parts[-1] == grid([9], [3])


def test_a_matrix_is_set_in_centred_columns_between_two_brackets():
    setter = Typesetter(lambda leaf: leaf.source, lambda text, _size: 10 * len(text))
    box = setter.lay_out(grid([1, 2], [333, 4]), 20)
    at = {run.text: run.at for run in box.runs}
    assert round(at["1"][0] - at["333"][0]) == 10
    assert at["1"][1] == at["2"][1] < at["4"][1]
    left, right = (stroke.points[1][0] for stroke in box.strokes)
    assert left < at["333"][0] < at["4"][0] + 10 < right < box.width
