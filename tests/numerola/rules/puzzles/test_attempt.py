from dataclasses import replace
from fractions import Fraction
from random import Random

from numerola.rules.puzzles import (
    Attempt,
    Grade,
    Kind,
    Mark,
    Puzzle,
    Slip,
    Step,
    Verdict,
    generate,
    give_up,
    reveal_hint,
    submit,
)
from numerola.rules.puzzles.attempt import time_out
from numerola.rules.text import Maths, msg

ADDED = msg("You added.")
PUZZLE = Puzzle(
    "area",
    1,
    msg("Three rows of four"),
    (
        Step(msg("Row"), Kind.INTEGER, "4"),
        Step(msg("Rows"), Kind.INTEGER, "3"),
        Step(msg("Area"), Kind.INTEGER, "12", slips=(Slip("7", ADDED),), follows="{0} * {1}"),
    ),
    (msg("One"), msg("Two"), msg("Three")),
    (),
)


def answer(*answers, puzzle=PUZZLE):
    attempt = Attempt(puzzle)
    for typed in answers:
        attempt, feedback = submit(attempt, typed, "en")
    return attempt, feedback


def test_right_answers_finish_the_puzzle_with_full_credit():
    attempt, _ = answer("4", "3", "12")
    assert (attempt.finished, attempt.step, attempt.grade) == (True, None, Grade(True, 1, 12))


def test_an_unfinished_attempt_is_not_yet_right():
    attempt, _ = answer("4")
    assert (attempt.step, attempt.grade.right) == (PUZZLE.steps[1], False)


def test_unreadable_input_changes_nothing():
    attempt, feedback = answer("2+2")
    assert (attempt, feedback.verdict) == (Attempt(PUZZLE), Verdict.AGAIN)


def test_a_known_slip_is_named_and_the_answer_given_at_the_end():
    _, feedback = answer("4", "3", "7")
    assert feedback.verdict is Verdict.WRONG
    assert dict(feedback.message.values) == {"remark": ADDED, "answer": Maths("12")}


def test_an_early_mistake_does_not_give_the_answer_away():
    _, feedback = answer("5")
    assert dict(feedback.message.values) == {"remark": msg("Not quite.")}


def test_a_step_that_follows_from_an_earlier_mistake_earns_credit():
    attempt, feedback = answer("5", "3", "15")
    assert attempt.marks[-1] == Mark("15", right=False, followed=True, value=15)
    assert attempt.grade == Grade(False, Fraction(2, 3), 15)
    assert feedback.verdict is Verdict.RIGHT
    assert "follows" in dict(feedback.message.values)["remark"].id


def test_the_true_answer_is_still_right_after_a_mistake():
    assert answer("5", "3", "12")[0].marks[-1] == Mark("12", True, False, 12)


def test_a_second_mistake_earns_nothing():
    assert answer("5", "3", "16")[0].grade.share == Fraction(1, 3)


def test_a_fraction_that_follows_from_a_mistake_earns_credit():
    assert answer("1/2", "3", "3/2")[0].marks[-1].followed


def test_values_that_lead_nowhere_are_not_followed():
    divided = replace(PUZZLE, steps=(*PUZZLE.steps[:2], replace(PUZZLE.steps[2], follows="1/{0}")))
    assert answer("0", "3", "0", puzzle=divided)[1].verdict is Verdict.WRONG
    assert answer("π", "3", "9")[1].verdict is Verdict.WRONG


def test_giving_up_keeps_the_credit_already_earned():
    attempt = give_up(answer("4")[0])
    assert (attempt.finished, attempt.grade) == (True, Grade(False, Fraction(1, 3), None))


def test_a_finished_attempt_takes_no_more_answers():
    attempt, feedback = answer("4", "3", "11", "12")
    assert (attempt.grade.value, feedback.verdict) == (11, Verdict.AGAIN)


def test_hints_run_out_after_three():
    attempt, shown = Attempt(PUZZLE), []
    for _ in range(4):
        attempt = reveal_hint(attempt)
        shown.append(attempt.hints_shown)
    assert shown == [1, 2, 3, 3]


def test_a_followed_last_step_is_told_the_true_answer():
    _, feedback = answer("5", "3", "15")
    assert dict(feedback.message.values)["answer"] == Maths("12")


def test_a_hint_joins_the_earlier_ones_and_leaves_the_feedback():
    attempt, feedback = answer("5")
    attempt = reveal_hint(reveal_hint(attempt))
    assert (attempt.hints, attempt.feedback) == ((msg("One"), msg("Two")), feedback)


def test_what_is_typed_as_the_time_runs_out_is_judged():
    attempt, _ = answer("4", "3")
    assert time_out(attempt, "12", "en").grade == Grade(True, 1, 12)
    assert time_out(attempt, "7", "en").grade == Grade(False, Fraction(2, 3), 7)


def test_the_steps_that_the_time_cut_off_are_wrong():
    for typed, share in (("4", Fraction(1, 3)), ("", 0), ("2+2", 0)):
        attempt = time_out(Attempt(PUZZLE), typed, "en")
        assert (attempt.finished, attempt.grade.share) == (True, share)
        assert attempt.feedback.message == msg("Time is up.")


def test_a_right_last_step_does_not_hide_an_earlier_slip():
    attempt, _ = submit(Attempt(generate("area", 1, Random(1))), "99", "en")
    while attempt.step:
        attempt, feedback = submit(attempt, attempt.step.expected, "en")
    assert "an earlier one slipped" in feedback.message.id
