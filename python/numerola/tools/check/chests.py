"""The questions of Devlandia's chests load."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from numerola.services.devlandia_chests import FOLDER, read_chests
from numerola.services.yaml_reader import ContentError


def faults(root: Path) -> Iterator[str]:
    try:
        read_chests(root / FOLDER)
    except ContentError as error:
        yield str(error)
