import ast
import re

from solvers import (
    answers_of,
    calculate,
    draws,
    english,
    every_level,
    numbers_in,
    remark_on,
)


def solve_in_order(puzzle):
    """Python's own parser knows the order: an operation comes after those inside it."""

    def results(node):
        if isinstance(node, ast.BinOp):
            yield from (*results(node.left), *results(node.right), calculate(ast.unparse(node)))

    source = english(puzzle.text).removesuffix(" = ?").translate(str.maketrans("×÷−", "*/-"))
    return list(results(ast.parse(source, mode="eval").body))


@every_level
def test_pythons_parser_takes_the_same_steps_to_positive_whole_numbers(level):
    for puzzle in draws("order_of_operations", level):
        assert answers_of(puzzle) == solve_in_order(puzzle)
        assert min(answers_of(puzzle)) > 0


def test_working_from_left_to_right_is_named():
    sums = [p for p in draws("order_of_operations", 1) if re.match(r"\d+ \+", english(p.text))]
    assert sums
    for puzzle in sums:
        a, b, c = numbers_in(puzzle.text)
        assert "added before multiplying" in remark_on(puzzle, a + b)
        assert "added before multiplying" in remark_on(puzzle, a + b, (a + b) * c)
