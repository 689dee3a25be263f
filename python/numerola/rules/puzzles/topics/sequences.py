"""Rune stones that grow by a fixed step: the next one, a far one, then which one has a number."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step, integer_step
from numerola.rules.puzzles.pictures import RuneStones
from numerola.rules.text import Maths, Message, msg

TOPIC = "sequences"

_SHOWN = 4
_NUMBER = term(msg("number"), Tint.VIOLET, msg("The number on the stone that is asked about."))
_FIRST = term(msg("first"), Tint.BLUE, msg("The number on the first stone."))
_JUMPS = term(msg("jumps"), Tint.RED, msg("One fewer than the stone's place in the row."))
_STEP = term(msg("step"), Tint.GREEN, msg("How much the numbers grow with each jump."))
_FORWARDS = row(_NUMBER, " = ", _FIRST, " + ", _JUMPS, " * ", _STEP)
_BACKWARDS = row(_JUMPS, " = ", Over(row(_NUMBER, " - ", _FIRST), _STEP))
_LOOK = msg("Two stones side by side show the step. Every jump along the row adds that much.")

NOTE = Note(
    msg("Sequences"),
    _FORWARDS,
    msg("Find the step, then count the jumps. The tenth stone is nine jumps from the first."),
)


@dataclass(frozen=True)
class _Sequence:
    first: int
    step: int

    def at(self, place: int) -> int:
        return self.first + (place - 1) * self.step

    @property
    def terms(self) -> tuple[int, ...]:
        return tuple(map(self.at, range(1, _SHOWN + 1)))

    @property
    def listed(self) -> Maths:
        return Maths(", ".join(map(str, self.terms)) + ", …")


def make(level: int, rng: Random) -> Puzzle:
    step = rng.randint(2, 5 if level == 1 else 9)
    # A row that starts with its step is a times table, where a slip gives the right answer.
    sequence = _Sequence(rng.choice([n for n in range(1, 13) if n != step]), step)
    if level == 1:
        return _next_term(sequence)
    return (_far_term if level == 2 else _which_term)(sequence, rng.randint(8, 13))


def _next_term(sequence: _Sequence) -> Puzzle:
    last, step = sequence.terms[-1], sequence.step
    answer = integer_step(
        msg("What number is on the next stone?"),
        last + step,
        (last + 1, msg("That is the next counting number. Add the whole step.")),
        (last + 2 * step, msg("That is one jump too many.")),
        (last + sequence.at(3), msg("It looks as if you added two stones. Add only the step.")),
        follows=f"{last} + {{0}}",
    )
    hints = (
        _LOOK,
        msg(
            "The step is {working}. Add it to the last number that you see.",
            working=Maths(f"{sequence.at(2)} - {sequence.first}"),
        ),
        msg(
            "The step is {step}. Jump once more: {calculation}.",
            step=step,
            calculation=Maths(f"{last} + {step}"),
        ),
    )
    solution = (_step_line(sequence), _then(f"{last} + {step} = {last + step}"))
    text = msg("The stones read {terms} What comes next?", terms=sequence.listed)
    stones = RuneStones(sequence.terms, _SHOWN + 1, None)
    steps, caption = (_step_step(sequence), answer), (msg("What comes next?"),)
    return Puzzle(TOPIC, 1, text, steps, hints, solution, stones, caption=caption)


def _far_term(sequence: _Sequence, place: int) -> Puzzle:
    first, step, value = sequence.first, sequence.step, sequence.at(place)
    calculation = f"{first} + {place - 1} * {step}"
    steps = (
        _step_step(sequence),
        integer_step(
            msg("How many jumps from stone 1 to stone {place}?", place=place),
            place - 1,
            (place, msg("That counts the stones. There is one jump fewer.")),
            (place - _SHOWN, msg("Count the jumps from the very first stone.")),
        ),
        integer_step(
            msg("What number is on that stone?"),
            value,
            (value + step, msg("That is one jump too many.")),
            (value - first, msg("Nearly! Add the number on the first stone too.")),
            (place * step, msg("The row does not start from zero. Begin at the first stone.")),
            ((first + place - 1) * step, msg("You added before multiplying.")),
            follows=f"{first} + {{1}} * {{0}}",
        ),
    )
    hints = (
        _LOOK,
        msg("Stone 3 is two jumps from the first, and stone 4 is three. Each jump adds one step."),
        msg(
            "Make {jumps} jumps of {step} from the first stone: {calculation}.",
            jumps=place - 1,
            step=step,
            calculation=Maths(calculation),
        ),
    )
    solution = (
        _step_line(sequence),
        msg("The number of jumps is {working}.", working=Maths(f"{place} - 1 = {place - 1}")),
        _then(f"{calculation} = {value}"),
    )
    question = msg("What number is on stone {place}?", place=place)
    stones = RuneStones(sequence.terms, place, None)
    text = _text(sequence, question)
    return Puzzle(TOPIC, 2, text, steps, hints, solution, stones, _FORWARDS, (question,))


def _which_term(sequence: _Sequence, place: int) -> Puzzle:
    first, step, value = sequence.first, sequence.step, sequence.at(place)
    calculation = f"({value} - {first}) / {step}"
    undivided = msg("That is how much the number grew. Divide it by the step.")
    steps = (
        _step_step(sequence),
        integer_step(
            msg("How many jumps from {first} to {value}?", first=first, value=value),
            place - 1,
            (value - first, undivided),
            (place, msg("That counts the stones. There is one jump fewer.")),
            follows=f"{value - first} / {{0}}",
        ),
        integer_step(
            msg("So which stone is it?"),
            place,
            (place - 1, msg("That counts the jumps. The first stone needs no jump, so add one.")),
            (place - 2, msg("There is one stone more than there are jumps, not one fewer.")),
            (value - first, undivided),
            follows="{1} + 1",
        ),
    )
    hints = (
        _LOOK,
        msg("See how much the number has grown since the first stone. Each jump adds one step."),
        msg(
            "The step is {step}, so there are {calculation} jumps. Add one for the first stone.",
            step=step,
            calculation=Maths(calculation),
        ),
    )
    solution = (
        _step_line(sequence),
        msg("The number of jumps is {working}.", working=Maths(f"{calculation} = {place - 1}")),
        msg("Count the first stone too: {working}.", working=Maths(f"{place - 1} + 1 = {place}")),
    )
    question = msg("Which stone has the number {value}?", value=value)
    stones = RuneStones(sequence.terms, None, value)
    text = _text(sequence, question)
    return Puzzle(TOPIC, 3, text, steps, hints, solution, stones, _BACKWARDS, (question,))


def _text(sequence: _Sequence, question: Message) -> Message:
    return msg("The stones read {terms} {question}", terms=sequence.listed, question=question)


def _step_step(sequence: _Sequence) -> Step:
    between = msg("That is a stone's number. The step is the difference between two stones.")
    return integer_step(
        msg("What is the step from stone to stone?"),
        sequence.step,
        (sequence.first, between),
        (sequence.at(2), between),
        (sequence.step + 1, msg("Just one away! Don't count the number that you start from.")),
    )


def _step_line(sequence: _Sequence) -> Message:
    working = Maths(f"{sequence.at(2)} - {sequence.first} = {sequence.step}")
    return msg("The step is {working}.", working=working)


def _then(working: str) -> Message:
    return msg("Then {working}.", working=Maths(working))
