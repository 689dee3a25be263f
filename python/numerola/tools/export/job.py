"""What every step of an export is given, and the cache that the slow steps share."""

import shutil
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from numerola.services.paths import cache_dir
from numerola.tools.setup import Installation
from numerola.tools.setup.steps import Progress, locked


@dataclass(frozen=True)
class Job:
    installation: Installation
    folder: Path
    """Empty at first. The target makes its products here."""
    progress: Progress
    official: bool = False
    """Whether only Godot's official template will do."""

    @property
    def project(self) -> Path:
        return self.installation.project

    @property
    def version(self) -> str:
        text = (self.project / "pyproject.toml").read_text(encoding="utf-8")
        return str(tomllib.loads(text)["project"]["version"])


def export_cache() -> Path:
    return cache_dir() / "export"


def cached(name: str, key: str, make: Callable[[Path], None], progress: Progress) -> Path:
    """Return a folder that `make` has filled, now or for an earlier export with the same key."""
    home = export_cache() / name
    folder, draft = home / key, home / "draft"
    with locked(home / "lock", progress):
        if not folder.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
    return folder
