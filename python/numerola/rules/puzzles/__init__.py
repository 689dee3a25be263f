"""The one puzzle model, the topics that generate it, and the rules for answering it."""

from numerola.rules.answers import Kind, Verdict
from numerola.rules.formulas import Formula
from numerola.rules.puzzles.attempt import (
    Attempt,
    Feedback,
    Grade,
    Mark,
    give_up,
    reveal_hint,
    submit,
)
from numerola.rules.puzzles.generation import TOPICS, area_within, generate, note_on
from numerola.rules.puzzles.model import LEVELS, Note, Puzzle, Slip, Step
from numerola.rules.puzzles.pictures import (
    Clocks,
    Cuboid,
    DotArray,
    Gauge,
    GuessScale,
    NumberLine,
    PartBar,
    Picture,
    RuneStones,
    Scale,
    TenFrames,
    TileShape,
)
from numerola.rules.puzzles.topics.missing_numbers import missing_health

__all__ = [
    "LEVELS",
    "TOPICS",
    "Attempt",
    "Clocks",
    "Cuboid",
    "DotArray",
    "Feedback",
    "Formula",
    "Gauge",
    "Grade",
    "GuessScale",
    "Kind",
    "Mark",
    "Note",
    "NumberLine",
    "PartBar",
    "Picture",
    "Puzzle",
    "RuneStones",
    "Scale",
    "Slip",
    "Step",
    "TenFrames",
    "TileShape",
    "Verdict",
    "area_within",
    "generate",
    "give_up",
    "missing_health",
    "note_on",
    "reveal_hint",
    "submit",
]
