"""Helps tests to solve puzzles again from their printed words, never with a generator's code."""

import re
from functools import cache
from random import Random

import pytest
import sympy

from numerola.rules.puzzles import LEVELS, Attempt, generate, submit
from numerola.services.text import load_translator

X = sympy.Symbol("x")
english = load_translator("en")
every_level = pytest.mark.parametrize("level", LEVELS)


@cache
def draws(topic, level, count=200):
    """Draw with one seed after another, and keep the puzzles that differ."""
    return list(dict.fromkeys(generate(topic, level, Random(seed)) for seed in range(count)))


@cache
def calculate(printed):
    source = printed.replace("×", "*").replace("−", "-").replace("÷", "/").replace("?", "x")
    return sympy.sympify(re.sub(r"(\d)x", r"\1*x", source), rational=True)


def numbers_in(message):
    return [int(digits) for digits in re.findall(r"\d+", english(message))]


def sides_of(printed):
    return [calculate(side) for side in printed.rstrip(".").split(" = ")]


def root_of(left, right):
    """Try every whole number that a puzzle could ask for. Exactly one must fit."""
    gap = sympy.Poly(left - right, X)
    (root,) = (x for x in range(-5, 120) if gap.eval(x) == 0)
    return root


def answers_of(puzzle):
    return [int(step.expected) for step in puzzle.steps]


def answered(puzzle, *typed):
    attempt = Attempt(puzzle)
    for answer in typed:
        attempt, _ = submit(attempt, str(answer), "en")
    return attempt


def remark_on(puzzle, *typed):
    """Give what is said of the last of the answers."""
    return english(answered(puzzle, *typed).feedback.message)


def exact_value(printed):
    """Read a printed value such as −2√3/3 or 5π/6."""
    source = re.sub(r"√(\d+)", r"sqrt(\1)", printed).replace("π", "pi")
    return calculate(re.sub(r"(\d)(sqrt|pi)", r"\1*\2", source))


def vectors_in(text):
    found = re.findall(r"\((-?\d+(?:, -?\d+)+)\)", text.replace("−", "-"))
    return [sympy.Matrix([int(part) for part in parts.split(",")]) for parts in found]


def matrices_in(text):
    found = re.findall(r"\[(.*?)\]", text.replace("−", "-"))
    return [sympy.Matrix(2, 2, [int(n) for n in re.split("[,;]", entries)]) for entries in found]
