"""The answer checker: reads what a player types and judges it with exact arithmetic."""

from numerola.rules.answers.expected import expected_parts, show
from numerola.rules.answers.judging import judge
from numerola.rules.answers.reading import LONGEST_ANSWER, preview
from numerola.rules.answers.verdicts import Judgement, Kind, Verdict

__all__ = [
    "LONGEST_ANSWER",
    "Judgement",
    "Kind",
    "Verdict",
    "expected_parts",
    "judge",
    "preview",
    "show",
]
