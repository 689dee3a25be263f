"""Turns a player's attempt at a puzzle into a request for Owl's help."""

from __future__ import annotations

from collections.abc import Callable

from numerola.rules.packs import is_pack_topic
from numerola.rules.puzzles import Attempt, Step
from numerola.rules.puzzles.slips import slip_in
from numerola.rules.text import Message
from numerola.rules.tutor.asking import Asking, Lesson
from numerola.rules.tutor.strategies import strategy_for


def about_attempt(
    attempt: Attempt, text: Callable[[Message], str], slip: Message | None = None
) -> Asking:
    """Ask about the step at hand. The answers of later steps are kept back too."""
    puzzle, step = attempt.posed, attempt.step
    if step is None:
        raise ValueError("the attempt is finished, so there is nothing to ask about")
    to_come = puzzle.steps[len(attempt.marks) :]
    # The plainer hints of a choice name the right option, which the guard takes for a quotation.
    # Otherwise the first hint is about how to begin, which is no help on a later step.
    hints = puzzle.hints[:1] if step.options else puzzle.hints[bool(attempt.marks) :]
    spare = puzzle.hints[:1]
    if is_pack_topic(puzzle.topic):
        spare = hints = puzzle.hints[-1:]  # The teacher's own, if there is one.
    return Asking(
        question=tuple(dict.fromkeys((puzzle.text, step.prompt, *step.options))),
        slip=slip,
        answers=tuple(answer for each in to_come for answer in _answers(each, text)),
        lesson=Lesson(
            hints, strategy_for(puzzle), puzzle, begun=bool(attempt.marks), spare_hints=spare
        ),
    )


def last_slip(attempt: Attempt, lang: str) -> Message | None:
    """Name the latest mistake that the puzzle knows, without the answer that was shown with it."""
    for step, mark in reversed(list(zip(attempt.posed.steps, attempt.marks, strict=False))):
        if not mark.credited and (slip := slip_in(step, mark.typed, lang)):
            return slip
    return None


def _answers(step: Step, text: Callable[[Message], str]) -> tuple[str, ...]:
    if step.options:
        return (text(step.options[int(step.expected) - 1]),)
    return (step.expected, *step.also)
