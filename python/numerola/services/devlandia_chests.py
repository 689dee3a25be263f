"""Loads the questions of Devlandia's chests."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from numerola.rules.devlandia.questions import CHESTS, Bank, ChestQuestion
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError, read_by_id, unknown

FOLDER = "assets/content/devlandia/chests"


@cache
def load_chests() -> Bank:
    """Raises `ContentError`."""
    return read_chests(project_root() / FOLDER)


def read_chests(folder: Path) -> Bank:
    """Raises `ContentError`."""
    for path in sorted(folder.glob("[!.]*.yaml")):
        if path.stem not in CHESTS:
            raise ContentError(f"{path}: {unknown('chest', path.stem, CHESTS)}")
    return {chest: _read_questions(folder / f"{chest}.yaml") for chest in CHESTS}


def _read_questions(path: Path) -> tuple[ChestQuestion, ...]:
    if questions := read_by_id(path, ChestQuestion, {}):
        return tuple(questions.values())
    raise ContentError(f"{path}:1: a chest needs at least one question")
