from dataclasses import replace
from fractions import Fraction

import pytest
from boards import BOW, FIREBALL, RIGHT, SWORD, WRONG, after, battle, health, skill

from numerola.rules.combat.commands import EndTurn, Move, Refusal, ReleaseFocus, UseItem, UseSkill
from numerola.rules.combat.intents import intents
from numerola.rules.combat.kinds import Fighter, Focus, FocusStyle, Item, Target
from numerola.rules.combat.orders import order_at
from numerola.rules.combat.reach import legal_commands, walks
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell
from numerola.rules.text import Message

WORDS = Message("words")
MEND = skill(
    "mend",
    2,
    0,
    range=4,
    heals=10,
    target=Target.FRIEND,
    focus=Focus(FocusStyle.HEALTH, ("missing_numbers",)),
)
STEP = skill(
    "step", 1, 8, range=5, target=Target.FREE_TILE, focus=Focus(FocusStyle.POWER, ("times_tables",))
)
TONGUE = skill("tongue", 2, 1, range=4, pulls=1)
DROP = Fighter("drop", WORDS, WORDS, 5, 1, (SWORD,))
TONIC = Item("tonic", WORDS, WORDS, 5, ap=1, heals=15)
TEA = Item("tea", WORDS, WORDS, 8, grants_ap=2)


def changed(state, unit, **changes):
    return state.with_unit(replace(state.unit(unit), **changes))


def focused(state, name, cell):
    state = after(state, UseSkill(name, cell, focus=True))
    while not state.riddle:
        state = after(state, EndTurn())
    return state


def test_healing_stops_at_full_health_and_is_refused_for_the_unhurt_and_for_foes():
    state = changed(battle("ABa", A={"skills": (MEND,)}), "B", hp=35)
    assert health(after(state, UseSkill("mend", Cell(1, 0))))["B"] == 40
    assert apply(state, UseSkill("mend", Cell(0, 0))) is Refusal.UNHURT
    assert apply(state, UseSkill("mend", Cell(2, 0))) is Refusal.NO_FRIEND


def test_a_focused_healing_asks_for_the_friends_missing_health():
    state = changed(battle("ABa", A={"skills": (MEND,)}), "B", hp=9)
    state = focused(state, "mend", Cell(1, 0))
    assert state.riddle.puzzles[0].steps[-1].expected == "31"
    assert health(after(state, ReleaseFocus((RIGHT,))))["B"] == 9 + 25


def test_an_enemy_healer_announces_and_heals_its_hurt_friend():
    state = changed(battle("A.......ab", a={"skills": (BOW, MEND)}), "b", hp=10)
    assert intents(state)["a"].healing == 20
    assert next_command(after(state, EndTurn())) == UseSkill("mend", Cell(9, 0))


def test_a_jump_crosses_walls_and_needs_an_empty_tile():
    state = battle("A#..a", A={"skills": (SWORD, STEP)})
    assert after(state, UseSkill("step", Cell(3, 0))).active.cell == Cell(3, 0)
    assert apply(state, UseSkill("step", Cell(4, 0))) is Refusal.NO_FREE_TILE
    assert next_command(state) == UseSkill("step", Cell(3, 0))


@pytest.mark.parametrize(("grade", "left"), [(RIGHT, 20), (WRONG, 34)])
def test_a_focused_jump_is_an_ambush(grade, left):
    state = focused(battle("A#.a.", A={"skills": (STEP,)}, a={"armour": 2}), "step", Cell(3, 0))
    state = after(state, ReleaseFocus((grade,)))
    assert (state.active.cell, health(state)["a"]) == (Cell(4, 0), left)


@pytest.mark.parametrize(("board", "x"), [("A..a", 2), ("A.~a", 3), ("A.Ba", 3)])
def test_a_pull_brings_its_victim_a_tile_closer_unless_something_is_there(board, x):
    state = after(battle(board, A={"skills": (TONGUE,)}), UseSkill("tongue", Cell(3, 0)))
    assert state.unit("a").cell == Cell(x, 0)


def test_a_splitter_leaves_two_parts_that_the_same_blast_does_not_hit():
    kinds = {"A": {"skills": (FIREBALL,)}, "a": {"hp": 5, "splits_into": (DROP, DROP)}}
    state = after(battle("A...a.", **kinds), UseSkill("fireball", Cell(4, 0)))
    assert (state.winner, health(state)) == (None, {"A": 40, "a": 0, "aa": 5, "ab": 5})
    assert state.unit("aa").cell != state.unit("ab").cell


def test_a_split_earlier_in_the_order_leaves_the_turn_with_the_hero():
    state = battle("Aa..", a={"hp": 5, "initiative": 999, "splits_into": (DROP, DROP)})
    assert after(state, EndTurn(), UseSkill("sword", Cell(1, 0))).active.id == "A"


def test_a_giant_is_struck_at_any_of_its_tiles_and_once_by_a_blast():
    state = battle("a.... ..A..", a={"size": 2}, A={"skills": (SWORD, FIREBALL)})
    assert health(after(state, UseSkill("sword", Cell(0, 0))))["a"] == 32
    assert health(after(state, UseSkill("fireball", Cell(0, 1))))["a"] == 30
    assert apply(state, Move(Cell(1, 1))) is Refusal.OCCUPIED


def test_a_giant_does_not_fit_through_a_gap_of_one_tile():
    state = after(battle("a..#.. ...... ...#.A", a={"size": 2}), EndTurn())
    assert set(walks(state)) == {Cell(1, 0), Cell(0, 1), Cell(1, 1)}


def test_items_are_used_up_and_never_wasted():
    state = replace(battle("A.a"), bag=((TONIC, 1), (TEA, 2)))
    assert apply(state, UseItem("tonic")) is Refusal.UNHURT
    state = after(changed(state, "A", hp=10), UseItem("tonic"), UseItem("tea"))
    assert (state.active.hp, state.active.ap, state.bag) == (25, 5, ((TONIC, 0), (TEA, 1)))
    assert apply(state, UseItem("tonic")) is Refusal.NONE_LEFT
    assert apply(state, UseItem("tea")) is Refusal.FULL_OF_POINTS
    assert not [command for command in legal_commands(state) if isinstance(command, UseItem)]


def test_a_faded_skill_is_weaker_as_foreseen_until_a_right_focus():
    state = battle("A...a", A={"skills": (FIREBALL,)})
    state = changed(state, "A", faded=(("fireball", Fraction(3, 5)),))
    assert order_at(state, Cell(4, 0)).hits[0].damage.low == 6
    assert health(after(state, UseSkill("fireball", Cell(4, 0))))["a"] == 34
    state = after(focused(state, "fireball", Cell(4, 0)), ReleaseFocus((RIGHT,)))
    assert (health(state)["a"], state.active.faded, state.right_focuses) == (15, (), ("fireball",))
