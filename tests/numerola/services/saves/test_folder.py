import errno
import os
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from numerola.rules.journey.profile import Profile
from numerola.services.paths import PACKAGE
from numerola.services.saves.errors import DamagedError, InUseError, TooNewError
from numerola.services.saves.folder import SaveFolder
from numerola.services.saves.opening import FELL_BACK, open_folder, rename
from numerola.services.saves.profiles import Loaded, dump_profile

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Opens the folder in argv[1], whose save is a number, padded to span many blocks.
CHILD = """
import os, signal, sys
from pathlib import Path
from numerola.services.saves.folder import SaveFolder
folder = SaveFolder(Path(sys.argv[1]))
folder.claim()
number, _ = folder.read(lambda raw: int(raw))
def save(number):
    folder.write(b"%200000d" % number)
"""
KILLED_AT_A_LINE = """
left = int(sys.argv[2])
def trace(frame, event, _):
    global left
    if frame.f_code.co_filename.endswith("folder.py"):
        left -= event == "line"
        if left < 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace
sys.settrace(trace)
save(number + 1)
"""
SAVING_FOREVER = """
while True:
    number += 1
    save(number)
    print(number, flush=True)
"""
OUT_OF_ROOM = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
try:
    save(number + 1)
except OSError as error:
    print(error.errno)
"""


def start(script, *arguments):
    command = [sys.executable, "-S", "-c", CHILD + script, *map(str, arguments)]
    environment = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def filled(path, *saves):
    with SaveFolder(path) as folder:
        for raw in saves:
            folder.write(raw)
    return SaveFolder(path)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.path.iterdir()}


def save(seed):
    return dump_profile(Profile("Aino", seed))


def test_the_save_before_the_latest_is_kept(tmp_path):
    folder = filled(tmp_path / "1", b"1", b"2", b"3")
    assert files(folder) == {"save.json": b"3", "previous.json": b"2"}


@posix_only
def test_a_kill_at_any_line_of_a_write_leaves_the_old_save_or_the_new(tmp_path):
    found = []
    for line in count():
        folder = filled(tmp_path / str(line), b"1", b"2")
        with start(KILLED_AT_A_LINE, folder.path, line) as child:
            if child.wait() == 0:
                break
        assert child.returncode == -signal.SIGKILL
        with folder:
            number, faults = folder.read(int)
            folder.write(b"4")
        assert (faults, sorted(files(folder))) == ([], ["previous.json", "save.json"])
        found.append(number)
    assert found == sorted(found)
    assert set(found) == {2, 3}


@posix_only
def test_a_copy_that_is_saving_keeps_others_out_and_loses_nothing_when_killed(tmp_path):
    folder = filled(tmp_path / "1", b"0")
    for saves in range(1, 7):
        with start(SAVING_FOREVER, folder.path) as child:
            try:
                reported = [child.stdout.readline() for _ in range(saves)]
                with pytest.raises(InUseError):
                    folder.claim()
            finally:
                child.kill()
            last = int([*reported, *child.stdout][-1])
        with folder:
            assert folder.read(int) in ((last, []), (last + 1, []))


@posix_only
@pytest.mark.parametrize("room", [0, 4096, 199_999])
def test_a_write_that_runs_out_of_room_changes_nothing(tmp_path, room):
    folder = filled(tmp_path / "1", b"1", b"2")
    with start(OUT_OF_ROOM, folder.path, room) as child:
        assert int(child.stdout.read()) == errno.EFBIG
    assert files(folder) == {"save.json": b"2", "previous.json": b"1"}


@pytest.mark.parametrize(
    ("owner", "step", "successes"),
    [
        (Path, "mkdir", 0),
        (Path, "open", 0),
        (os, "fsync", 0),
        (Path, "replace", 0),
        (Path, "replace", 1),
    ],
)
def test_a_full_disk_at_any_step_keeps_the_last_save(tmp_path, monkeypatch, owner, step, successes):
    real, calls = getattr(owner, step), count()

    def fill_up(*arguments, **options):
        if next(calls) >= successes:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments, **options)

    with SaveFolder(tmp_path / "1") as folder:
        folder.write(b"1")
        folder.write(b"2")
        with monkeypatch.context() as patch:
            patch.setattr(owner, step, fill_up)
            for _ in range(2):
                with pytest.raises(OSError, match="No space"):
                    folder.write(b"3")
        assert SaveFolder(folder.path).read(int) == (2, [])
        folder.write(b"4")
    assert files(folder) == {"save.json": b"4", "previous.json": b"2"}


def test_a_damaged_save_falls_back_and_is_kept_apart_from_the_good_one(tmp_path):
    folder = filled(tmp_path / "1", save(1), save(2))
    for scrap in (b"{", b"["):
        folder.latest.write_bytes(scrap)
        with folder:
            assert open_folder(folder) == Loaded(Profile("Aino", 1), (FELL_BACK,))
            folder.write(save(3))
    assert files(folder) == {
        "save.json": save(3),
        "previous.json": save(1),
        "damaged-1.json": b"{",
        "damaged-2.json": b"[",
    }


def test_a_save_damaged_during_play_does_not_become_the_previous(tmp_path):
    with SaveFolder(tmp_path / "1") as folder:
        folder.write(b"1")
        folder.write(b"2")
        folder.latest.write_bytes(b"?")
        folder.write(b"3")
    assert files(folder) == {"save.json": b"3", "previous.json": b"1", "damaged-1.json": b"?"}


@pytest.mark.parametrize("use", [open_folder, lambda folder: rename(folder, "Kai")])
@pytest.mark.parametrize(
    ("saves", "refusal"),
    [((save(1), b'{"format": 999}'), TooNewError), ((b"{", b"["), DamagedError)],
    ids=["newer", "both damaged"],
)
def test_a_refused_save_is_left_untouched_and_unclaimed(tmp_path, saves, refusal, use):
    folder = filled(tmp_path / "1", *saves)
    with pytest.raises(refusal):
        use(folder)
    with SaveFolder(folder.path):
        assert files(folder) == {"previous.json": saves[0], "save.json": saves[1]}
