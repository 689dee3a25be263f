import pytest
from boards import BOW, FIREBALL, FLURRY, RIGHT, SWORD, after, battle, health, skill
from hypothesis import given, settings
from hypothesis import strategies as st

from numerola.rules.combat.commands import EndTurn, Refusal, ReleaseFocus, UseSkill
from numerola.rules.combat.events import UnitHurt
from numerola.rules.combat.intents import intents
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.orders import Order, order_at
from numerola.rules.combat.reach import cannot_hit, legal_commands, stands_near
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.state import Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell

seeded = settings(derandomize=True, max_examples=25, deadline=None)


@st.composite
def skirmishes(draw):
    marks = draw(st.permutations("ABcde###~" + "." * 27))
    rows = ["".join(marks[row : row + 6]) for row in range(0, 36, 6)]
    heights = ["".join(m if m in "#~" else draw(st.sampled_from("0012")) for m in r) for r in rows]
    club = skill("club", 2, Span(3, 7))
    return battle(
        " ".join(rows),
        " ".join(heights),
        seed=draw(st.integers(0, 999)),
        A={"skills": (club, FLURRY)},
        B={"skills": (BOW, FIREBALL)},
        c={"skills": (BOW,), "armour": 2},
    )


def after_auto(state):
    turn = state.turn
    while state.turn == turn and not state.winner:
        state = after(state, next_command(state))
    return state


def test_auto_walks_up_and_attacks():
    assert after_auto(battle("A....b")).unit("b").hp == 32


def test_auto_finishes_a_foe_that_it_can():
    assert health(after_auto(battle("bAc", c={"hp": 8}))) == {"A": 40, "b": 32, "c": 0}


def test_auto_blasts_a_group_from_the_side_that_spares_its_friend():
    state = after_auto(battle("A...Bcd.", A={"skills": (FIREBALL,)}))
    assert health(state) == {"A": 40, "B": 40, "c": 30, "d": 30}


@pytest.mark.parametrize(("board", "aim"), [("b......A", 1), ("A......b", 6)])
def test_auto_catches_a_foe_with_the_edge_of_a_blast_rather_than_walk(board, aim):
    state = battle(board, A={"skills": (FIREBALL,)})
    assert next_command(state) == UseSkill("fireball", Cell(aim, 0))


def test_auto_takes_high_ground_when_it_has_the_points():
    state = after_auto(battle("A..b", "0100", A={"skills": (BOW,), "ap_gain": 3}))
    assert (state.unit("A").cell, state.unit("b").hp) == (Cell(1, 0), 30)


def test_a_foe_that_cannot_attack_goes_round_a_wall_towards_the_heroes():
    state = battle("b#A .#. .#. .#. ...", b={"initiative": 999, "ap_gain": 1})
    assert after_auto(state).unit("b").cell == Cell(0, 3)


@seeded
@given(skirmishes())
def test_auto_plays_only_legal_commands_and_never_hits_a_friend(state):
    for _ in range(25):
        if state.winner:
            break
        command = next_command(state)
        assert command in legal_commands(state)
        outcome = apply(state, command)
        for event in outcome.events:
            if isinstance(event, UnitHurt) and event.source:
                assert state.unit(event.unit).side is not state.active.side
        state = outcome.battle


@seeded
@given(skirmishes(), st.randoms(use_true_random=False))
def test_any_legal_play_keeps_the_battle_sound(state, random):
    for _ in range(30):
        if state.winner:
            break
        uses = [command for command in legal_commands(state) if isinstance(command, UseSkill)]
        choices = [ReleaseFocus((RIGHT,))] if state.riddle else uses or legal_commands(state)
        state = after(state, random.choice([*choices, EndTurn()] if uses else choices))
        cells = [unit.cell for unit in state.standing()]
        assert len(set(cells)) == len(cells)
        assert all(map(state.terrain.walkable, cells))
        assert all(0 <= unit.ap <= 6 for unit in state.units)
        assert state.winner or state.active.standing


@seeded
@given(skirmishes())
def test_enemies_do_what_their_intents_said(state):
    foreseen = intents(state)
    expected = health(state)
    for hit in (hit for intent in foreseen.values() for hit in intent.hits):
        expected[hit.unit.id] = max(0, expected[hit.unit.id] - hit.damage.low)
    state = after(state, EndTurn(), EndTurn())
    while state.active.side is Side.FOES and not state.winner:
        state = after_auto(state)
    assert health(state) == expected


@seeded
@given(skirmishes())
def test_an_order_costs_and_deals_what_its_preview_said(state):
    state = after(state, EndTurn())
    for cell in state.terrain.tiles:
        for held in (None, FIREBALL):
            order = order_at(state, cell, held)
            if isinstance(order, Order):
                done = after(state, *order.commands)
                assert done.unit("B").ap == state.active.ap - order.ap
                losses = {unit.id: 40 - unit.hp for unit in done.units if unit.hp < 40}
                assert losses == {hit.unit.id: hit.damage.low for hit in order.hits}


def test_a_hero_does_not_walk_to_where_the_foe_would_hide_them():
    order = order_at(battle("A.. ... ..b"), Cell(2, 2))
    assert order.commands[0].to in (Cell(1, 2), Cell(2, 1))


def test_pointing_at_a_far_foe_walks_there_first_if_the_points_allow():
    assert order_at(battle("A....b"), Cell(5, 0)).ap == 4
    assert order_at(battle("A........b"), Cell(9, 0), SWORD) is Refusal.OUT_OF_RANGE


@pytest.mark.parametrize("sizes", [(1, 1), (1, 2), (2, 1), (2, 2)])
@pytest.mark.parametrize("weapon", [SWORD, BOW])
def test_no_stand_that_hits_is_left_out_of_the_near_ones(sizes, weapon):
    board = "A............... ......a......... ................"
    heights = "1111110011111111 " * 3
    state = battle(board, heights, A={"size": sizes[0]}, a={"size": sizes[1]})
    for target in state.unit("a").cells:
        hitting = {c for c in state.terrain.tiles if not cannot_hit(state, weapon, c, target)}
        assert set() < hitting <= stands_near(state, weapon, target)
