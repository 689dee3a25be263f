"""The rites of probability and statistics."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from boards import RIGHT, WRONG, after, battle, health, skill
from solvers import answered, english

from numerola.rules.combat.commands import EndTurn, ReleaseFocus, UseSkill
from numerola.rules.combat.events import DiceRolled
from numerola.rules.combat.kinds import Focus, FocusStyle, SealPlan, Span, Target
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.rites import RITES
from numerola.rules.combat.sketch import Ink
from numerola.rules.puzzles import Attempt


def with_rite(rite, damage, **more):
    focus = Focus(FocusStyle.BOARD, ("mean",), rite=rite)
    return skill(rite, 1, damage, range=9, focus=focus, **more)


STORM = with_rite("mean_health", 2, blast=1, levels=True)
STEP = with_rite("health_range", 2, target=Target.FREE_TILE)
DICE = with_rite("dice_chance", Span(2, 12), dice=2, blast=1)
JINX = with_rite("weak_blow_chance", 0, marks=2)
FAVOUR = with_rite("expected_harm", 0, target=Target.FRIEND, shields=10)
CLAW = skill("claw", 2, Span(3, 7))
ATTACKS = (
    CLAW,
    skill("cube", 2, Span(2, 12), dice=2),
    skill("knife", 2, Span(4, 7), lucky=True),
    skill("flat", 2, 5),
    skill("stare", 2, 0),
)


def posed(board, used, seed=1, **kinds):
    state = battle(board, seed=seed, A={"skills": (used,)}, **kinds)
    target = state.unit("A" if used is FAVOUR else "a")
    state = after(state, UseSkill(used.id, target.cell, focus=True))
    while not state.riddle:
        state = after(state, EndTurn())
    return state


def answers(state):
    return [Fraction(step.expected) for step in state.riddle.puzzles[0].steps]


def test_the_storm_cuts_those_above_the_mean_down_to_it():
    state = posed("A..ab ...c.", STORM, a={"hp": 30}, b={"hp": 10}, c={"hp": 21})
    assert answers(state) == [61, 20]
    assert health(after(state, ReleaseFocus((RIGHT,)))) == {"A": 40, "a": 15, "b": 5, "c": 15}


def test_a_wrong_sum_is_followed_into_the_rounded_mean():
    state = posed("A..ab", STORM, a={"hp": 30}, b={"hp": 10})
    assert answered(state.riddle.puzzles[0], 43, 22).marks[-1].followed


@pytest.mark.parametrize(("other", "gap", "left"), [(23, 7, 18), (5, 25, 15)])
def test_the_range_adds_up_to_ten_to_the_blow(other, gap, left):
    state = posed("A..a.b", STEP, a={"hp": 30}, b={"hp": other})
    assert answers(state) == [30, other, gap]
    assert health(after(state, ReleaseFocus((RIGHT,))))["a"] == left


def test_the_target_falls_on_just_the_rolls_that_were_counted():
    fell = set()
    for seed in range(40):
        state = posed("A..a", DICE, seed, a={"hp": 21})
        assert answers(state) == [10, Fraction(5, 18)]
        outcome = apply(state, ReleaseFocus((RIGHT,)))
        (roll,) = (event for event in outcome.events if isinstance(event, DiceRolled))
        assert (sum(roll.faces) >= 9) == (not outcome.battle.unit("a").standing)
        fell.add(sum(roll.faces) >= 9)
    assert fell == {True, False}


def test_the_jinx_asks_about_the_targets_own_rolls():
    for seed in range(10):
        state = posed("A..a", JINX, seed, a={"skills": (CLAW,)})
        least = int(english(state.riddle.puzzles[0].text).rstrip(".").split()[-1])
        assert answers(state)[-1] == Fraction(sum(roll < least for roll in range(3, 8)), 5)
        assert after(state, ReleaseFocus((RIGHT,))).unit("a").marked == 5


def test_the_shield_is_the_expected_damage():
    state = posed("A..a", FAVOUR, a={"skills": (replace(CLAW, damage=Span(4, 7)),)})
    assert answers(state) == [Fraction(11, 2), 33]
    assert after(state, ReleaseFocus((RIGHT,))).unit("A").shield == 33


@pytest.mark.parametrize("used", [STORM, STEP, DICE, JINX, FAVOUR], ids=lambda used: used.id)
def test_a_rite_can_be_answered_and_sketched_on_any_board(used):
    for seed in range(60):
        rng = Random(seed)
        foes = "abcd"[: rng.randint(1, 4)]
        kinds = {foe: {"hp": rng.randint(1, 60), "skills": (rng.choice(ATTACKS),)} for foe in foes}
        cells = "".join(rng.sample(f"A{foes}".ljust(16, "."), 16))
        board = " ".join(cells[start : start + 4] for start in range(0, 16, 4))
        if seed % 6 == 0:
            board, kinds = "Aa. ...", {"a": {**kinds["a"], "size": 2}}
        state = posed(board, used, seed, **kinds)
        (puzzle,), rite = state.riddle.puzzles, RITES[used.id]
        right, wrong = answered(puzzle, *answers(state)), answered(puzzle, *[999] * 3)
        assert right.grade.right
        for attempt, inks in (
            (Attempt(puzzle), set()),
            (right, {Ink.RIGHT}),
            (wrong, {Ink.RIGHT, Ink.GHOST}),
        ):
            tags = rite.sketch(state, state.riddle, attempt).tags
            assert {tag.ink for tag in tags} & {Ink.RIGHT, Ink.GHOST} == inks
        assert all(after(state, ReleaseFocus((grade,))).riddle is None for grade in (RIGHT, WRONG))


def test_the_dice_promise_no_more_than_the_next_seal_lets_through():
    seals = (SealPlan("chance", 1), SealPlan("chance", 2))
    state = battle("A..a", A={"skills": (DICE,)}, a={"seals": seals})
    state = state.with_unit(replace(state.unit("a"), seal=None, seals_broken=1, hp=23))
    state = after(state, UseSkill(DICE.id, state.unit("a").cell, focus=True), EndTurn())
    assert "the blow is at least 3." in english(state.riddle.puzzles[0].text)
    assert health(after(state, ReleaseFocus((RIGHT,))))["a"] == 20
