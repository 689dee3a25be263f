"""Starts the APK's own assets in the engine, with Linux's loader and CPython for Android's."""

import os
import shutil
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from numerola.tools.export import linux, staging
from numerola.tools.export.job import Job
from numerola.tools.export.unpacking import write_payload
from numerola.tools.extension.api import dump_api
from numerola.tools.extension.loader import build_loader, host_target

BIN = "addons/python/bin"
BOT = """
from numerola.bots.running import run_bot

def start(session):
    run_bot(session, look(session))

async def look(session):
    import numpy, yaml
    root = session.get_tree().root
    print("started", *(child.name for child in root.get_children()), numpy.__file__)
    return f"saves in {session.data_dir}"
"""


@dataclass(frozen=True)
class Phone:
    engine: Path
    app: Path
    home: Path

    @property
    def user(self):
        return self.home / ".local/share/godot/app_userdata/Numerola"

    def start(self, *arguments, frames=5000):
        arguments = arguments or (f"--bot={self.app / 'bot.py'}",)
        options = ["--headless", "--fixed-fps", "60", "--quit-after", str(frames)]
        return subprocess.run(
            [self.engine, "--path", self.app / "assets", *options, "--", *arguments],
            env={"HOME": str(self.home), "LD_LIBRARY_PATH": str(self.app / "native")},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        ).stdout

    def updated(self, folder, files):
        """The same phone with another version of the app, whose payload holds `files`."""
        shutil.copytree(self.app, folder, copy_function=os.link)
        (folder / "assets/unpacker/python.payload").unlink()
        write_payload(files, folder / "assets/unpacker/python.payload")
        return Phone(self.engine, folder, self.home)


@pytest.fixture(scope="module")
def app(apk, project, tmp_path_factory):
    app, target = tmp_path_factory.mktemp("app"), host_target()
    with zipfile.ZipFile(apk) as archive:
        archive.extractall(app)
    job, files = Job(project, app, print), app / "files"
    staging.stage_runtime(job, linux.RUNTIME, files / "cpython", files / "licences")
    staging.stage_game(job, files)
    settings = staging.loader_settings(linux.RUNTIME, home="../../../cpython", root="../../..")
    staging.stage_loader(job, target, files / BIN, settings)
    (files / BIN / target.file_name).unlink()
    # As on Android, libpython is not unpacked, and only its name finds it.
    (app / "native").mkdir()
    shutil.move(files / "cpython" / linux.RUNTIME.library, app / "native")
    write_payload(files, app / "assets/unpacker/python.payload")

    sources, (_, header) = project.project / "addons/python/src", dump_api(project.engine)
    (app / "assets" / BIN).mkdir(exist_ok=True)
    loader = build_loader(sources, header, target, unpacked=True)
    (app / "assets" / BIN / target.file_name).write_bytes(loader)
    (app / "bot.py").write_text(BOT)
    return app


@pytest.fixture
def phone(engine, app, tmp_path):
    return Phone(engine, app, tmp_path / "koti ä")


def has_started(phone, output):
    assert "ERROR" not in output, output
    return f"TitleScreen {phone.user}/unpacked/cpython/" in output


def test_the_first_start_unpacks_and_the_second_does_not(phone):
    first, second = phone.start(), phone.start()
    assert has_started(phone, first) and "Unpacking Python" in first
    assert has_started(phone, second) and "Unpacking Python" not in second
    assert "started Session " in first
    assert f"saves in {phone.user}/numerola\n" in first


def test_an_update_replaces_the_files_and_keeps_the_saves(phone, tmp_path):
    phone.start()
    (phone.user / "numerola").mkdir(exist_ok=True)
    (phone.user / "numerola/save").write_text("Aino")
    files = shutil.copytree(phone.app / "files", tmp_path / "files", copy_function=os.link)
    (files / "licences").rename(files / "papers")
    assert has_started(phone, phone.updated(tmp_path / "update", files).start())
    assert (phone.user / "unpacked/papers").is_dir()
    assert not (phone.user / "unpacked/licences").exists()
    assert (phone.user / "numerola/save").read_text() == "Aino"


def test_a_start_that_is_cut_short_is_made_good_by_the_next(phone):
    assert "Python has started" not in phone.start(frames=1)
    assert (phone.user / "unpacked").is_dir()
    assert not (phone.user / "unpacked.stamp").exists()
    assert has_started(phone, phone.start())


def test_python_does_not_start_if_its_files_cannot_be_written(phone):
    phone.user.mkdir(parents=True)
    (phone.user / "unpacked").write_text("in the way")
    output = phone.start(frames=20)
    assert "could not be unpacked" in output
    assert "Python has started" not in output
    assert not (phone.user / "unpacked.stamp").exists()


def test_the_unpacked_game_passes_its_self_test(phone):
    output = phone.start("--bot=self_test", "--seed=1", frames=200_000)
    assert "self-test: finished" in output and "ERROR" not in output, output
