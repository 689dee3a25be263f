import sys

import pytest

from numerola.tools import extension
from numerola.tools.setup import Installation
from numerola.tools.setup.loader import prepare_loader


@pytest.fixture
def installation(monkeypatch, tmp_path, script):
    def prepare(project, engine, progress):
        progress("building")
        (project / "addons/python/loader.so").write_text("built")

    monkeypatch.setattr(extension, "prepare", prepare)
    made = Installation(tmp_path, script(tmp_path / "godot", ""))
    made.state.mkdir(parents=True)
    (tmp_path / "addons/python").mkdir(parents=True)
    prepare_loader(made, print)
    return made


def prepares(installation):
    said = []
    prepare_loader(installation, said.append)
    return said == ["building"]


def test_a_second_start_prepares_nothing(installation):
    assert not prepares(installation)


def test_a_deleted_loader_is_built_again(installation):
    (installation.project / "addons/python/loader.so").unlink()
    assert prepares(installation)


def test_another_engine_is_prepared_for(installation):
    installation.engine.write_text("newer")
    assert prepares(installation)


def test_another_python_is_prepared_for(installation, monkeypatch):
    monkeypatch.setattr(sys, "prefix", "another")
    assert prepares(installation)
