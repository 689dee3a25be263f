from dataclasses import fields, replace
from random import Random

import pytest

from numerola.rules.devlandia.locks import Locks, draw_locks
from numerola.rules.devlandia.questions import draw_question
from numerola.rules.puzzles import LEVELS, TOPICS, Attempt, generate, submit
from numerola.rules.text import msg
from numerola.rules.tutor.asking import EXAMPLE, HELP_LEVELS, STRATEGY, Asking, Lesson
from numerola.rules.tutor.challenges import about_chest, about_lock
from numerola.rules.tutor.examples import examples_like
from numerola.rules.tutor.offline import guard_of, guarded_reply
from numerola.rules.tutor.puzzles import about_attempt, last_slip
from numerola.rules.tutor.strategies import RETELL, strategy_for
from numerola.services.devlandia_chests import load_chests
from numerola.services.text import load_translator

ENGLISH = load_translator("en")
in_both_languages = pytest.mark.parametrize("lang", ["en", "fi"])


def said(asking, lang="en"):
    text = load_translator(lang)
    return [text(line) for line in guarded_reply(asking, text, lang)]


def check_every_level(asking, lang, levels=HELP_LEVELS):
    guard = guard_of(asking, load_translator(lang), lang)
    for level, lap in (*((level, 0) for level in levels), (1, 2)):
        lines = said(replace(asking, level=level, lap=lap), lang)
        assert len(lines) > 1 and lines[-1].endswith("?"), lines
        assert not guard.leaks("\n".join(lines)), (asking.answers, lines)


@in_both_languages
@pytest.mark.parametrize("topic", TOPICS)
def test_owl_keeps_back_the_answers_of_every_topic_and_ends_with_a_question(topic, lang):
    for level in LEVELS:
        attempt = Attempt(generate(topic, level, Random(level)))
        while step := attempt.step:
            slip = step.slips[0].message if step.slips else None
            # Examples are the slow part, and the first step has the most answers to avoid.
            levels = HELP_LEVELS[:-1] if attempt.marks else HELP_LEVELS
            asking = about_attempt(attempt, load_translator(lang), slip)
            if level == LEVELS[1] or not attempt.marks:
                check_every_level(asking, lang, levels)
            attempt, _ = submit(attempt, step.expected, "en")


@in_both_languages
def test_owl_keeps_back_the_answer_of_every_chest_and_lock(lang):
    text = load_translator(lang)
    for chest, questions in load_chests().items():
        for question in questions:
            asked = draw_question({chest: (question,)}, chest, Random(1))
            check_every_level(about_chest(replace(asked, misses=2), text), lang)
    for seed in range(5):
        locks = draw_locks(Random(seed))
        for field in fields(Locks):
            check_every_level(about_lock(getattr(locks, field.name), text), lang)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_has_a_strategy_of_its_own_and_an_example_with_another_answer(topic):
    for level in LEVELS:
        puzzle = generate(topic, level, Random(7))
        example = next(examples_like(puzzle))
        assert strategy_for(puzzle) != RETELL
        assert example.solution != puzzle.solution
        last, its_last = puzzle.steps[-1], example.steps[-1]
        assert (its_last.expected, its_last.options) != (last.expected, last.options)


def test_the_nudge_recalls_the_slip_without_the_answer_that_was_shown_with_it():
    puzzle = generate("times_tables", 2, Random(3))
    slip = puzzle.steps[0].slips[0]
    missed, feedback = submit(Attempt(puzzle), slip.value, "en")
    assert "The answer is" in ENGLISH(feedback.message)
    lines = said(about_attempt(Attempt(puzzle), ENGLISH, last_slip(missed, "en")))
    assert lines[0] == f"About your last try: {ENGLISH(slip.message)}"


def test_a_hint_that_gives_the_answer_away_is_passed_over():
    asking = Asking((msg("6 × 7"),), answers=("42",), lesson=Lesson((msg("It is forty-two."),)))
    assert said(asking)[0] == "Read the question again, slowly, word by word."


def test_a_hint_that_names_a_later_answer_gives_way_to_the_next():
    hints = (msg("A determinant of zero squashes the plane."), msg("Multiply along a diagonal."))
    asking = Asking((msg("det A"),), answers=("-4", "0"), lesson=Lesson(hints))
    assert said(asking)[0] == "Multiply along a diagonal."


def test_the_nudge_of_a_later_step_is_not_about_how_to_begin():
    puzzle = generate("simple_chance", 2, Random(5))
    counted, _ = submit(Attempt(puzzle), puzzle.steps[0].expected, "en")
    assert said(about_attempt(counted, ENGLISH))[0].startswith("An outcome is favourable")


def test_a_later_step_whose_hints_tell_the_answer_gets_the_first_hint():
    puzzles = (generate("area", 1, Random(seed)) for seed in range(99))
    square = next(it for it in puzzles if it.steps[0].expected == it.steps[1].expected)
    counted, _ = submit(Attempt(square), square.steps[0].expected, "en")
    assert said(about_attempt(counted, ENGLISH)) == [
        ENGLISH(square.hints[0]),
        "Hoo! What could you try next?",
    ]


@pytest.mark.parametrize("topic", ["waves", "beacon_ships"])
def test_a_topic_whose_examples_are_hard_to_find_still_gets_one(topic):
    for seed in range(4):
        asking = about_attempt(Attempt(generate(topic, 3, Random(seed))), ENGLISH)
        assert said(replace(asking, level=EXAMPLE))[0].startswith("Here is mine")


def test_a_question_without_hints_gets_general_help():
    asking = Asking((msg("What is the capital of Finland?"),), answers=("Helsinki",))
    assert said(replace(asking, level=STRATEGY))[0].startswith("“Tell it your way”")
    assert said(replace(asking, level=EXAMPLE))[0].startswith("When I am stuck")


def test_another_lap_brings_a_plainer_hint_and_a_new_example():
    puzzle = generate("balance", 2, Random(1))
    asking = about_attempt(Attempt(puzzle), ENGLISH)
    assert [said(replace(asking, lap=lap))[0] for lap in (0, 1)] == [
        *map(ENGLISH, puzzle.hints[:2])
    ]
    first, second = (said(replace(asking, level=EXAMPLE, lap=lap)) for lap in (0, 1))
    assert first[0].startswith("Here is mine") and first != second


def test_a_chests_hint_stays_shut_until_the_chest_shows_it():
    chest, questions = next(iter(load_chests().items()))
    asked = draw_question({chest: questions}, chest, Random(1))
    assert about_chest(asked, ENGLISH).lesson.hints == ()
    assert about_chest(replace(asked, misses=2), ENGLISH).hints == (asked.question.hint,)


def test_two_lines_of_an_example_do_not_spell_the_answer_between_them():
    asking = about_attempt(Attempt(generate("eigenvectors", 2, Random(0))), ENGLISH, None)
    check_every_level(asking, "en")
    assert said(replace(asking, level=3))[0].startswith("Here is mine")
