"""Jumping into the middle of a land, for `play --dev` and the simulation."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.journey.profile import Profile
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.story import Land


def dev_stops(land: Land) -> list[str]:
    """Name the stages and the gates, in the order of the story."""
    stops = {stage.id for stage in land.stages} | {t.id for t in land.trials if not t.skill}
    return [_short(land, goal.until) for goal in land.goals if goal.until in stops]


def journey_to(land: Land, stop: str, seed: int) -> Journey:
    """Give the journey of a player who has followed the goals as far as `stop`."""
    index = [_short(land, goal.until) for goal in land.goals].index(_short(land, stop))
    marks = frozenset(goal.until for goal in land.goals[:index])
    return Journey(seed, marks, area=land.goals[index].area)


def dev_profile(land: Land, stop: str | None, seed: int) -> Profile:
    """Unlock every skill, and complete every goal before `stop`."""
    journey = journey_to(land, stop, seed) if stop else Journey(seed)
    marks = {trial.id for trial in land.trials if trial.skill}
    marks.update(area.mark for area in land.areas if stop)
    journey = replace(journey, marks=journey.marks | marks)
    topics = (question.topic for trial in land.trials for question in trial.questions)
    return Profile("Dev", seed, land.id, {land.id: journey}).taught(*topics)


def _short(land: Land, mark: str) -> str:
    """Trials' ids are unique across the game, but each land's `LAND_gate` is just its `gate`."""
    return mark.removeprefix(f"{land.id}_")
