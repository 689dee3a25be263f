"""What the measurement topics share: each draws a digit, and builds a story around it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.pictures import Picture
from numerola.rules.text import Maths, Message, Value, msg

_MOST_DRAWS = 12

MARKS_COUNTED = msg("You may have counted the starting number too. Count only the steps.")
LAST_STEP_MISSED = msg("One short! The last step counts too.")


@dataclass(frozen=True)
class Riddle:
    story: Message
    question: Message
    unit: str | None
    hints: tuple[Message, Message, Message]
    solution: Sequence[Message]
    slips: Sequence[tuple[int | Fraction, Message]]
    """The likeliest first. Those that lead to a fraction or below zero are left out."""
    picture: Picture | None = None

    def step(self, answer: int) -> Step:
        whole = ((int(value), why) for value, why in self.slips if value >= 0 and value % 1 == 0)
        return replace(integer_step(self.question, answer, *whole), unit=self.unit)


@dataclass(frozen=True)
class Measure:
    topic: str
    answers: range
    draw: Callable[[int, Random, int], Riddle]
    """Given the level, the random stream and the answer."""
    note: Note

    def make(self, level: int, rng: Random) -> Puzzle:
        """Draw the digit first, so that none is likelier than another."""
        answer = rng.choice(self.answers)
        riddles = [self.draw(level, rng, answer) for _ in range(_MOST_DRAWS)]
        riddle = max(riddles, key=lambda each: _telling(each.step(answer)))
        return Puzzle(
            self.topic,
            level,
            msg("{story} {question}", story=riddle.story, question=riddle.question),
            (riddle.step(answer),),
            riddle.hints,
            tuple(riddle.solution),
            riddle.picture,
            caption=(riddle.story,),
        )


def _telling(step: Step) -> tuple[int, int]:
    """Rate numbers by the mistakes they show up: two will do, best if one digit can type them."""
    named = {slip.message for slip in step.slips}
    typable = {slip.message for slip in step.slips if len(slip.value) == 1}
    return min(len(named), 2), min(len(typable), 2)


def told(rng: Random, stories: Sequence[Message], **values: Value) -> Message:
    """Pick a story, and fill in its placeholders."""
    return replace(rng.choice(stories), values=tuple(values.items()))


def work_out(source: str) -> Message:
    return msg("Now work out {calculation}.", calculation=Maths(source))


def so(source: str, answer: int) -> Message:
    return msg("So {working}.", working=Maths(f"{source} = {answer}"))


def gap_slips(start: int, end: int) -> list[tuple[int, Message]]:
    """List what goes wrong in finding how far it is from one whole number up to another."""
    slips = []
    if end % 10 < start % 10:
        swapped = msg("It looks as if you swapped two digits to subtract. Try counting up instead.")
        slips.append((start % 10 - end % 10, swapped))
        slips.append((-start % 10, msg("That only reaches the next full ten. Keep going.")))
    return [*slips, (end - start + 1, MARKS_COUNTED), (end - start - 1, LAST_STEP_MISSED)]
