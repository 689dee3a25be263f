from dataclasses import replace
from fractions import Fraction

import pytest
from boards import BOW, FIREBALL, FLURRY, RIGHT, SWORD, after, battle, health, skill

from numerola.rules.combat.commands import EndTurn, ReleaseFocus, UseSkill
from numerola.rules.combat.events import CoinFlipped, DiceRolled
from numerola.rules.combat.kinds import Shape, Span, Target
from numerola.rules.combat.orders import order_at
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell

NEXT = Cell(1, 0)
DICE = skill("dice", 2, Span(2, 12), dice=2)


def use(state, cell=NEXT):
    return UseSkill(state.active.skills[0].id, cell)


def armed(board, weapon, seed=1, **kinds):
    return battle(board, seed=seed, A={"skills": (weapon, SWORD)}, **kinds)


def test_two_dice_deal_their_sum_and_seven_is_foreseen_as_the_likeliest():
    state = armed("Aa", DICE)
    outcome = apply(state, use(state))
    (rolled,) = (event for event in outcome.events if isinstance(event, DiceRolled))
    assert health(outcome.battle)["a"] == 40 - sum(rolled.faces)
    odds = dict(order_at(state, NEXT).hits[0].odds)
    assert (odds[2], odds[7], sum(odds.values())) == (Fraction(1, 36), Fraction(1, 6), 1)


def test_a_lucky_six_doubles():
    lucky, seen = skill("lucky", 2, 4, lucky=True), set()
    for seed in range(30):
        outcome = apply(state := armed("Aa", lucky, seed), use(state))
        seen.add((outcome.events[0].faces[0] == 6, health(outcome.battle)["a"]))
    assert seen == {(False, 36), (True, 32)}
    assert order_at(state, NEXT).hits[0].odds == ((4, Fraction(5, 6)), (8, Fraction(1, 6)))


def test_a_dodger_flips_a_coin_for_a_plain_hit():
    seen = set()
    for seed in range(12):
        outcome = apply(state := armed("Aa", SWORD, seed, a={"dodges": True}), use(state))
        (flip,) = (event for event in outcome.events if isinstance(event, CoinFlipped))
        seen.add((flip.dodged, health(outcome.battle)["a"]))
    assert seen == {(True, 40), (False, 32)}


@pytest.mark.parametrize("seed", range(6))
def test_a_right_focus_goes_through_dodge_and_reflection(seed):
    state = armed("A...a", FIREBALL, seed, a={"dodges": True, "reflects": 2})
    state = after(state, UseSkill("fireball", Cell(4, 0), True), EndTurn(), ReleaseFocus((RIGHT,)))
    assert health(state) == {"A": 40, "a": 15}


@pytest.mark.parametrize(("round_number", "left"), [(1, 28), (2, 32), (3, 36), (4, 32), (5, 28)])
def test_the_tide_raises_and_lowers_damage(round_number, left):
    state = replace(battle("Aa", A={"tidal": True}), round=round_number)
    assert health(after(state, use(state)))["a"] == left


@pytest.mark.parametrize(
    ("board", "trait", "left"),
    [("Aa", "spines", 38), ("A.a", "spines", 40), ("A.a", "reflects", 38)],
)
def test_spines_prick_a_neighbour_and_a_crystal_reflects_from_afar(board, trait, left):
    state = armed(board, BOW, a={trait: 2})
    assert health(after(state, use(state, state.unit("a").cell)))["A"] == left


def test_an_attacker_felled_by_recoil_strikes_no_more():
    state = battle("Aa.B", A={"skills": (FLURRY,), "hp": 2}, a={"reflects": 2})
    state = after(state, use(state))
    assert (health(state)["a"], state.active.id) == (35, "B")


def test_growth_and_hardening_come_each_turn_and_hardening_stops():
    state = after(battle("A.....a", a={"grows": 3, "hardens": 2}), *[EndTurn()] * 6)
    assert (state.unit("a").hp, state.unit("a").full_hp, state.unit("a").armour) == (49, 49, 2)


