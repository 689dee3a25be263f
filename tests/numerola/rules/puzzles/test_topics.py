"""Each topic is solved again from what the player sees, never with the generator's code."""

import ast
import re
from itertools import pairwise
from random import Random

import pytest
import sympy

from numerola.rules.puzzles import LEVELS, TOPICS, Attempt, Verdict, area_within, generate, submit
from numerola.services.text import load_translator

X = sympy.Symbol("x")
english = load_translator("en")
every_topic = pytest.mark.parametrize("topic", TOPICS)
every_level = pytest.mark.parametrize("level", LEVELS)


def draws(topic, level, count=200):
    rng = Random(level)
    return list(dict.fromkeys(generate(topic, level, rng) for _ in range(count)))


def calculate(printed):
    source = printed.replace("×", "*").replace("−", "-").replace("÷", "/").replace("?", "x")
    return sympy.sympify(re.sub(r"(\d)x", r"\1*x", source))


def numbers_in(message):
    return [int(digits) for digits in re.findall(r"\d+", english(message))]


def sides_of(printed):
    return [calculate(side) for side in printed.rstrip(".").split(" = ")]


def solve_calculation(puzzle):
    return [calculate(english(puzzle.text).removesuffix("= ?"))]


def solve_area(puzzle):
    cells = set(puzzle.picture.cells)
    if len(puzzle.picture.parts) == 2:
        return [*sorted(map(len, puzzle.picture.parts), reverse=True), len(cells)]
    return [sum(y == 0 for _, y in cells), len({y for _, y in cells}), len(cells)]


def solve_in_order(puzzle):
    """Python's own parser knows the order: an operation comes after those inside it."""

    def results(node):
        if isinstance(node, ast.BinOp):
            yield from (*results(node.left), *results(node.right), calculate(ast.unparse(node)))

    source = english(puzzle.text).removesuffix(" = ?").translate(str.maketrans("×÷−", "*/-"))
    return list(results(ast.parse(source, mode="eval").body))


def solve_guess(puzzle):
    guess, equation = re.fullmatch(r"Try x = (\d+) in (.*)", english(puzzle.text)).groups()
    left, right = sides_of(equation)
    (root,) = sympy.solve(left - right)
    verdict = ["Just right", "x is bigger", "x is smaller"][sympy.sign(root - int(guess))]
    options = [english(option) for option in puzzle.steps[-1].options]
    return [left.subs(X, guess), right.subs(X, guess), options.index(verdict) + 1]


def solve_missing_number(puzzle):
    left, right = sides_of(english(puzzle.text).partition(": ")[2])
    first = re.fullmatch(r"First, what is (.*)\?", english(puzzle.steps[0].prompt))
    return [*([calculate(first[1])] if first else []), *sympy.solve(left - right)]


def solve_sides(left, right):
    (root,) = sympy.solve(left - right)
    if left.coeff(X) == 1:
        return [left.subs(X, 0), root]
    bags = [(left - right).coeff(X)] if right.has(X) else []
    return [*bags, (right - left).subs(X, 0), root]


def solve_equation(puzzle):
    return solve_sides(*sides_of(english(puzzle.text).removeprefix("Solve ")))


def solve_balance(puzzle):
    pans = re.findall(r"pan: (?:(\d+) bags? and )?(\d+) weights", english(puzzle.text))
    return solve_sides(*(int(bags or 0) * X + int(weights) for bags, weights in pans))


def solve_sequence(puzzle):
    numbers = numbers_in(puzzle.text)
    stones, asked = numbers[:4], numbers[-1]
    (step,) = {after - before for before, after in pairwise(stones)}
    while len(stones) < 50:
        stones.append(stones[-1] + step)
    if "next" in english(puzzle.text):
        return [step, stones[4]]
    if "Which stone" in english(puzzle.text):
        return [step, stones.index(asked), stones.index(asked) + 1]
    return [step, asked - 1, stones[asked - 1]]


SOLVERS = {
    "order_of_operations": solve_in_order,
    "guess_and_check": solve_guess,
    "missing_numbers": solve_missing_number,
    "balance": solve_balance,
    "equations": solve_equation,
    "sequences": solve_sequence,
    "mental_arithmetic": solve_calculation,
    "times_tables": solve_calculation,
    "area": solve_area,
}


