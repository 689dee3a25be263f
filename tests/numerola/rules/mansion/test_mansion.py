from dataclasses import replace

import pytest

from numerola.rules.journey.profile import Profile
from numerola.rules.mansion import events, review, scares, words
from numerola.rules.mansion.commands import (
    AskHint,
    Enter,
    ExamineLock,
    Linger,
    Refusal,
    Search,
    SetDial,
    StepAway,
    Submit,
    TryCode,
    TurnDial,
    Walk,
)
from numerola.rules.mansion.hiding import begin_run, rehome
from numerola.rules.mansion.reducer import apply
from numerola.rules.mansion.run import AtClue, Stage
from numerola.rules.puzzles.topics.measures import MEASURE_TOPICS
from numerola.rules.topdown.plan import Spot
from numerola.services.content import load_content
from numerola.services.saves.profiles import ACTIVITY_DROPPED, dump_profile, load_profile
from numerola.services.text import load_translator

HOLDERS = [f"Crate{number}" for number in range(20)]
english = load_translator("en")


@pytest.fixture
def run():
    return begin_run(7, 1, HOLDERS)


def play(run, *commands, gentle=False):
    happened = []
    for command in commands:
        outcome = apply(run, command, gentle)
        assert not isinstance(outcome, Refusal), (command, outcome)
        run = outcome.run
        happened += outcome.events
    return run, happened


def answer(clue, *digits):
    typing = (command for digit in digits for command in (Enter(digit), Submit()))
    return Search(clue.holder), *typing


def dial(code):
    return ExamineLock(), *(SetDial(index, digit) for index, digit in enumerate(code)), TryCode()


def wrong(clue, by=1):
    return (clue.digit + by) % 10


def ghosts(happened):
    return sum(isinstance(event, events.GhostAppeared) for event in happened)


def test_a_run_has_six_kinds_on_six_holders_and_all_get_their_turn():
    runs = [begin_run(seed, 1 + seed % 5, HOLDERS) for seed in range(60)]
    for run in runs:
        assert run.playable
        assert len({clue.puzzle.topic for clue in run.clues}) == len(set(run.sparkling)) == 6
    assert {clue.puzzle.topic for run in runs for clue in run.clues} == set(MEASURE_TOPICS)
    assert {holder for run in runs for holder in run.sparkling} == set(HOLDERS)


def test_the_seed_and_the_number_alone_decide_a_run(run):
    assert begin_run(7, 1, HOLDERS[::-1]) == run
    assert begin_run(7, 2, HOLDERS).clues != run.clues != begin_run(8, 1, HOLDERS).clues


def test_recent_puzzles_are_not_asked_again(run):
    recent = [clue.puzzle for clue in run.clues]
    assert not {clue.puzzle for clue in begin_run(7, 1, HOLDERS, recent).clues} & set(recent)


def test_too_few_holders_are_named_as_the_fault():
    with pytest.raises(ValueError, match="needs 6 searchable pieces, but has 5"):
        begin_run(7, 1, HOLDERS[:5])


def test_only_a_clue_whose_holder_is_gone_moves_and_it_keeps_its_tries(run):
    run, _ = play(run, *answer(run.clues[2], wrong(run.clues[2])))
    left = [*run.sparkling[:2], *run.sparkling[3:], "Renamed"]
    moved = rehome(run, left)
    assert moved.clues == (*run.clues[:2], replace(run.clues[2], holder="Renamed"), *run.clues[3:])
    assert moved.window == AtClue(2)
    assert rehome(run, HOLDERS) == run


def test_a_right_answer_fills_its_own_slot_and_stops_the_sparkle(run):
    clue = run.clues[3]
    run, happened = play(run, *answer(clue, clue.digit))
    assert happened == [events.ClueOpened(3), events.ClueSolved(3)]
    assert run.known_code == (None, None, None, clue.digit, None, None)
    assert clue.holder not in run.sparkling
    assert apply(run, Enter(1)) is Refusal.ALREADY_SOLVED
    assert play(run, StepAway(), Search(clue.holder))[1] == [events.ClueRecalled(3)]


def test_a_wrong_answer_names_its_slip_and_settles_nothing():
    slips = [
        (run, clue, slip)
        for run in (begin_run(seed, 2, HOLDERS) for seed in range(20))
        for clue in run.clues
        for slip in clue.puzzle.steps[0].slips
        if len(slip.value) == 1
    ]
    assert len(slips) > 50
    for run, clue, slip in slips:
        after, happened = play(run, *answer(clue, int(slip.value)), gentle=True)
        assert happened[1:] == [events.ClueMissed(slip.message)]
        assert after.found == 0
        assert after.clues[after.window.index].attempt == clue.attempt


def test_an_empty_answer_costs_nothing(run):
    run, _ = play(run, Search(run.clues[0].holder), Enter(4), Enter(None))
    assert apply(run, Submit()) is apply(run, Enter(10)) is Refusal.NO_DIGIT


def test_there_are_three_hints_and_they_outlast_the_window(run):
    run, _ = play(run, Search(run.clues[0].holder), *[AskHint()] * 4)
    assert play(run, StepAway())[0].clues[0].attempt.hints_shown == 3


