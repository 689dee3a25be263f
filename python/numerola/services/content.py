"""Loads `assets/content/` once, and checks that its files agree with each other."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from numerola.rules.combat.kinds import Fighter, Item, Skill
from numerola.rules.journey.story import Land, Person
from numerola.rules.puzzles import TOPICS
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError, read_by_id, read_one, unknown


@dataclass(frozen=True)
class Content:
    skills: Mapping[str, Skill]
    fighters: Mapping[str, Fighter]
    people: Mapping[str, Person]
    items: Mapping[str, Item]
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
    lands = {}
    for path in sorted(folder.glob("lands/*.yaml")):
        land = read_one(path, Land, {Skill: skills, Fighter: fighters, Person: people})
        _check_story(path, land, people)
        lands[land.id] = land
    return Content(skills, fighters, people, read_by_id(folder / "items.yaml", Item, {}), lands)


def _check_story(path: Path, land: Land, people: Collection[str]) -> None:
    """Refuse a story that waits for a mark that nothing gives, or that points at nobody."""
    stages = [stage.id for stage in land.stages]
    marks = {talk.mark for talk in land.conversations if talk.mark}
    marks.update(stages, (trial.skill.id for trial in land.trials))
    for talk in land.conversations:
        _require(path, f"conversations.{talk.person.id}", "mark", talk.after + talk.before, marks)
    for trial in land.trials:
        topics = [question.topic for question in trial.questions]
        _require(path, f"trial.{trial.skill.id}.questions", "topic", topics, TOPICS)
    for stage in land.stages:
        _require(path, f"stages.{stage.id}.needs_any", "mark", stage.needs_any, marks)
    _require(path, "goals.until", "mark", [goal.until for goal in land.goals if goal.until], marks)
    targets = [goal.at for goal in land.goals]
    _require(path, "goals.at", "person or stage", targets, {*people, *stages})


def _require(
    path: Path, field: str, what: str, names: Iterable[str], choices: Collection[str]
) -> None:
    for name in names:
        if name not in choices:
            raise ContentError(f"{path}: {field}: {unknown(what, name, choices)}")
