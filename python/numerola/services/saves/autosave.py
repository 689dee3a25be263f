"""Writes the open profile soon after each change, on a thread of its own."""

from __future__ import annotations

import sys
import time
import traceback
from collections.abc import Callable
from threading import Event, Lock, Thread

from numerola.rules.journey.profile import Profile
from numerola.services.saves.errors import SaveError
from numerola.services.saves.folder import SaveFolder
from numerola.services.saves.profiles import dump_profile

_SECONDS_BETWEEN_WRITES = 1.0
_WORK_SECONDS, _REST_SECONDS = 0.0005, 0.002


class Autosave:
    """Owns a claimed folder until `close`. `on_failure` is called once at most, on any thread."""

    def __init__(
        self,
        folder: SaveFolder,
        saved: Profile | None,
        on_failure: Callable[[], object],
        interval: float = _SECONDS_BETWEEN_WRITES,
    ) -> None:
        self._folder, self._on_failure, self._interval = folder, on_failure, interval
        self._wanted = self._saved = saved
        self._failed = self._hurried = False
        self._rest_at = 0.0
        self._writing, self._changed, self._closed = Lock(), Event(), Event()
        self._thread = Thread(target=self._keep_saving, name="autosave", daemon=True)
        self._thread.start()

    def submit(self, profile: Profile) -> None:
        self._wanted = profile
        self._changed.set()

    def flush(self) -> None:
        """Return once the latest profile is on the disk, or has failed to get there."""
        self._hurried = True
        self._write()
        self._hurried = False

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self.flush()
        self._thread.join()
        self._folder.release()

    def _keep_saving(self) -> None:
        while self._changed.wait() and not self._closed.is_set():
            self._changed.clear()
            self._write()
            if self._closed.wait(self._interval):
                return

    def _write(self) -> None:
        with self._writing:
            profile = self._wanted
            if profile is None or profile == self._saved:
                return
            try:
                self._folder.write(dump_profile(profile, self._give_way))
            except Exception as error:  # Whatever went wrong, later saves must still be tried.
                self._changed.set()
                self._report(error)
            else:
                self._saved = profile

    def _report(self, error: Exception) -> None:
        if self._failed:
            return
        self._failed = True
        if isinstance(error, OSError | SaveError):
            print(f"The game cannot be saved in {self._folder.path}: {error}", file=sys.stderr)
        else:
            traceback.print_exception(error)
        self._on_failure()

    def _give_way(self) -> None:
        """Rest often: each engine call of the main thread waits for as long as this one works."""
        if not self._hurried and time.perf_counter() > self._rest_at:
            time.sleep(_REST_SECONDS)
            self._rest_at = time.perf_counter() + _WORK_SECONDS
