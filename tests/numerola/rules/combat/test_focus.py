from fractions import Fraction

import pytest
from boards import BOW, FIREBALL, FLURRY, RIGHT, SWORD, WRONG, after, battle, health

from numerola.rules.combat.commands import EndTurn, Move, Refusal, ReleaseFocus, UseSkill
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.runes import spill
from numerola.rules.puzzles import Grade
from numerola.rules.terrain import Cell

MAGE = {"skills": (FIREBALL,)}
NINJA = {"skills": (FLURRY,)}
FIELD = "......... ......... ......... {} ......... ......... ........."
ON_B = UseSkill("fireball", Cell(5, 3), focus=True)


def charged(row="A....b...", **kinds):
    return after(battle(FIELD.format(row), **{"A": MAGE} | kinds), ON_B)


def test_a_focus_costs_one_point_more_and_ends_the_turn():
    state = charged()
    assert (state.unit("A").ap, state.active.id, state.unit("b").hp) == (0, "b", 40)


def test_only_a_learned_skill_can_be_focused():
    assert apply(battle("Ab"), UseSkill("sword", Cell(1, 0), focus=True)) is Refusal.CANNOT_FOCUS


def test_nothing_else_can_be_done_while_the_riddle_waits():
    assert apply(after(charged(), EndTurn()), EndTurn()) is Refusal.RIDDLE_WAITING
    assert apply(battle("Ab"), ReleaseFocus((RIGHT,))) is Refusal.NO_RIDDLE


def test_the_right_answer_gives_two_and_a_half_times_through_armour():
    state = after(charged(b={"armour": 4}), EndTurn(), ReleaseFocus((RIGHT,)))
    assert state.unit("b").hp == 40 - 25


def test_being_hit_while_charging_leaves_one_point_eight():
    state = charged("..A..b...", b={"skills": (BOW,)})
    state = after(state, UseSkill("bow", Cell(2, 3)), EndTurn(), ReleaseFocus((RIGHT,)))
    assert state.unit("b").hp == 40 - 18


@pytest.mark.parametrize(("share", "damage"), [(0, 10 - 4), (Fraction(2, 5), 12 - 4)])
def test_a_wrong_answer_is_an_ordinary_cast_with_credit_for_its_steps(share, damage):
    grade = Grade(False, Fraction(share), None)
    state = after(charged(b={"armour": 4}), EndTurn(), ReleaseFocus((grade,)))
    assert state.unit("b").hp == 40 - damage


@pytest.mark.parametrize("seed", range(12))
def test_the_area_on_the_board_is_the_puzzles_answer_and_follows_its_target(seed):
    state = after(battle(FIELD.format("A....b..."), seed=seed, A=MAGE), ON_B)
    riddle = after(state, Move(Cell(6, 1)), EndTurn()).riddle
    assert len(set(riddle.area)) == int(riddle.puzzles[0].steps[-1].expected)
    assert Cell(6, 1) in riddle.area
    assert set(riddle.area) <= set(state.terrain.tiles)


def test_the_right_answer_fills_the_area_and_spares_friends():
    state = after(charged("A....bCd."), EndTurn(), EndTurn(), EndTurn(), ReleaseFocus((RIGHT,)))
    assert health(state) == {"A": 40, "C": 40, "b": 15, "d": 15}
    assert not state.burning(Cell(6, 3))


def test_a_wrong_answer_is_not_punished_by_burning_a_friend():
    state = after(charged("A....bC.."), EndTurn(), EndTurn(), ReleaseFocus((WRONG,)))
    assert health(state) == {"A": 40, "C": 40, "b": 30}


def test_an_answer_that_is_too_large_spills_onto_the_cells_beside_the_area():
    state = after(charged(), EndTurn())
    extra = spill(state, state.riddle.area, 3)
    assert [min(map(cell.distance, state.riddle.area)) for cell in extra] == [1, 1, 1]


def test_each_right_answer_adds_a_hit_to_a_flurry():
    state = after(battle("Ab", A=NINJA), UseSkill("flurry", Cell(1, 0), focus=True), EndTurn())
    assert len(set(state.riddle.puzzles)) == 4
    assert after(state, ReleaseFocus((RIGHT, WRONG, RIGHT, RIGHT))).unit("b").hp == 40 - 5 * 5


def test_the_nearest_foe_takes_a_focus_whose_target_is_gone():
    state = charged("A.c..bD..", b={"hp": 8}, D={"skills": (SWORD,)})
    assert after(state, UseSkill("sword", Cell(5, 3)), EndTurn(), EndTurn()).riddle.target == "c"


def test_a_focus_dashes_after_a_target_that_stepped_away():
    state = after(battle("Ab......", A=NINJA), UseSkill("flurry", Cell(1, 0), focus=True))
    state = after(state, Move(Cell(4, 0)), EndTurn())
    assert (state.active.cell, state.riddle.target) == (Cell(3, 0), "b")


def test_a_focus_with_no_one_in_reach_is_refunded():
    state = after(battle("Ab......", A=NINJA), UseSkill("flurry", Cell(1, 0), focus=True))
    state = after(state, Move(Cell(7, 0)), EndTurn())
    assert (state.riddle, state.active.ap, state.active.cooldown(FLURRY)) == (None, 6, 0)
