from boards import FIREBALL, SWORD, after, battle, health, skill

from numerola.rules.combat.commands import AnswerSeal, EndTurn, Refusal, ReleaseFocus, UseSkill
from numerola.rules.combat.kinds import SealPlan, SealWork, Target
from numerola.rules.combat.orders import order_at
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.tactics import next_command
from numerola.rules.puzzles import Attempt, give_up, submit
from numerola.rules.terrain import Cell
from numerola.rules.text import Message

PROBE = skill("probe", 1, 5, seal_work=SealWork.PROBE)
UNBIND = skill("unbind", 1, 0, range=6, target=Target.SEAL, seal_work=SealWork.UNBIND)
HAMMER = skill("hammer", 1, 30, hits=3)
BOSS = Cell(1, 0)


def boss_fight():
    seals = tuple(SealPlan("equations", level, Message("riddle")) for level in (1, 2, 3))
    skills = (SWORD, PROBE, UNBIND, HAMMER, FIREBALL)
    return battle("Aa..", A={"skills": skills, "ap_gain": 6}, a={"hp": 75, "seals": seals})


def worked(attempt):
    while attempt.step:
        attempt, _ = submit(attempt, attempt.step.expected, "en")
    return AnswerSeal(attempt)


def unbound(state):
    state = after(state, UseSkill("unbind", BOSS))
    return after(state, worked(Attempt(state.riddle.puzzles[0])))


def probed(state, guess):
    state = after(state, UseSkill("probe", BOSS))
    return after(state, worked(submit(Attempt(state.riddle.puzzles[0]), str(guess), "en")[0]))


def test_a_seal_stops_blasts_and_fire_and_refuses_a_wasted_blow():
    state = boss_fight()
    assert apply(state, UseSkill("sword", BOSS)) is Refusal.SEALED
    assert apply(state, UseSkill("fireball", BOSS, focus=True)) is Refusal.SEALED
    state = after(state, UseSkill("fireball", Cell(2, 0)), EndTurn())
    assert health(state)["a"] == 75


def test_pointing_at_a_sealed_foe_means_the_skill_for_seals_but_auto_does_no_maths():
    assert order_at(boss_fight(), BOSS).skill == PROBE
    assert next_command(boss_fight()) == EndTurn()


def test_a_broken_seal_costs_its_owner_one_turn():
    state = after(unbound(boss_fight()), EndTurn())
    assert (state.active.id, state.round) == ("A", 2)
    assert after(state, EndTurn()).active.id == "a"


def test_no_blow_however_hard_skips_a_seal():
    state, seen = boss_fight(), []
    while not state.winner:
        seen.append((health(state)["a"], state.unit("a").seal.level))
        state = after(unbound(state), UseSkill("hammer", BOSS))
    assert seen == [(75, 1), (50, 2), (25, 3)]


def test_a_wrong_guess_gives_a_clue_and_the_right_one_breaks_the_seal_and_hurts():
    state = boss_fight()
    x = state.unit("a").seal.equation.solution
    state = probed(state, x + 1)
    assert state.unit("a").seal.clue == Message("x is smaller than {high}", (("high", x + 1),))
    state = probed(state, x)
    assert (state.unit("a").seal, health(state)["a"]) == (None, 70)


def test_a_failed_unbinding_leaves_a_seal_with_another_answer():
    state = after(boss_fight(), UseSkill("unbind", BOSS))
    failed = after(state, AnswerSeal(give_up(Attempt(state.riddle.puzzles[0]))))
    assert failed.unit("a").seal.equation.solution != state.unit("a").seal.equation.solution


def test_only_an_answer_to_the_seals_own_puzzle_is_taken():
    state = after(boss_fight(), UseSkill("unbind", BOSS))
    other = after(boss_fight(), UseSkill("probe", BOSS)).riddle.puzzles[0]
    assert apply(state, EndTurn()) is Refusal.RIDDLE_WAITING
    assert apply(state, ReleaseFocus(())) is Refusal.NO_RIDDLE
    assert apply(state, worked(Attempt(other))) is Refusal.NO_RIDDLE
