"""The one puzzle model, the topics that generate it, and the rules for answering it."""

from numerola.rules.answers import Kind, Verdict
from numerola.rules.puzzles.attempt import (
    Attempt,
    Feedback,
    Grade,
    Mark,
    give_up,
    reveal_hint,
    submit,
)
from numerola.rules.puzzles.generation import TOPICS, area_within, generate
from numerola.rules.puzzles.model import LEVELS, Puzzle, Slip, Step
from numerola.rules.puzzles.pictures import DotArray, Picture, TileShape

__all__ = [
    "LEVELS",
    "TOPICS",
    "Attempt",
    "DotArray",
    "Feedback",
    "Grade",
    "Kind",
    "Mark",
    "Picture",
    "Puzzle",
    "Slip",
    "Step",
    "TileShape",
    "Verdict",
    "area_within",
    "generate",
    "give_up",
    "reveal_hint",
    "submit",
]