def test_a_blinker_jumps_and_a_flier_flees_as_their_turns_end():
    for trait in ("blinks", "flees"):
        state = after(battle("Aa.....", a={trait: 3}), EndTurn(), EndTurn())
        assert state.unit("a").cell.x in ((4,) if trait == "flees" else (2, 3, 4))


def test_a_chill_takes_points_from_one_turn():
    state = armed("Aa", skill("frost", 2, 1, chills=2))
    assert after(state, use(state), EndTurn()).active.ap == 2


def test_a_bite_heals_by_what_it_deals():
    state = armed("Aa", skill("bite", 2, 5, drains=True), a={"armour": 1})
    state = state.with_unit(replace(state.active, hp=10))
    assert health(after(state, use(state))) == {"A": 14, "a": 36}


def test_a_swap_exchanges_the_victim_with_its_farthest_friend():
    state = armed("Aab.c", skill("joke", 2, 1, swaps=True))
    state = after(state, use(state))
    assert [state.unit(name).cell.x for name in "abc"] == [4, 2, 1]


def test_a_mark_adds_half_until_it_wears_off():
    state = armed("Aa", skill("mark", 1, 0, marks=2))
    state, left = after(state, use(state)), []
    for _ in range(3):
        state = after(state, UseSkill("sword", NEXT), EndTurn(), EndTurn())
        left.append(health(state)["a"])
    assert left == [28, 16, 8]


def test_a_shield_takes_damage_first():
    state = armed("Aa", skill("ward", 2, 0, shields=10, target=Target.FRIEND))
    state = after(state, use(state, Cell(0, 0)), EndTurn(), *[UseSkill("sword", Cell(0, 0))] * 2)
    assert (state.unit("A").hp, state.unit("A").shield) == (34, 0)


def test_a_taunt_draws_an_attack_that_would_fall_on_a_weaker_friend():
    state = armed("AaB", skill("taunt", 1, 0, taunts=2, target=Target.SELF), B={"hp": 5})
    assert next_command(after(state, EndTurn(), EndTurn())).target == Cell(2, 0)
    state = after(state, use(state, Cell(0, 0)), EndTurn(), EndTurn())
    assert next_command(state).target == Cell(0, 0)


def test_a_quake_hits_the_foes_round_its_user_and_no_friend():
    state = armed("aAB.c .b...", skill("quake", 3, 9, blast=1, target=Target.SELF))
    assert next_command(state) == use(state)
    assert health(after(state, use(state))) == {"A": 40, "B": 40, "a": 31, "b": 31, "c": 40}


def test_a_levelling_blast_brings_health_towards_the_mean():
    state = armed("A..ab", skill("storm", 3, 9, range=6, blast=1, levels=True), b={"hp": 24})
    assert health(after(state, use(state, Cell(3, 0)))) == {"A": 40, "a": 27, "b": 19}


def test_a_shear_moves_each_row_by_its_distance_from_the_middle():
    state = armed("...a.. A..b.. ...c..", skill("beam", 3, 1, range=6, blast=1, shears=True))
    state = after(state, use(state, Cell(3, 1)))
    assert [state.unit(name).cell.x for name in "abc"] == [2, 3, 4]


@pytest.mark.parametrize(
    ("shape", "drawn"),
    [
        (Shape.WAVE, "....... ..xxx.. ..x.x.x xxx.xxx ......."),
        (Shape.WALL, "....... ....xx. ....xx. ....xx. ......."),
        (Shape.PARALLELOGRAM, "....... ..xxx.. ...xxx. ....xxx ......."),
    ],
)
def test_a_blast_has_its_shape(shape, drawn):
    state = armed(
        "....... ....... A...a.. ....... .......", skill("s", 3, 9, range=6, blast=1, shape=shape)
    )
    cells = order_at(state, Cell(4, 2)).blast
    rows = ("".join("x" if (x, y) in cells else "." for x in range(7)) for y in range(5))
    assert " ".join(rows) == drawn
