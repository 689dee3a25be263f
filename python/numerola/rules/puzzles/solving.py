"""Solving an equation in steps, by doing the same to both sides. Topics supply the prompts."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.puzzles.equation import Equation
from numerola.rules.puzzles.model import Step, integer_step
from numerola.rules.text import Maths, Message, msg

_ADDED = msg("It looks as if you added. Take the same away from both sides.")
_ONE_SIDE = msg("That changes only one side. Do the same to the other side too.")


@dataclass(frozen=True)
class Prompts:
    """The question for each step. An equation is asked only those that it needs."""

    amount: Message
    """How much must go from both sides, when that is all there is to do."""
    bags: Message
    """How many bags are left, once those on the right have gone from both sides."""
    weights: Message
    """What is left on the right, once the left's weights have gone from both sides."""
    answer: Message


def solving_steps(equation: Equation, prompts: Prompts) -> tuple[Step, ...]:
    left, right = equation.left, equation.right
    bags, rest = left.bags - right.bags, right.weights - left.weights
    wrong_rests = ((right.weights + left.weights, _ADDED), (right.weights, _ONE_SIDE))
    if left.bags == 1:
        beside = msg("Look at the left side: only what is added there has to go.")
        return (
            integer_step(prompts.amount, left.weights, (right.weights, beside), (rest, beside)),
            integer_step(prompts.answer, rest, *wrong_rests, follows=f"{right.weights} - {{0}}"),
        )
    weights = integer_step(prompts.weights, rest, *wrong_rests)
    wrong_answers = (
        (rest, msg("That is all the bags together. Share it between them.")),
        (rest - bags, msg("It looks as if you subtracted. To share equally, divide.")),
        (rest * bags, msg("It looks as if you multiplied. To share equally, divide.")),
        *wrong_rests,
    )
    follows = "{1} / {0}" if right.bags else f"{{0}} / {bags}"
    answer = integer_step(prompts.answer, equation.solution, *wrong_answers, follows=follows)
    if not right.bags:
        return weights, answer
    wrong_bags = ((left.bags + right.bags, _ADDED), (left.bags, _ONE_SIDE))
    return integer_step(prompts.bags, bags, *wrong_bags), weights, answer


def solving_hints(equation: Equation) -> tuple[Message, Message, Message]:
    left, right = equation.left, equation.right
    bags, rest = left.bags - right.bags, Maths(f"{right.weights} - {left.weights}")
    return (
        msg("The scale stays level if you do the same to both pans. Get one bag on its own."),
        msg("Take bags off both pans until the right has none. Then do the same with weights.")
        if right.bags
        else msg("Take weights off both pans until the left has none."),
        msg("Work out {rest}, and divide it by {bags}.", rest=rest, bags=bags)
        if bags > 1
        else msg("One bag weighs as much as {rest}.", rest=rest),
    )


def solving_lines(equation: Equation) -> tuple[Message, ...]:
    """Write the worked solution."""
    left, right = equation.left, equation.right
    bags, rest = left.bags - right.bags, right.weights - left.weights
    fewer_bags = Maths(f"{left.bags} - {right.bags} = {bags}")
    fewer_weights = Maths(f"{right.weights} - {left.weights} = {rest}")
    shared = Maths(f"{rest} / {bags} = {equation.solution}")
    lines = [msg("Take weights off both sides: {working}.", working=fewer_weights)]
    if right.bags:
        lines.insert(0, msg("Take bags off both sides: {working}.", working=fewer_bags))
    if bags > 1:
        lines.append(msg("Share between the bags: {working}.", working=shared))
    return tuple(lines)