@every_topic
@every_level
def test_an_independent_solver_gets_the_same_positive_answers(topic, level):
    for puzzle in draws(topic, level, 60):
        answers = SOLVERS[topic](puzzle)
        assert [step.expected for step in puzzle.steps] == [str(answer) for answer in answers]
        assert min(answers) > 0


@every_topic
@every_level
def test_the_worked_solution_is_true_and_ends_at_the_answer(topic, level):
    for puzzle in draws(topic, level, 40):
        text = " ".join(map(english, puzzle.solution))
        equations = re.findall(r"([(\d][\d +−×÷()]*) = ([\d +−×]*\d)", text)
        assert all(calculate(left) == calculate(right) for left, right in equations)
        assert puzzle.steps[-1].options or equations[-1][1] == puzzle.steps[-1].expected


@every_topic
@every_level
def test_the_hints_differ_and_leave_the_last_calculation_to_the_player(topic, level):
    for puzzle in draws(topic, level):
        hints = [english(hint) for hint in puzzle.hints]
        assert len(set(hints)) == 3
        assert not any("=" in hint for hint in hints)
        assert re.search(r"\d [+−×÷] \d", hints[-1])


@every_topic
@every_level
@pytest.mark.parametrize("lang", ["en", "fi"])
def test_the_shown_answers_solve_the_puzzle(topic, level, lang):
    for puzzle in draws(topic, level, 30):
        attempt = Attempt(puzzle)
        for step in puzzle.steps:
            attempt, _ = submit(attempt, step.shown(lang), lang)
        assert attempt.grade.right


@every_topic
@every_level
def test_at_least_two_slips_are_recognised_from_the_wrong_answer(topic, level):
    for puzzle in draws(topic, level, 20):
        attempt = Attempt(puzzle)
        for step in puzzle.steps:
            for slip in step.slips:
                _, feedback = submit(attempt, slip.value, "en")
                assert feedback.verdict is Verdict.WRONG
                assert english(slip.message) in english(feedback.message)
            attempt, _ = submit(attempt, step.expected, "en")
        assert len({slip.message for slip in puzzle.steps[-1].slips}) >= 2


@every_topic
def test_level_two_has_at_least_fifty_puzzles(topic):
    assert len(draws(topic, 2)) >= 50


@every_topic
def test_recent_puzzles_are_not_repeated(topic):
    rng, recent = Random(0), []
    for _ in range(10):
        recent.append(generate(topic, 1, rng, recent))
    assert len(set(recent)) == 10


def test_a_puzzle_is_repeated_when_there_is_no_other():
    only = area_within(1, Random(0), 3, 3)
    assert area_within(1, Random(1), 3, 3, [only]) == only


@every_level
def test_the_dots_show_the_multiplication(level):
    for puzzle in draws("times_tables", level):
        assert english(puzzle.text) == f"{puzzle.picture.rows} × {puzzle.picture.columns} = ?"


@every_level
@pytest.mark.parametrize(("width", "height"), [(3, 3), (3, 9), (5, 4), (12, 13)])
def test_a_shape_for_the_board_fits_its_room(level, width, height):
    for seed in range(40):
        puzzle = area_within(level, Random(seed), width, height)
        shape = puzzle.picture
        assert 3 <= shape.width <= width and 3 <= shape.height <= height
        assert {x for x, _ in shape.cells} == set(range(shape.width))
        assert {y for _, y in shape.cells} == set(range(shape.height))
        assert [int(step.expected) for step in puzzle.steps] == solve_area(puzzle)


def test_an_l_has_an_empty_corner_and_one_part_is_the_larger():
    for puzzle in draws("area", 3):
        shape = puzzle.picture
        assert len(shape.cells) < shape.width * shape.height
        assert len(shape.parts[0]) > len(shape.parts[1])


@pytest.mark.parametrize(("level", "answers"), [(1, ["20", "30", "600"]), (3, ["90", "80", "170"])])
def test_an_area_follows_through_from_the_players_own_numbers(level, answers):
    attempt = Attempt(generate("area", level, Random(0)))
    for typed in answers:
        attempt, _ = submit(attempt, typed, "en")
    assert [mark.followed for mark in attempt.marks] == [False, False, True]


def test_a_request_that_cannot_be_met_names_the_cause():
    with pytest.raises(ValueError, match="no topic 'art'"):
        generate("art", 1, Random(0))
    with pytest.raises(ValueError, match="no level 4"):
        generate("area", 4, Random(0))
    with pytest.raises(ValueError, match="not 2 × 5"):
        area_within(1, Random(0), 2, 5)
