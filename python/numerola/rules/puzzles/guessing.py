"""Trying a number in an equation: the working for one guess, and the puzzle that asks for one."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.puzzles.model import Puzzle, Step, integer_step
from numerola.rules.puzzles.pictures import GuessScale
from numerola.rules.text import Maths, Message, msg

TOPIC = "guess_and_check"


def trying(equation: Equation, guess: int, level: int) -> Puzzle:
    """Make the puzzle of working out both sides for a given guess."""
    left, right = equation.left, equation.right
    hints = (
        msg("Put {guess} in the place of x, and work out each side by itself.", guess=guess),
        msg("A number next to x means times x. Multiply before you add.")
        if left.bags > 1
        else msg("The bag is x. Add the loose weights to what the bag holds."),
        msg(
            "Compare {left} with {right}. If the left is heavier, the guess is too big.",
            left=Maths(left.source_with(guess)),
            right=Maths(right.source_with(guess)),
        ),
    )
    solution = (
        msg("Left side: {working}.", working=_working(left, guess)),
        msg("Right side: {working}.", working=_working(right, guess)),
    )
    ask_right = (
        msg("Right side: what is {side}?", side=Maths(right.source))
        if right.bags
        else msg("The right side has no x. What is it worth?")
    )
    steps = (
        _side_step(msg("Left side: what is {side}?", side=Maths(left.source)), left, guess),
        _side_step(ask_right, right, guess),
    )
    trial = Maths(f"x = {guess}")
    text = msg("Try {guess} in {equation}.", guess=trial, equation=Maths(equation.source))
    picture, caption = GuessScale(equation, guess), (msg("Try {guess}.", guess=trial),)
    return Puzzle(TOPIC, level, text, steps, hints, solution, picture, equation.formula, caption)


def outcome(equation: Equation, guess: int) -> Message:
    if guess < equation.solution:
        return msg("The left side is lighter, so x is bigger than {guess}.", guess=guess)
    if guess > equation.solution:
        return msg("The left side is heavier, so x is smaller than {guess}.", guess=guess)
    return msg("The sides match, so x is {guess}!", guess=guess)


def open_guess(equation: Equation, level: int, earlier: tuple[int, ...], likely: int) -> Puzzle:
    """Make a puzzle that starts with the player's own guess. Until then, `likely` stands in."""
    ask = msg("Pick any whole number to try.")
    guess = replace(integer_step(msg("Your guess for x"), likely), free=True)
    hints = (
        msg("No guess is a mistake. Each one shows whether x is bigger or smaller."),
        msg("Look at the right side. The left side must come to just as much."),
        msg("Pick a number in the middle of those that are still possible."),
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Guess x in {equation}.", equation=Maths(equation.source)),
        (guess, *trying(equation, likely, level).steps),
        hints,
        (ask,),
        GuessScale(equation, None, earlier),
        equation.formula,
        caption=(ask,),
    )


def with_guess(puzzle: Puzzle, guess: int) -> Puzzle:
    """Pose the rest of an `open_guess` puzzle for the number that the player picked."""
    scale = puzzle.picture
    assert isinstance(scale, GuessScale)
    posed = trying(scale.equation, guess, puzzle.level)
    return replace(
        posed,
        steps=(puzzle.steps[0], *posed.steps),
        picture=replace(scale, guess=guess),
        closing=outcome(scale.equation, guess),
    )


def _side_step(prompt: Message, side: Side, guess: int) -> Step:
    if not side.bags:
        untouched = msg("This side has no x, so the guess does not change it.")
        return integer_step(
            prompt, side.weights, (guess, untouched), (side.weights + guess, untouched)
        )
    slips = [(side.bags * guess, msg("Nearly! Add the loose weights too."))]
    if side.bags > 1:
        times = msg("A number next to x means times x. Multiply before you add.")
        slips += [
            (side.bags + guess + side.weights, times),
            (side.bags * (guess + side.weights), msg("You added before multiplying.")),
            (guess + side.weights, msg("That counts only one of the bags.")),
        ]
        if guess >= 0:
            slips.append((int(f"{side.bags}{guess}") + side.weights, times))
    else:
        slips.append((guess * side.weights, msg("It looks as if you multiplied. Here you add.")))
    return integer_step(prompt, side.worth(guess), *slips)


def _working(side: Side, guess: int) -> Maths:
    written = side.source_with(guess)
    return Maths(f"{written} = {side.worth(guess)}" if side.bags else written)
