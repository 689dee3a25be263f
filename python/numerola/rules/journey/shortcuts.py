"""The profiles with which `play --dev` jumps into a land."""

from __future__ import annotations

from numerola.rules.journey.profile import Profile
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.story import Land


def dev_stops(land: Land) -> list[str]:
    """Name the stages and the gates, in the order of the story."""
    stops = {stage.id for stage in land.stages} | {t.id for t in land.trials if not t.skill}
    return [goal.until for goal in land.goals if goal.until in stops and goal.until]


def dev_profile(land: Land, stop: str | None, seed: int) -> Profile:
    """Unlock every skill, and complete every goal before `stop`."""
    marks = {trial.id for trial in land.trials if trial.skill}
    area = None
    for goal in land.goals if stop else ():
        if goal.until == stop:
            area = goal.area
            break
        marks |= {goal.until or ""}
    topics = (question.topic for trial in land.trials for question in trial.questions)
    journey = Journey(seed, frozenset(marks), area=area)
    return Profile("Dev", seed, land.id, {land.id: journey}).taught(*topics)
