"""Sitting a trial. It cannot be failed: a missed question returns with new numbers."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.chance import Stream
from numerola.rules.journey.story import Trial
from numerola.rules.puzzles import Grade, Puzzle, generate
from numerola.rules.text import Message, msg_plural

_REMEMBERED_PUZZLES = 8


@dataclass(frozen=True)
class Sitting:
    trial: Trial
    stream: Stream
    right: int
    asked: tuple[Puzzle, ...]

    @property
    def passed(self) -> bool:
        return self.right == len(self.trial.questions)

    @property
    def puzzle(self) -> Puzzle:
        return self.asked[-1]


def begin_trial(
    trial: Trial, stream: Stream, recent: tuple[Puzzle, ...] = (), right: int = 0
) -> Sitting:
    return _ask(Sitting(trial, stream, right, recent))


def record(sitting: Sitting, grade: Grade) -> Sitting:
    """Count the answer to the current puzzle, and ask the next unless the trial is passed."""
    counted = Sitting(sitting.trial, sitting.stream, sitting.right + grade.right, sitting.asked)
    return counted if counted.passed else _ask(counted)


def against_the_clock(seconds: int) -> Message:
    return msg_plural(
        "One puzzle against the clock! You have {count} second.",
        "One puzzle against the clock! You have {count} seconds.",
        seconds,
    )


def _ask(sitting: Sitting) -> Sitting:
    question = sitting.trial.questions[sitting.right]
    generator, stream = sitting.stream.draw()
    puzzle = generate(question.topic, question.level, generator, sitting.asked)
    asked = (*sitting.asked, puzzle)[-_REMEMBERED_PUZZLES:]
    return Sitting(sitting.trial, stream, sitting.right, asked)
