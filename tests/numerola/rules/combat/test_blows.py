import pytest
from boards import BOW, FIREBALL, FLURRY, after, battle, health, skill

from numerola.rules.combat.commands import EndTurn, Refusal, UseSkill
from numerola.rules.combat.events import BattleEnded
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.state import Side
from numerola.rules.terrain import Cell

ARCHER = {"skills": (BOW,)}
MAGE = {"skills": (FIREBALL,)}
NINJA = {"skills": (FLURRY,)}


@pytest.mark.parametrize(
    ("heights", "damage"), [("000", 8), ("100", 10), ("200", 12), ("300", 12), ("001", 7)]
)
def test_height_changes_the_damage(heights, damage):
    state = after(battle("A.b", heights, A=ARCHER), UseSkill("bow", Cell(2, 0)))
    assert state.unit("b").hp == 40 - damage


def test_high_ground_adds_a_tile_of_range():
    shot = UseSkill("bow", Cell(4, 0))
    assert apply(battle("A...b", A=ARCHER), shot) is Refusal.OUT_OF_RANGE
    assert after(battle("A...b", "10000", A=ARCHER), shot).unit("b").hp == 30


def test_a_blow_is_refused_with_its_reason():
    assert apply(battle("A#b", A=ARCHER), UseSkill("bow", Cell(2, 0))) is Refusal.OUT_OF_SIGHT
    assert apply(battle("Ab", "02"), UseSkill("sword", Cell(1, 0))) is Refusal.TOO_STEEP
    assert apply(battle("ABc"), UseSkill("sword", Cell(1, 0))) is Refusal.NO_TARGET
    assert apply(battle("Ab"), UseSkill("bow", Cell(1, 0))) is Refusal.UNKNOWN_SKILL


def test_armour_takes_from_every_hit_and_never_heals():
    flurry = UseSkill("flurry", Cell(1, 0))
    assert after(battle("Ab", A=NINJA, b={"armour": 2}), flurry).unit("b").hp == 34
    assert after(battle("Ab", A=NINJA, b={"armour": 9}), flurry).unit("b").hp == 40


def test_hits_that_are_left_over_go_to_another_foe():
    state = after(battle("bAc", A=NINJA, b={"hp": 5}), UseSkill("flurry", Cell(0, 0)))
    assert health(state) == {"A": 40, "b": 0, "c": 35}


def test_a_cooldown_of_two_misses_one_turn():
    flurry = UseSkill("flurry", Cell(1, 0))
    state = after(battle("Ab", A=NINJA), flurry, EndTurn(), EndTurn())
    assert apply(state, flurry) is Refusal.COOLING_DOWN
    assert after(state, EndTurn(), EndTurn(), flurry).unit("b").hp == 20


def test_a_blast_covers_three_by_three_and_hits_friends():
    state = after(battle("A..B.cd", A=MAGE), UseSkill("fireball", Cell(4, 0)))
    assert health(state) == {"A": 40, "B": 30, "c": 30, "d": 40}


def test_fire_burns_for_two_rounds():
    state = after(battle("A..b", A=MAGE), UseSkill("fireball", Cell(3, 0)), *[EndTurn()] * 8)
    assert (state.unit("b").hp, state.fires) == (40 - 10 - 3 - 3, ())


def test_fire_that_fells_the_last_foe_ends_the_battle():
    state = after(battle("A..b", A=MAGE, b={"hp": 12}), UseSkill("fireball", Cell(3, 0)))
    outcome = apply(state, EndTurn())
    assert outcome.events[-1] == BattleEnded(Side.HEROES)
    assert apply(outcome.battle, EndTurn()) is Refusal.BATTLE_OVER


def test_a_hero_felled_by_their_own_blast_hands_the_turn_on():
    state = after(battle("A..B.c", A=MAGE | {"hp": 5}), UseSkill("fireball", Cell(0, 0)))
    assert state.active.id == "B"


def test_rolls_cover_their_span_and_follow_the_seed():
    def roll(seed):
        state = battle("Ab", seed=seed, A={"skills": (skill("club", 2, Span(3, 5)),)})
        return 40 - after(state, UseSkill("club", Cell(1, 0))).unit("b").hp

    rolls = [roll(seed) for seed in range(30)]
    assert set(rolls) == {3, 4, 5}
    assert rolls == [roll(seed) for seed in range(30)]
