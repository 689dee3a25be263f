"""The Notebook's rules: how much the notes hold, which topics it offers, and free practice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from numerola.rules.chance import Stream
from numerola.rules.journey.profile import LONGEST_NOTES, Profile
from numerola.rules.journey.story import Land
from numerola.rules.puzzles import TOPICS, Puzzle, generate
from numerola.rules.puzzles.topics.trigonometry import TRIGONOMETRY

_LATEST_PUZZLES = 8


@dataclass(frozen=True)
class Draft:
    """The notes as they are being written."""

    text: str
    caret: int
    """How many characters come before the caret."""


def fitted(draft: Draft) -> Draft:
    """Drop what does not fit from the end of what was just written, which is at the caret."""
    excess = max(len(draft.text) - LONGEST_NOTES, 0)
    caret = max(draft.caret - excess, 0)
    return Draft((draft.text[:caret] + draft.text[draft.caret :])[:LONGEST_NOTES], caret)


def learned_topics(profile: Profile) -> list[str]:
    """List them in the order of the curriculum."""
    return [topic for topic in TOPICS if topic in profile.topics]


def has_lens(profile: Profile, lands: Mapping[str, Land]) -> bool:
    """Tell whether the player has been taught trigonometry, or been to a land that teaches it."""
    visited = (land for name, land in lands.items() if name in profile.journeys)
    met = {q.topic for land in visited for trial in land.trials for q in trial.questions}
    return not TRIGONOMETRY.keys().isdisjoint(met | profile.topics)


def example_of(topic: str) -> Puzzle:
    """Give the worked example on a topic's page, which is always the same."""
    return generate(topic, 2, Random(topic))


def practice_stream(seed: int) -> Stream:
    """Practice has a stream of its own, so it never changes the puzzles of a trial or a battle."""
    return Stream(seed, "practice")


def next_practice(
    profile: Profile, stream: Stream, topic: str, level: int
) -> tuple[Puzzle, Profile, Stream]:
    """Draw a puzzle that the player has not just seen, and remember it."""
    rng, stream = stream.draw()
    puzzle = generate(topic, level, rng, profile.recent)
    if puzzle in profile.recent:  # A small topic has run out, so the older ones come round again.
        puzzle = generate(topic, level, rng, profile.recent[-_LATEST_PUZZLES:])
    others = tuple(seen for seen in profile.recent if seen != puzzle)
    return puzzle, replace(profile, recent=others).having_seen(puzzle), stream
