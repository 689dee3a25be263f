"""Parts of a sketch that set the right number beside the player's own."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from numerola.rules.combat.sketch import Ink, Tag
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell
from numerola.rules.text import msg


def answer_levels(attempt: Attempt) -> tuple[tuple[float, Ink], ...]:
    return tuple((float(value), ink) for value, ink in _answers(attempt))


def answer_tags(cell: Cell, attempt: Attempt) -> tuple[Tag, ...]:
    """Write the answers in front of a cell, one under the other."""
    return tuple(
        Tag((cell.x + line, cell.y + line), msg("{number}", number=value), ink)
        for line, (value, ink) in enumerate(_answers(attempt), 1)
    )


def health_tags(bars: Iterable[tuple[Cell, int]]) -> tuple[Tag, ...]:
    return tuple(Tag(cell, msg("{number}", number=hp)) for cell, hp in bars)


def _answers(attempt: Attempt) -> list[tuple[Fraction, Ink]]:
    if not attempt.finished:
        return []
    answers, own = [(Fraction(attempt.puzzle.steps[-1].expected), Ink.RIGHT)], attempt.grade.value
    if own is not None and not attempt.marks[-1].right:
        answers.append((own, Ink.GHOST))
    return answers
