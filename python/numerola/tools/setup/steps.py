"""What every set-up step uses: progress, a lock, and a way to notice change."""

import hashlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

Progress = Callable[[str], None]
Revision = tuple[int, int]


def report(message: str) -> None:
    """Show a line of progress."""
    print(message, file=sys.stderr, flush=True)


class Meter:
    """Reports a long download in tenths, which reads as well in a log as on a terminal."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._tenths = 0

    def reach(self, fraction: float) -> None:
        if (tenths := int(fraction * 10)) > self._tenths:
            self._tenths = tenths
            self._progress(f"  {tenths * 10:3} %")


@contextmanager
def locked(path: Path, progress: Progress) -> Iterator[None]:
    """Keep other set-ups out. The system frees the lock when its holder dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if not _try_lock(file):
            progress("Waiting for another set-up to finish")
            while not _try_lock(file):
                time.sleep(0.1)
        yield


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def digest(*facts: object) -> str:
    """Condense what a step depends on into a short key."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def revision(path: str | Path) -> Revision:
    """Tell one state of a file from another without reading it."""
    status = os.stat(path)  # noqa: PTH116 (every start comes here for every file)
    return status.st_size, status.st_mtime_ns


def revisions(folder: Path, *, skip_marker: str | None = None) -> dict[str, Revision]:
    """Map the files under a folder to their revisions, less hidden and compiled ones.

    A folder that holds a file named `skip_marker` is left out, with all that is under it.
    """
    found = {}
    for parent, folders, files in os.walk(folder):
        if skip_marker in files:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__pycache__")
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in sorted(name for name in files if name[0] != "."):
            try:
                found[prefix + name] = revision(f"{parent}/{name}")
            except FileNotFoundError:  # A dangling link, or an editor's temporary file.
                continue
    return found
