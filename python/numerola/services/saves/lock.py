"""A lock between running copies of the game. The system lifts it when its holder dies."""

from __future__ import annotations

import errno
import sys
from pathlib import Path
from typing import BinaryIO

from numerola.services.saves.errors import InUseError

if sys.platform == "win32":
    import msvcrt

    def _seize(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _seize(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def take_lock(path: Path) -> BinaryIO | None:
    """Return a file that holds the lock until it is closed. Raise `InUseError` if another does.

    A disk that is full, read-only or without locks gives None, which must not stop a child playing.
    """
    try:
        file = path.open("ab")
    except OSError:
        return None
    try:
        _seize(file)
    except OSError as error:
        file.close()
        if error.errno in (errno.EAGAIN, errno.EACCES):
            raise InUseError(f"another copy of the game holds {path}") from None
        return None
    return file
