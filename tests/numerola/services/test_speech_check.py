"""A speech service that cannot speak is found out before its voices are offered."""

import os
import shutil
import time

import pytest

from numerola.services.speech_check import SpeechCheck

pytestmark = pytest.mark.skipif(not shutil.which("timeout"), reason="the check is for Linux")


@pytest.mark.parametrize(
    ("script", "seconds", "passed"),
    [("exit 0", 60, True), ("exit 1", 60, False), ("exec sleep 60", 0.1, False)],
    ids=["speaks", "cannot connect", "hangs"],
)
def test_only_a_service_that_finishes_passes(tmp_path, monkeypatch, script, seconds, passed):
    program = tmp_path / "spd-say"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    check = SpeechCheck(seconds)
    while check.passed is None:
        time.sleep(0.01)
    assert check.passed is passed


def test_a_service_that_cannot_be_checked_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert SpeechCheck().passed is True
