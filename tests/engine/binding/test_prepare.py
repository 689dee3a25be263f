"""Preparing a project with the real engine and compiler."""

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.extension import prepare


def steps_taken(sandbox):
    steps = []
    prepare(sandbox.folder, sandbox.engine, steps.append)
    return steps


def test_preparing_again_builds_nothing(own_sandbox):
    assert steps_taken(own_sandbox) == []


def test_a_lost_engine_cache_is_restored_without_a_build(own_sandbox):
    listing = own_sandbox.folder / ".godot" / "extension_list.cfg"
    listing.unlink()
    assert steps_taken(own_sandbox) == []
    assert listing.read_text() == "res://addons/python/python.gdextension\n"


def test_a_failed_build_is_explained_and_the_next_one_recovers(own_sandbox):
    mistake = own_sandbox.folder / "addons/python/src/a_mistake.c"
    mistake.write_text("#error unfinished\n")
    with pytest.raises(SetupError, match="unfinished"):
        steps_taken(own_sandbox)
    mistake.unlink()
    assert "Building the Python loader" in steps_taken(own_sandbox)
    assert own_sandbox.play("hello").returncode == 0
