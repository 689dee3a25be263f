"""Chancewood's real skills and enemies do what their descriptions say."""

from dataclasses import replace

import pytest
from boards import RIGHT, after, battle, health

from numerola.rules.combat.commands import EndTurn, ReleaseFocus, UseSkill
from numerola.rules.combat.events import BlowStruck, CoinFlipped, DiceRolled
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell
from numerola.services.content import load_content

SKILLS, FIGHTERS = load_content().skills, load_content().fighters
HERO, FOE = Cell(0, 0), Cell(3, 0)


def knowing(name, board="A..ab", seed=1, **kinds):
    kinds = {"a": {"hp": 90}, "b": {"hp": 70}, **kinds}
    return battle(board, seed=seed, A={"skills": (SKILLS[name],)}, **kinds)


def used(state, name, cell, focus=False):
    state = after(state, UseSkill(name, cell, focus=focus))
    if not focus:
        return state
    while not state.riddle:
        state = after(state, EndTurn())
    return after(state, ReleaseFocus((RIGHT,) * len(state.riddle.puzzles)))


def turn_of(name, board, seed=1):
    """Let the real enemy play one turn as `a`. Give the battle after it, and what happened."""
    state, events = battle(board, seed=seed, a={**vars(FIGHTERS[name]), "id": "a"}), []
    while state.active.id != "a":
        state = after(state, EndTurn())
    while state.active.id == "a":
        outcome = apply(state, next_command(state))
        state = outcome.battle
        events += outcome.events
    return state, events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_a_tossed_card_deals_anything_from_three_to_nine():
    states = (used(knowing("card_toss", seed=seed), "card_toss", FOE) for seed in range(60))
    assert {90 - state.unit("a").hp for state in states} == set(range(3, 10))


@pytest.mark.parametrize(("focus", "left"), [(False, (77, 67)), (True, (60, 50))])
def test_average_storm_draws_its_victims_together(focus, left):
    state = used(knowing("average_storm"), "average_storm", FOE, focus)
    assert (state.unit("a").hp, state.unit("b").hp) == left


@pytest.mark.parametrize(("focus", "least", "most"), [(False, 2, 12), (True, 5, 30)])
def test_dice_storm_hits_a_crowd(focus, least, most):
    state = used(knowing("dice_storm"), "dice_storm", FOE, focus)
    assert least <= 90 - state.unit("a").hp <= most
    assert least <= 70 - state.unit("b").hp <= most


@pytest.mark.parametrize(("focus", "hits"), [(False, 2), (True, 6)])
def test_each_right_chance_adds_a_hit_to_the_flurry(focus, hits):
    state = used(knowing("chancewood_flurry", "Aa"), "chancewood_flurry", Cell(1, 0), focus)
    assert state.unit("a").hp == 90 - 5 * hits


def test_lucky_step_leaps_and_when_focused_adds_the_range_to_an_ambush():
    state = knowing("lucky_step", "A#.ab")
    assert used(state, "lucky_step", Cell(2, 0)).unit("A").cell == Cell(2, 0)
    assert 12 + 10 <= 90 - used(state, "lucky_step", FOE, focus=True).unit("a").hp <= 18 + 10


@pytest.mark.parametrize("focus", [False, True])
def test_a_jinx_marks_its_victim(focus):
    assert used(knowing("jinx"), "jinx", FOE, focus).unit("a").marked >= 2


@pytest.mark.parametrize(("focus", "hp"), [(False, 15), (True, 30)])
def test_mend_heals(focus, hp):
    state = knowing("chancewood_mend")
    state = state.with_unit(replace(state.active, hp=5))
    assert health(used(state, "chancewood_mend", HERO, focus))["A"] == hp


@pytest.mark.parametrize(("focus", "shield"), [(False, 10), (True, 4 * 8)])
def test_fortunes_favour_shields_against_the_expected_blows(focus, shield):
    state = used(knowing("fortunes_favour"), "fortunes_favour", HERO, focus)
    assert state.unit("A").shield == shield


@pytest.mark.parametrize(("name", "steps"), [("lucky_strike", 1), ("chancewood_unbind", 3)])
def test_fortunas_seal_is_tried_in_one_step_or_counted_in_three(name, steps):
    state = knowing(name, "Aa", a={"seals": FIGHTERS["fortuna"].seals})
    assert len(used(state, name, Cell(1, 0)).riddle.puzzles[0].steps) == steps


def test_a_coin_imp_dodges_about_half_of_plain_hits_and_no_focus():
    imp, flips = {"dodges": FIGHTERS["coin_imp"].dodges, "hp": 90}, []
    for seed in range(30):
        state = knowing("chancewood_flurry", "Aa", seed, a=imp)
        flips += only(CoinFlipped, apply(state, UseSkill("chancewood_flurry", Cell(1, 0))).events)
        assert used(state, "chancewood_flurry", Cell(1, 0), focus=True).unit("a").hp == 60
    assert 20 <= sum(flip.dodged for flip in flips) <= 40


def test_a_dice_cube_hits_for_the_sum_of_its_two_dice():
    state, events = turn_of("dice_cube", "Aa")
    [(first, second)] = [roll.faces for roll in only(DiceRolled, events)]
    assert state.unit("A").hp == 40 - first - second


@pytest.mark.parametrize(("name", "board"), [("lucky_mimic", "Aa"), ("odds_bandit", "A...a")])
def test_a_six_doubles_a_lucky_enemys_blow(name, board):
    usual, faces = FIGHTERS[name].skills[0].damage, set()
    for seed in range(30):
        state, events = turn_of(name, board, seed)
        [face] = only(DiceRolled, events)[0].faces
        times = 2 if face == 6 else 1
        assert times * usual.low <= 40 - state.unit("A").hp <= times * usual.high
        faces.add(face)
    assert {1, 6} <= faces


def test_the_joker_makes_two_heroes_change_places():
    state, _ = turn_of("joker", "A....B..a")
    assert (state.unit("A").cell, state.unit("B").cell) == (Cell(5, 0), HERO)


def test_fortuna_throws_her_dice_at_heroes_who_stand_together():
    _, events = turn_of("fortuna", "AB....a. ........")
    assert "house_dice" in [blow.skill.id for blow in only(BlowStruck, events)]
