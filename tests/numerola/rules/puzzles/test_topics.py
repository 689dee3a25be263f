"""What every topic must do. Each one's own solver is in topics/."""

import re
from itertools import pairwise
from random import Random

import pytest
import sympy
from solvers import answered, calculate, draws, english, every_level, exact_value

from numerola.rules.puzzles import TOPICS, Attempt, Kind, Verdict, generate, note_on, submit
from numerola.services.text import load_translator

every_topic = pytest.mark.parametrize("topic", TOPICS)
every_language = pytest.mark.parametrize("lang", ["en", "fi"])

_SUM = r"[(\d][\d.,+−×÷() ]*"
_WORKINGS = re.compile(rf"(?<![\w%€/.+−×÷(])(?<![+−×÷] ){_SUM}(?:= {_SUM})+(?![\w%€/…])")


def words_of(puzzle):
    yield from (puzzle.text, *puzzle.hints, *puzzle.solution, *(puzzle.caption or ()))
    for step in puzzle.steps:
        yield from (step.prompt, *step.options, *(slip.message for slip in step.slips))


@every_topic
@every_level
def test_the_worked_solution_is_true_and_reaches_the_answer(topic, level):
    for puzzle in draws(topic, level, 40):
        lines, last = [english(line) for line in puzzle.solution], puzzle.steps[-1]
        for working in _WORKINGS.findall("\n".join(lines)):
            values = [calculate(side.strip(" .,")) for side in working.split("=")]
            assert all(sympy.nsimplify(a - b, tolerance=1e-9) == 0 for a, b in pairwise(values))
        printed = re.findall(r"−?[√π\d][√π\d/]*(?:\.\d+)?", lines[-1])
        if last.kind.has_parts:
            assert last.shown("en") in lines[-1]
        else:
            assert last.options or calculate(last.expected) in map(exact_value, printed)


@every_topic
@every_level
def test_three_different_hints_leave_the_last_calculation_to_the_player(topic, level):
    for puzzle in draws(topic, level):
        hints = [english(hint) for hint in puzzle.hints]
        assert len(hints) == len(set(hints)) == 3
        answer = re.escape(puzzle.steps[-1].expected)
        assert not re.search(rf"= {answer}\b(?! [+−×÷])", hints[-1])


@every_topic
@every_level
@every_language
def test_the_shown_answers_solve_the_puzzle(topic, level, lang):
    for puzzle in draws(topic, level, 40):
        attempt = Attempt(puzzle)
        for step in puzzle.steps:
            attempt, _ = submit(attempt, step.shown(lang), lang)
        assert attempt.grade.right


@every_topic
@every_level
@every_language
def test_no_placeholder_or_ascii_sign_is_left_in_the_words(topic, level, lang):
    translate, note = load_translator(lang), note_on(topic)
    for puzzle in draws(topic, level, 40):
        for message in (*words_of(puzzle), note.name, note.text):
            assert not re.search(r"[{}*]| - ", translate(message))


@every_topic
@every_level
def test_at_least_two_slips_are_recognised_from_the_wrong_answer(topic, level):
    for puzzle in draws(topic, level, 40):
        attempt, named = Attempt(puzzle), set()
        for step in puzzle.steps:
            for slip in step.slips:
                _, feedback = submit(attempt, slip.value, "en")
                assert feedback.verdict is Verdict.WRONG
                assert english(slip.message) in english(feedback.message)
                named.add(slip.message)
            attempt, _ = submit(attempt, step.expected, "en")
        assert len(named) >= 2


def followed(step, values):
    """Work out a step's formula with sympy, and give the option that a choice's picks."""
    value = sympy.sympify(step.follows.format(*(f"({v})" for v in values)), rational=True)
    if step.options and isinstance(value, tuple):
        return sympy.Integer(value.index(max(value)) + 1)
    return 2 + sympy.sign(value) if step.options else value


@every_topic
@every_level
def test_a_slip_is_followed_through(topic, level):
    for puzzle in draws(topic, level, 20):
        right = [sympy.sympify(step.expected, rational=True) for step in puzzle.steps]
        for place, step in enumerate(puzzle.steps):
            if step.follows is None or step.kind.has_parts:
                continue  # Vectors are followed through in topics/test_linear_algebra.py.
            assert followed(step, right[:place]) == right[place]
            earlier = zip(puzzle.steps[:place], right, strict=False)
            own = [value if before.options else value * 2 for before, value in earlier]
            value = followed(step, own)
            if not all(earlier.is_rational for earlier in own):
                continue  # Only rational values are followed through.
            if value.is_integer or step.kind is not Kind.INTEGER:
                assert answered(puzzle, *own, value).marks[place].credited


@every_topic
def test_a_puzzle_in_steps_follows_slips_through_at_some_level(topic):
    stepped = [p for level in (1, 2, 3) for p in draws(topic, level, 20) if len(p.steps) > 1]
    assert not stepped or any(step.follows for puzzle in stepped for step in puzzle.steps)


@every_topic
def test_level_two_has_at_least_fifty_puzzles_with_different_numbers(topic):
    def numbers(puzzle):
        printed = re.findall(r"\d+", english(puzzle.text))
        return (*printed, *(step.expected for step in puzzle.steps))

    assert len(set(map(numbers, draws(topic, 2)))) >= 50


@every_topic
def test_recent_puzzles_are_not_repeated(topic):
    rng, recent = Random(0), []
    for _ in range(10):
        recent.append(generate(topic, 1, rng, recent))
    assert len(set(recent)) == 10


def test_a_request_that_cannot_be_met_names_the_cause():
    with pytest.raises(ValueError, match="no topic 'art'"):
        generate("art", 1, Random(0))
    with pytest.raises(ValueError, match="no level 4"):
        generate("area", 4, Random(0))
