import errno
import threading
from queue import Queue

import pytest

from numerola.rules.journey.profile import Profile
from numerola.services.saves.autosave import Autosave
from numerola.services.saves.folder import SaveFolder
from numerola.services.saves.profiles import dump_profile

PATIENCE = 30


class WatchedFolder(SaveFolder):
    """Reports the thread of each write, and refuses the first few."""

    def __init__(self, path, refusals=0):
        super().__init__(path)
        self.writers, self.refusals = Queue(), refusals

    def write(self, raw):
        if self.refusals:
            self.refusals -= 1
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(raw)
        self.writers.put(threading.current_thread())


def aino(seed):
    return Profile("Aino", seed)


def test_a_change_is_written_off_the_main_thread_and_a_burst_only_once(tmp_path):
    folder = WatchedFolder(tmp_path / "1")
    autosave = Autosave(folder, None, pytest.fail, interval=3600)
    autosave.submit(aino(0))
    assert folder.writers.get(timeout=PATIENCE) is not threading.main_thread()
    for seed in range(1, 100):
        autosave.submit(aino(seed))
    autosave.close()
    assert folder.previous.read_bytes() == dump_profile(aino(0))
    assert folder.latest.read_bytes() == dump_profile(aino(99))


def test_a_profile_that_has_not_changed_is_not_written(tmp_path):
    folder = WatchedFolder(tmp_path / "1")
    autosave = Autosave(folder, aino(1), pytest.fail)
    autosave.submit(aino(1))
    autosave.close()
    assert folder.writers.empty()


def test_failed_writes_are_reported_once_and_tried_again(tmp_path, capsys):
    folder, failures = WatchedFolder(tmp_path / "1", refusals=3), []
    autosave = Autosave(folder, None, lambda: failures.append(1), interval=0.001)
    autosave.submit(aino(1))
    folder.writers.get(timeout=PATIENCE)
    autosave.close()
    assert (failures, folder.latest.read_bytes()) == ([1], dump_profile(aino(1)))
    assert capsys.readouterr().err.count("No space left") == 1
