"""Equations before algebra: one bag on a scale, then several, then bags on both pans."""

from __future__ import annotations

from random import Random

from numerola.rules.puzzles.equation import Equation, Side, draw_equation
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.pictures import Scale
from numerola.rules.puzzles.solving import Prompts, solving_hints, solving_lines, solving_steps
from numerola.rules.text import Message, msg, msg_plural

TOPIC = "balance"

NOTE = Note(
    msg("The balance scale"),
    Equation(Side(2, 3), Side(0, 11)).formula,
    msg("A level scale stays level if you take the same off both pans, or share both alike."),
)


def make(level: int, rng: Random) -> Puzzle:
    equation = draw_equation(level, rng)
    left, right = equation.left, equation.right
    prompts = Prompts(
        amount=msg("How many weights must go from each pan to leave the bag alone?"),
        bags=msg_plural(
            "Take {count} bag off each pan. How many bags are left?",
            "Take {count} bags off each pan. How many bags are left?",
            right.bags,
        ),
        weights=msg_plural(
            "Take {count} weight off each pan. How many are left on the right?",
            "Take {count} weights off each pan. How many are left on the right?",
            left.weights,
        ),
        answer=msg("How many weights is one bag worth?"),
    )
    text = msg(
        "The scale is level. Left pan: {left}. Right pan: {right}. What does one bag weigh?",
        left=_load(left),
        right=_load(right),
    )
    return Puzzle(
        TOPIC,
        level,
        text,
        solving_steps(equation, prompts),
        solving_hints(equation),
        solving_lines(equation),
        Scale(equation),
        caption=(msg("The scale is level. What does one bag weigh? We call that x."),),
    )


def _load(pan: Side) -> Message:
    weights = msg_plural("{count} weight", "{count} weights", pan.weights)
    if not pan.bags:
        return weights
    return msg_plural(
        "{count} bag and {weights}", "{count} bags and {weights}", pan.bags, weights=weights
    )