@pytest.mark.parametrize(
    "command", [Walk(Spot(5.0, 5.0)), Search("Sofa"), Linger(True), ExamineLock()]
)
def test_nothing_happens_behind_a_window(run, command):
    for opening in (Search(run.clues[0].holder), ExamineLock()):
        assert apply(play(run, opening)[0], command) is Refusal.WINDOW_OPEN


def test_each_window_takes_only_its_own_commands(run):
    assert apply(run, TryCode()) is apply(run, Submit()) is Refusal.OUT_OF_REACH
    assert apply(play(run, ExamineLock())[0], Submit()) is Refusal.OUT_OF_REACH
    assert apply(play(run, ExamineLock())[0], TurnDial(6, 1)) is Refusal.OUT_OF_REACH
    assert apply(play(run, Search(run.clues[0].holder))[0], TryCode()) is Refusal.OUT_OF_REACH


def test_every_third_vain_search_gives_a_holder_away(run):
    _, happened = play(run, *[Search("Sofa")] * 3)
    assert [event.whispered for event in happened] == [None, None, run.clues[0].holder]


def test_dials_start_blank_and_wrap_round(run):
    turns = TurnDial(0, 1), TurnDial(1, -1), TurnDial(2, 11), TurnDial(3, 1), TurnDial(3, -2)
    assert play(run, ExamineLock(), *turns)[0].dials == (0, 9, 0, 8, None, None)


def test_the_lock_refuses_all_but_the_whole_code_in_order(run):
    for code in (run.code[:5], (*run.code[1:], run.code[0]), (wrong(run.clues[0]), *run.code[1:])):
        after, happened = play(run, *dial(code))
        assert after.stage is Stage.LOCKED
        assert events.LockRefused() in happened
        assert ghosts(happened) == 1


def test_the_run_ends_outside_the_opened_door(run):
    out = Walk(Spot(240.0, 380.0), outside=True)
    assert apply(run, out) is Refusal.STILL_LOCKED
    run, happened = play(run, *dial(run.code), StepAway())
    assert happened[-1] == events.LockOpened()
    assert apply(run, ExamineLock()) is Refusal.ALREADY_OPEN
    run, happened = play(run, out)
    assert happened == [events.Escaped()]
    assert apply(run, out) is Refusal.RUN_OVER


def test_the_ghost_comes_now_and_then_and_only_in_the_dark(run):
    assert ghosts(play(run, *[Linger(False)] * 200)[1]) == 0
    times = []
    for time in range(200):
        run, happened = play(run, Linger(True))
        times += [time] * ghosts(happened)
    assert 10 < len(times) < 35
    assert all(time + 1 not in times for time in times)
    assert times[0] >= scares.CALM_LINGERS


def test_a_wrong_answer_only_sometimes_brings_the_ghost(run):
    clue = run.clues[0]
    assert 5 < ghosts(play(run, *answer(clue, *[wrong(clue)] * 50))[1]) < 30


def test_gentle_play_has_no_ghost(run):
    clue = run.clues[0]
    commands = *[Linger(True)] * 99, *answer(clue, *[wrong(clue)] * 30), StepAway(), *dial(())
    assert ghosts(play(run, *commands, gentle=True)[1]) == 0


def test_the_review_tells_how_each_clue_went(run):
    first, second = run.clues[:2]
    commands = *answer(first, first.digit), StepAway(), *answer(second, wrong(second)), AskHint()
    run, _ = play(run, *commands, Enter(second.digit), Submit())
    assert [english(review.verdict(clue)) for clue in run.clues[:3]] == [
        f"You answered {first.digit} at the first try.",
        f"Your tries: {wrong(second)}, {second.digit}. You took 1 hint.",
        "You guessed this digit at the lock.",
    ]
    assert english(review.summary(run)) == "You solved 1 clue at the first try."


@pytest.mark.parametrize(
    ("east", "south", "way"),
    [(9, 1, "east"), (0, 5, "south"), (-4, 5, "south-west"), (4, -4, "north-east")],
)
def test_directions_follow_the_compass(east, south, way):
    assert english(words.direction(east, south)) == f"The front door is to the {way}."


def test_a_class_run_leaves_the_players_own_and_replaces_the_last_class_run(run):
    profile = Profile("Aino", 7).with_run(run).with_run(begin_run(1, 1, HOLDERS))
    assert set(profile.with_run(run).mansion) == {7, 1}
    assert set(profile.with_run(begin_run(2, 1, HOLDERS)).mansion) == {7, 2}


@pytest.mark.parametrize("seed", range(8))
def test_a_run_is_saved_whole(seed):
    run = begin_run(seed, 2, HOLDERS)
    first, second = run.clues[:2]
    run, _ = play(
        run, Walk(Spot(30.5, 41.25)), *dial((1, 2)), StepAway(), *answer(first, first.digit)
    )
    run, _ = play(run, StepAway(), *answer(second, wrong(second)), AskHint(), Enter(3))
    profile = Profile("Aino", seed).with_run(run)
    assert load_profile(dump_profile(profile), load_content()).profile == profile


@pytest.mark.parametrize("damage", [{"dials": (1,)}, {"clues": ()}, {"window": AtClue(9)}])
def test_a_run_that_cannot_be_played_is_dropped_and_the_player_is_told(run, damage):
    saved = dump_profile(Profile("Aino", 7).with_run(replace(run, **damage)))
    loaded = load_profile(saved, load_content())
    assert (loaded.profile.mansion, loaded.remarks) == ({}, (ACTIVITY_DROPPED,))
