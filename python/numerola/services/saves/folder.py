"""One player's folder: the save, the one before it, and any damaged ones."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Self, TypeVar

from numerola.services.saves.errors import DamagedError
from numerola.services.saves.lock import take_lock

T = TypeVar("T")


class SaveFolder:
    """Claim it, or enter it with `with`, before writing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.latest, self.previous = path / "save.json", path / "previous.json"
        self._lock: BinaryIO | None = None
        self._sound: bytes | None = None
        """The last save that was read or written whole. Nothing else may become the previous."""

    def __enter__(self) -> Self:
        self.claim()
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def claim(self) -> None:
        """Keep other running copies out. Raise `InUseError` if one was first."""
        # Beside the folder, since Windows cannot move a folder that holds an open file.
        self._lock = self._lock or take_lock(self.path.with_name(f"{self.path.name}.lock"))

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def read(self, load: Callable[[bytes], T]) -> tuple[T, list[str]]:
        """Load the newest save that `load` accepts, and list the faults of any newer one.

        Nothing on the disk changes. Raise `DamagedError` if no save will do.
        """
        faults = []
        for path in (self.latest, self.previous):
            try:
                raw = path.read_bytes()
                loaded = load(raw)
            except FileNotFoundError:
                continue  # A write was cut off between its two renames, and so never counted.
            except (OSError, DamagedError) as error:
                faults.append(f"{path}: {error}")
            else:
                self._sound = raw
                return loaded, faults
        raise DamagedError("; ".join(faults) or f"{self.path} holds no save")

    def write(self, raw: bytes) -> None:
        """Save. Wherever this stops, by `OSError` or a kill, the last save or this one is whole."""
        self.path.mkdir(parents=True, exist_ok=True)
        self.claim()
        if self._lock:
            for abandoned in self.path.glob("draft-*.tmp"):
                abandoned.unlink()
        draft = self.path / f"draft-{os.getpid()}.tmp"
        try:
            with draft.open("wb") as file:
                file.write(raw)
                file.flush()
                os.fsync(file.fileno())
            self._retire_latest()
            draft.replace(self.latest)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        self._sound = raw
        self._sync_names()

    def _retire_latest(self) -> None:
        try:
            sound = self.latest.read_bytes() == self._sound
        except FileNotFoundError:
            return
        except OSError:
            sound = False
        shelves = (self.path / f"damaged-{number}.json" for number in count(1))
        self.latest.replace(self.previous if sound else next(p for p in shelves if not p.exists()))

    def _sync_names(self) -> None:
        """Make the renames outlast a power cut, where the system can."""
        if sys.platform != "win32":
            with suppress(OSError):
                descriptor = os.open(self.path, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)
