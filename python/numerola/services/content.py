"""Loads `assets/content/` once, and checks that its files agree with each other."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from numerola.rules.combat.kinds import Fighter, Item, Skill
from numerola.rules.combat.rites import RITES
from numerola.rules.journey.story import Land, Person, Trial
from numerola.rules.puzzles import TOPICS
from numerola.rules.puzzles.seals import SEAL_TOPICS
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError, locate, read_by_id, read_one, unknown

T = TypeVar("T")
_Check: TypeAlias = Callable[[Path, T], None]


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
    known: dict[type, Mapping[str, object]] = {}

    def read(name: str, kind: type[T], check: _Check[T] = lambda *_: None) -> dict[str, T]:
        entries: dict[str, T] = {}
        for path in files_of(folder, name):
            earlier, entries = len(entries), read_by_id(path, kind, known)
            known[kind] = entries
            for entry in list(entries.values())[earlier:]:
                check(path, entry)
        return entries

    people, items = read("people", Person), read("items", Item)
    skills = read("skills", Skill, _check_skill)
    fighters = read("fighters", Fighter, partial(_check_fighter, people=people))
    trials = read("trials", Trial, _check_trial)
    lands = {}
    for path in sorted(folder.glob("lands/*.yaml")):
        land = read_one(path, Land, known)
        _check_story(path, land, people)
        lands[land.id] = land
    return Content(skills, fighters, people, items, trials, lands)


def files_of(folder: Path, name: str) -> list[Path]:
    """List the files of `skills`, say. A land may keep its own in a folder beside its story."""
    return [folder / f"{name}.yaml", *sorted(folder.glob(f"lands/*/{name}.yaml"))]


def _check_skill(path: Path, skill: Skill) -> None:
    if focus := skill.focus:
        _require(path, f"{skill.id}.focus.topics", "topic", focus.topics, TOPICS)
        _require(path, f"{skill.id}.focus.rite", "rite", filter(None, [focus.rite]), RITES)


def _check_fighter(path: Path, fighter: Fighter, people: Collection[str]) -> None:
    field = f"{fighter.id}.seals"
    _require(path, field, "seal", (seal.topic for seal in fighter.seals), SEAL_TOPICS)
    speakers = (fighter.id for seal in fighter.seals if seal.text)
    _require(path, f"{fighter.id}.id", "speaker", speakers, people)


def _check_trial(path: Path, trial: Trial) -> None:
    topics = (question.topic for question in trial.questions)
    _require(path, f"{trial.id}.questions", "topic", topics, TOPICS)


def _check_story(path: Path, land: Land, people: Collection[str]) -> None:
    """Refuse a story that waits for a mark that nothing gives, or that points at nobody."""
    if land.id != path.stem:
        raise ContentError(f"{locate(path, 'id', land.id)}: must be '{path.stem}', as the file is")
    stages, marks = [stage.id for stage in land.stages], land.marks
    areas = [area.id for area in land.areas]
    for talk in land.conversations:
        _require(path, "conversations.after", "mark", talk.after, marks)
        _require(path, "conversations.before", "mark", talk.before, marks)
    for stage in land.stages:
        _require(path, f"stages.{stage.id}.needs_any", "mark", stage.needs_any, marks)
        _require(path, f"stages.{stage.id}.leads_to", "area", filter(None, [stage.leads_to]), areas)
    for field, goals in (("goals", land.goals), ("side_goals", land.side_goals)):
        for goal in goals:
            _require(path, f"{field}.until", "mark", [goal.until], marks)
            _require(path, f"{field}.after", "mark", filter(None, [goal.after]), marks)
            _require(path, f"{field}.at", "person or stage", [goal.at], {*people, *stages})
            _require(path, f"{field}.area", "area", [goal.area], areas)


def _require(
    path: Path, field: str, what: str, names: Iterable[str], choices: Collection[str]
) -> None:
    for name in names:
        if name not in choices:
            raise ContentError(f"{locate(path, field, name)}: {unknown(what, name, choices)}")
