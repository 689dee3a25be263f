"""Lists a folder for the file picker."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Listing:
    folder: Path
    folders: tuple[Path, ...]
    files: tuple[Path, ...]


def list_folder(folder: Path, suffixes: Collection[str]) -> Listing:
    """List the folders, and the files of these kinds, that are not hidden. Raises `OSError`."""
    everything = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    paths = [path for path in everything if not path.name.startswith((".", "~$"))]
    # Unlike Path's own tests, these pass over an entry that may not be looked at.
    files = filter(os.path.isfile, (path for path in paths if path.suffix.lower() in suffixes))
    return Listing(folder, tuple(filter(os.path.isdir, paths)), tuple(files))


def file_or_listing(path: Path, suffixes: Collection[str]) -> Path | Listing:
    """Follow a path that may have been typed. Raises `OSError`, `ValueError` or `RuntimeError`."""
    path = path.expanduser().resolve()
    sys.audit("numerola.browse", path)
    return path if suffixes and path.is_file() else list_folder(path, suffixes)


def shown(path: Path | str) -> str:
    """Give a path as text that a label can hold, whatever bytes its name has."""
    return str(path).encode(errors="replace").decode()
