"""Solving an equation in steps, by doing the same to both sides. Topics supply the prompts."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.puzzles.equation import Equation, Side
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
    """Each hint covers the whole way, since the player may ask for it at any step."""
    left, right = equation.left, equation.right
    rest = Maths(f"{right.weights} - {left.weights}")
    idea = msg("The scale stays level if you do the same to both pans. Get one bag on its own.")
    if right.bags:
        return (
            idea,
            msg("Take off pairs until one pan has only bags and the other only weights. Share."),
            msg(
                "Bags left: {bags}. Weights left: {rest}. Share the weights between the bags.",
                bags=Maths(f"{left.bags} - {right.bags}"),
                rest=rest,
            ),
        )
    if left.bags > 1:
        return (
            idea,
            msg("Take weights off both pans until the left has none. Share what remains."),
            msg("Work out {rest}, and divide it by {bags}.", rest=rest, bags=left.bags),
        )
    return (
        idea,
        msg("Take weights off both pans until the left has none. Count what remains."),
        msg("Take {amount} off both pans. The bag weighs {rest}.", amount=left.weights, rest=rest),
    )


def solving_lines(equation: Equation) -> tuple[Message, ...]:
    """Write the worked solution, with the equation as each move leaves it."""
    left, right = equation.left, equation.right
    gathered, rest = Side(left.bags - right.bags, left.weights), right.weights - left.weights
    lines = [
        _taking(
            str(left.weights), f"{gathered.unknowns} = {right.weights} - {left.weights} = {rest}"
        )
    ]
    if right.bags:
        lines.insert(0, _taking(right.unknowns, f"{gathered.source} = {right.weights}"))
    if gathered.bags > 1:
        shared = Maths(f"x = {rest} / {gathered.bags} = {equation.solution}")
        lines.append(msg("Divide by {bags}: {working}.", bags=gathered.bags, working=shared))
    return tuple(lines)


def _taking(amount: str, working: str) -> Message:
    return msg(
        "Take {amount} from both sides: {working}.", amount=Maths(amount), working=Maths(working)
    )
