from boards import after, battle

from numerola.rules.combat.commands import EndTurn, Move, Refusal, UndoMove, UseSkill
from numerola.rules.combat.reducer import apply
from numerola.rules.terrain import Cell


def test_the_highest_initiative_acts_first():
    assert battle("A.b", b={"initiative": 999}).active.id == "b"


def test_a_hero_gains_four_points_a_turn_and_holds_six_at_most():
    state = battle("A.b")
    assert (state.active.ap, after(state, EndTurn(), EndTurn()).active.ap) == (4, 6)


def test_one_point_buys_three_tiles_and_the_spare_ones_last_the_turn():
    state = after(battle("A......b"), Move(Cell(1, 0)), Move(Cell(3, 0)))
    assert state.active.ap == 3
    assert after(state, Move(Cell(4, 0))).active.ap == 2


def test_spare_tiles_are_gone_next_turn():
    state = after(battle("A......b"), Move(Cell(1, 0)), EndTurn(), EndTurn(), Move(Cell(2, 0)))
    assert state.active.ap == 5


def test_a_move_is_refused_with_its_reason():
    state = battle("A" + "." * 13 + "b~.")
    assert apply(state, Move(Cell(13, 0))) is Refusal.TOO_FEW_POINTS
    assert apply(state, Move(Cell(14, 0))) is Refusal.OCCUPIED
    assert apply(state, Move(Cell(16, 0))) is Refusal.NO_WAY


def test_friends_can_be_passed_and_foes_cannot():
    assert after(battle("AB.c"), Move(Cell(2, 0))).active.cell == Cell(2, 0)
    assert apply(battle("Ab."), Move(Cell(2, 0))) is Refusal.NO_WAY


def test_undoing_every_move_restores_the_battle():
    state = battle("A......b")
    assert after(state, Move(Cell(2, 0)), Move(Cell(6, 0)), UndoMove(), UndoMove()) == state


def test_a_move_cannot_be_undone_once_something_else_has_happened():
    moved = after(battle("A.b"), Move(Cell(1, 0)))
    for something in (UseSkill("sword", Cell(2, 0)), EndTurn()):
        assert apply(after(moved, something), UndoMove()) is Refusal.NOTHING_TO_UNDO
