"""Tidewatch's own skills and enemies, as the content defines them."""

from dataclasses import fields, replace

import pytest
from boards import RIGHT, after, battle, health

from numerola.rules.combat.commands import EndTurn, ReleaseFocus, UseSkill
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell
from numerola.services.content import load_content

SKILLS, FIGHTERS = load_content().skills, load_content().fighters
FIELD = "........ ........ {} ........ ........"


def duel(row, skill="slash", foe=None):
    kind = {f.name: getattr(FIGHTERS[foe], f.name) for f in fields(FIGHTERS[foe])} if foe else {}
    return battle(FIELD.format(row), A={"skills": (SKILLS[skill],)}, a=kind)


def changed(state, unit, **changes):
    return state.with_unit(replace(state.unit(unit), **changes))


def cast(state, skill, x, focus=False):
    state = after(state, UseSkill(skill, Cell(x, 2), focus=focus))
    while focus and not state.riddle:
        state = after(state, EndTurn())
    return after(state, ReleaseFocus((RIGHT,) * len(state.riddle.puzzles))) if focus else state


def after_the_foes(state):
    state = after(state, EndTurn())
    while state.active.id != "A":
        state = after(state, next_command(state))
    return state


@pytest.mark.parametrize("skill", ["sine_wave", "tidal_wave", "take_bearing", "tidewatch_flurry"])
def test_an_attack_hurts_and_a_right_focus_at_least_doubles_it(skill):
    state = duel(".Aa.....", skill)
    plain, focused = (40 - health(cast(state, skill, 2, focus))["a"] for focus in (False, True))
    assert 0 < 2 * plain <= focused


def test_tidal_wave_pushes_a_whole_row_back():
    state = battle("...a.. A..b.. ...c..", A={"skills": (SKILLS["tidal_wave"],)})
    state = after(state, UseSkill("tidal_wave", Cell(3, 1)))
    assert [state.unit(foe).cell.x for foe in "abc"] == [4, 4, 4]


@pytest.mark.parametrize(("focus", "marked"), [(False, "a"), (True, "ab")])
def test_take_bearing_marks_one_foe_or_the_whole_line(focus, marked):
    state = cast(duel("A..a.b..", "take_bearing"), "take_bearing", 3, focus)
    assert "".join(unit.id for unit in state.units if unit.marked) == marked


def test_tide_step_leaps_and_a_focused_one_ambushes():
    state = duel("A...a...", "tide_step")
    assert cast(state, "tide_step", 2).unit("A").cell == Cell(2, 2)
    state = cast(state, "tide_step", 4, focus=True)
    assert state.unit("A").cell.distance(Cell(4, 2)) == 1
    assert health(state)["a"] <= 25


@pytest.mark.parametrize(("focus", "shields"), [(False, [8, 0]), (True, [20, 20])])
def test_beacon_shields_one_friend_or_all_that_it_sweeps(focus, shields):
    state = cast(duel("A.BC...a", "beacon"), "beacon", 2, focus)
    assert [state.unit(friend).shield for friend in "BC"] == shields


@pytest.mark.parametrize(("focus", "hp"), [(False, 15), (True, 30)])
def test_mend_heals(focus, hp):
    state = changed(duel("AB.....a", "tidewatch_mend"), "B", hp=5)
    assert health(cast(state, "tidewatch_mend", 1, focus))["B"] == hp


@pytest.mark.parametrize(
    ("skill", "in_steps"), [("tide_strike", False), ("tidewatch_unbind", True)]
)
def test_the_serpents_seal_is_answered_at_once_or_in_steps(skill, in_steps):
    (puzzle,) = cast(duel("Aa......", skill, "tide_serpent"), skill, 1).riddle.puzzles
    assert (len(puzzle.steps) > 1) == in_steps


@pytest.mark.parametrize("foe", ["tide_crab", "drowned_sailor", "tide_serpent"])
def test_a_tidal_blow_is_three_times_as_hard_at_the_crest_as_in_the_trough(foe):
    steady = replace(FIGHTERS[foe].skills[0], damage=Span(8, 8), cooldown=1)
    state = changed(duel("Aa......", foe=foe), "a", skills=(steady,))
    taken = [40 - health(after_the_foes(replace(state, round=n)))["A"] for n in (1, 2, 3, 4)]
    assert taken == [12, 8, 4, 8]


def test_a_gull_strikes_and_flies_off():
    state = after_the_foes(duel("Aa......", foe="storm_gull"))
    assert health(state)["A"] < 40
    assert state.unit("a").cell.distance(Cell(0, 2)) > 1


def test_an_urchin_pricks_a_sword_but_not_a_sextant_from_afar():
    assert health(cast(duel("Aa......", "slash", "sea_urchin"), "slash", 1))["A"] == 38
    assert health(cast(duel("A..a....", "sextant", "sea_urchin"), "sextant", 3))["A"] == 40


def test_an_eel_costs_an_action_point():
    state = changed(duel("A..a....", foe="spark_eel"), "A", ap=0)
    assert after_the_foes(state).unit("A").ap == 3


def test_a_siren_pulls_a_hero_and_heals_her_crew():
    state = changed(duel("A....a.b", foe="siren"), "b", dazed=True)
    assert after_the_foes(state).unit("A").cell.x == 1
    assert health(after_the_foes(changed(state, "b", hp=10)))["b"] == 20
