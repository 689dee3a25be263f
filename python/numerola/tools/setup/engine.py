"""Finds a Godot that is new enough, and obtains one when the machine has none."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from numerola.services.paths import cache_dir
from numerola.tools.errors import SetupError
from numerola.tools.setup.steps import Progress, digest, locked, revision

_NEEDED = "Godot 4.6 or a later 4.x"
_BY_HAND = f"Or download {_NEEDED} from godotengine.org, and set GODOT to that program."


def find_engine() -> Path | None:
    """Look at $GODOT, the PATH and the cache, in that order. Nothing is downloaded."""
    if chosen := os.environ.get("GODOT"):
        return _chosen_engine(chosen)
    on_path = [Path(found).absolute() for found in map(shutil.which, ("godot", "godot4")) if found]
    return next(filter(_is_suitable, [*on_path, *_cached_engine()]), None)


def obtain_engine(progress: Progress) -> Path:
    """Return a suitable Godot, downloading one into the cache if need be."""
    if engine := find_engine():
        return engine
    with locked(_folder() / "lock", progress):
        return find_engine() or _download(progress)


def _folder() -> Path:
    return cache_dir() / "engine"


def _cached_engine() -> list[Path]:
    record = _folder() / "program"
    return [_folder() / record.read_text(encoding="utf-8")] if record.is_file() else []


def _download(progress: Progress) -> Path:
    # Imported here because urllib and zipfile would slow down every start.
    from numerola.tools.setup import debian, official

    record = _folder() / "program"
    record.unlink(missing_ok=True)
    try:
        if debian.is_debian():
            engine = debian.install(_folder() / "debian", progress)
        else:
            engine = official.install(_folder() / "official", progress)
        if not _is_suitable(engine):
            raise SetupError(f"the download, {engine}, does not run here as {_NEEDED}.")
    except SetupError as error:
        raise SetupError(f"{error}\n{_BY_HAND}") from error
    # Written last, so that half a download is never taken for an engine.
    record.write_text(engine.relative_to(_folder()).as_posix(), encoding="utf-8")
    return engine


def _chosen_engine(chosen: str) -> Path:
    advice = f"Set GODOT to {_NEEDED}, or unset it and one will be downloaded."
    bundle = Path(chosen).suffix == ".app"
    found = shutil.which(f"{chosen}/Contents/MacOS/Godot" if bundle else chosen)
    if found is None:
        raise SetupError(f"GODOT is {chosen}, which is not a program.\n{advice}")
    engine = Path(found).absolute()
    if not _is_suitable(engine):
        version = _version(engine)
        fault = f"is Godot {version[0]}.{version[1]}" if version else "reports no Godot version"
        raise SetupError(f"GODOT is {chosen}, which {fault}.\n{advice}")
    return engine


def _is_suitable(engine: Path) -> bool:
    if not engine.is_file():
        return False
    # Asking takes a tenth of a second, so a yes is remembered until the program changes.
    approval = _folder() / "approved" / digest(_NEEDED, engine, revision(engine))
    if approval.exists():
        return True
    version = _version(engine)
    if version is None or not (4, 6) <= version < (5, 0):
        return False
    with suppress(OSError):
        approval.parent.mkdir(parents=True, exist_ok=True)
        approval.touch()
    return True


def _version(engine: Path) -> tuple[int, int] | None:
    try:
        answer = subprocess.run(
            [engine, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.search(rb"^(\d+)\.(\d+)\.", answer.stdout, re.MULTILINE)
    return (int(match[1]), int(match[2])) if match else None
