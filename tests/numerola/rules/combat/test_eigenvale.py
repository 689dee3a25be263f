"""Eigenvale's real skills and enemies, on tiny boards."""

from dataclasses import fields, replace

import pytest
from boards import RIGHT, WRONG, after, battle, health

from numerola.rules.combat.commands import AnswerSeal, EndTurn, Refusal, ReleaseFocus, UseSkill
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.tactics import next_command
from numerola.rules.puzzles import Attempt, submit
from numerola.rules.terrain import Cell
from numerola.services.content import load_content

SKILLS, FIGHTERS = load_content().skills, load_content().fighters
FIELD = "....... ....... ..Aa... ..B.... ......."
HERO, FRIEND, FOE = Cell(2, 2), Cell(2, 3), Cell(3, 2)


def knowing(name, board=FIELD, **kinds):
    return battle(board, A={"skills": (SKILLS[name],)}, **kinds)


def real(name):
    """The fighter as it is, but acting after the heroes."""
    kind = FIGHTERS[name]
    return {field.name: getattr(kind, field.name) for field in fields(kind)} | {"initiative": 1}


def focused(state, name, cell, grade=RIGHT):
    state = after(state, UseSkill(name, cell, focus=True))
    while not state.riddle:
        state = after(state, EndTurn())
    return after(state, ReleaseFocus((grade,) * len(state.riddle.puzzles)))


def after_the_foes_turn(state):
    while state.active.id != "a":
        state = after(state, EndTurn())
    while state.active.id == "a":
        state = after(state, next_command(state))
    return state


def solved(puzzle):
    attempt = Attempt(puzzle)
    while step := attempt.step:
        attempt, _ = submit(attempt, step.shown("en"), "en")
    return attempt


@pytest.mark.parametrize(
    ("name", "aim", "least", "most"),
    [
        ("arrow", FOE, 5, 7),
        ("bash", FOE, 6, 8),
        ("aimed_shot", FOE, 9, 11),
        ("volley", Cell(4, 2), 7, 8),
        ("matrix_beam", Cell(4, 2), 9, 9),
        ("eigenvale_flurry", FOE, 10, 10),
        ("eigenvale_probe_strike", FOE, 5, 5),
        ("quake", HERO, 8, 8),
    ],
)
def test_an_attack_works_without_maths(name, aim, least, most):
    left = health(after(knowing(name), UseSkill(name, aim)))
    assert least <= 40 - left["a"] <= most
    assert left["A"] == left["B"] == 40


@pytest.mark.parametrize(
    "name", ["aimed_shot", "volley", "matrix_beam", "eigenvale_flurry", "vector_dash", "quake"]
)
def test_a_right_focus_goes_through_crystal_and_spares_friends(name):
    state = knowing(name, a=real("crystal_golem"))
    left = health(focused(state, name, HERO if name == "quake" else FOE))
    assert state.unit("a").hp - left["a"] >= 15
    assert left["A"] == left["B"] == 40


def test_vector_dash_jumps_over_water():
    state = after(knowing("vector_dash", "A~.a"), UseSkill("vector_dash", Cell(2, 0)))
    assert state.unit("A").cell == Cell(2, 0)


def test_matrix_beam_shears_those_above_and_below_its_middle():
    state = knowing("matrix_beam", "...a. A.... ...b.")
    state = after(state, UseSkill("matrix_beam", Cell(3, 1)))
    assert (state.unit("a").cell, state.unit("b").cell) == (Cell(2, 0), Cell(4, 2))


def test_mend_and_ward_are_stronger_with_focus():
    state = knowing("eigenvale_mend")
    state = state.with_unit(replace(state.unit("B"), hp=1))
    assert health(after(state, UseSkill("eigenvale_mend", FRIEND)))["B"] == 11
    assert health(focused(state, "eigenvale_mend", FRIEND))["B"] == 26
    assert after(knowing("ward"), UseSkill("ward", FRIEND)).unit("B").shield == 10
    assert focused(knowing("ward"), "ward", FRIEND).unit("B").shield == 25


@pytest.mark.parametrize(
    ("name", "aim", "unit", "condition"),
    [("mark", FOE, "a", "marked"), ("taunt", HERO, "A", "taunting")],
)
def test_mark_and_taunt_last_longer_with_focus(name, aim, unit, condition):
    def turns(state):
        return getattr(state.unit(unit), condition)

    assert turns(after(knowing(name), UseSkill(name, aim))) == 2
    assert turns(focused(knowing(name), name, aim, WRONG)) == 2
    assert turns(focused(knowing(name), name, aim)) > 2


@pytest.mark.parametrize("name", ["eigenvale_probe_strike", "eigenvale_unbind"])
@pytest.mark.parametrize("foe", ["frost_knight", "eigenwarden"])
def test_a_matrix_seal_stops_blows_until_either_skill_breaks_it(name, foe):
    state = battle(FIELD, A={"skills": (SKILLS["bash"], SKILLS[name])}, a=real(foe))
    assert apply(state, UseSkill("bash", FOE)) is Refusal.SEALED
    for _ in range(6):  # A probe is a guess, and may miss.
        if state.unit("a").seal:
            state = after(state.with_unit(replace(state.active, ap=2)), UseSkill(name, FOE))
            state = after(state, AnswerSeal(solved(state.riddle.puzzles[0])))
    assert state.unit("a").seal is None


def test_a_crystal_golem_stops_four_and_reflects_two():
    state = knowing("eigenvale_probe_strike", a=real("crystal_golem"))
    left = health(after(state, UseSkill("eigenvale_probe_strike", FOE)))
    assert (state.unit("a").hp - left["a"], left["A"]) == (1, 38)


def test_a_vector_wisp_stings_and_blinks():
    state = after_the_foes_turn(battle("A~a~..", a=real("vector_wisp")))
    assert state.unit("A").hp < 40
    assert state.unit("a").cell.x > 3


def test_a_scalar_slime_grows():
    state = battle("Aa", a=real("scalar_slime"))
    assert after_the_foes_turn(state).unit("a").hp == state.unit("a").hp + 3


def test_a_shear_bat_gains_what_it_bites():
    state = battle("Aa", a=real("shear_bat"))
    left = health(after_the_foes_turn(state.with_unit(replace(state.unit("a"), hp=1))))
    assert left["a"] - 1 == 40 - left["A"] > 0


def test_an_ice_sentry_hardens_up_to_four():
    state, armour = battle("A~a", a=real("ice_sentry")), []
    for _ in range(5):
        state = after_the_foes_turn(state)
        armour.append(state.unit("a").armour)
    assert armour == [1, 2, 3, 4, 4]


def test_a_frost_wraith_takes_two_points_from_the_next_turn():
    state = battle("A~a", a=real("frost_wraith"))
    assert after_the_foes_turn(state.with_unit(replace(state.active, ap=0))).active.ap == 2


def test_the_eigenwarden_pushes_a_hero_away():
    state = after_the_foes_turn(battle("....Aa. ~~~~~..", a=real("eigenwarden")))
    assert state.unit("A").cell.x <= 2
