"""Loads `assets/content/` once, and checks that its files agree with each other."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from numerola.rules.combat.kinds import Fighter, Item, Skill
from numerola.rules.journey.story import Land, Person, Trial
from numerola.rules.puzzles import TOPICS
from numerola.rules.puzzles.seals import SEAL_TOPICS
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError, Known, read_by_id, read_one, unknown


@dataclass(frozen=True)
class Content:
    skills: Mapping[str, Skill]
    fighters: Mapping[str, Fighter]
    people: Mapping[str, Person]
    items: Mapping[str, Item]
    trials: Mapping[str, Trial]
    lands: Mapping[str, Land]


@cache
def load_content(folder: Path | None = None) -> Content:
    """Read the game's content, or that in `folder`. Raises `ContentError`."""
    folder = folder or project_root() / "assets" / "content"
    skills = read_by_id(folder / "skills.yaml", Skill, {})
    for skill in skills.values():
        topics = skill.focus.topics if skill.focus else ()
        _require(folder / "skills.yaml", f"{skill.id}.focus.topics", "topic", topics, TOPICS)
    fighters = read_by_id(folder / "fighters.yaml", Fighter, {Skill: skills})
    people = read_by_id(folder / "people.yaml", Person, {})
    for boss in (fighter for fighter in fighters.values() if fighter.seals):
        topics = tuple(seal.topic for seal in boss.seals)
        _require(folder / "fighters.yaml", f"{boss.id}.seals", "seal", topics, SEAL_TOPICS)
        _require(folder / "fighters.yaml", f"{boss.id}.seals", "speaker", [boss.id], people)
    items = read_by_id(folder / "items.yaml", Item, {})
    known: Known = {Skill: skills, Fighter: fighters, Person: people}
    trials = read_by_id(folder / "trials.yaml", Trial, known)
    for trial in trials.values():
        topics = tuple(question.topic for question in trial.questions)
        _require(folder / "trials.yaml", f"{trial.id}.questions", "topic", topics, TOPICS)
    lands = {}
    for path in sorted(folder.glob("lands/*.yaml")):
        land = read_one(path, Land, {**known, Trial: trials})
        _check_story(path, land, people)
        lands[land.id] = land
    return Content(skills, fighters, people, items, trials, lands)


def _check_story(path: Path, land: Land, people: Collection[str]) -> None:
    """Refuse a story that waits for a mark that nothing gives, or that points at nobody."""
    stages = [stage.id for stage in land.stages]
    marks = {talk.mark for talk in land.conversations if talk.mark}
    marks.update(stages, (trial.id for trial in land.trials), (area.mark for area in land.areas))
    marks.update(mark for talk in land.conversations for mark in talk.gives)
    areas = [area.id for area in land.areas]
    for talk in land.conversations:
        _require(path, f"conversations.{talk.person.id}", "mark", talk.after + talk.before, marks)
    for stage in land.stages:
        _require(path, f"stages.{stage.id}.needs_any", "mark", stage.needs_any, marks)
        _require(path, f"stages.{stage.id}.leads_to", "area", filter(None, [stage.leads_to]), areas)
    for goal in (*land.goals, *land.side_goals):
        _require(path, "goals.until", "mark", [goal.until], marks)
        _require(path, "goals.after", "mark", filter(None, [goal.after]), marks)
        _require(path, "goals.at", "person or stage", [goal.at], {*people, *stages})
        _require(path, "goals.area", "area", [goal.area], areas)


def _require(
    path: Path, field: str, what: str, names: Iterable[str], choices: Collection[str]
) -> None:
    for name in names:
        if name not in choices:
            raise ContentError(f"{path}: {field}: {unknown(what, name, choices)}")
