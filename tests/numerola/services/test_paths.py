import sys
from pathlib import Path

import pytest

from numerola.services import paths


@pytest.fixture
def home(monkeypatch, tmp_path):
    for variable in ("APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.delenv("NUMEROLA_CACHE", raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path


def test_in_a_checkout_the_project_is_the_repository(pytestconfig):
    assert paths.project_root() == pytestconfig.rootpath.resolve()


@pytest.mark.parametrize(
    ("system", "data", "cache"),
    [
        ("linux", ".local/share/numerola", ".cache/numerola"),
        ("darwin", "Library/Application Support/Numerola", "Library/Caches/Numerola"),
        ("win32", "AppData/Roaming/Numerola", "AppData/Local/Numerola/Cache"),
    ],
)
def test_each_platform_has_its_usual_folders(monkeypatch, home, system, data, cache):
    monkeypatch.setattr(sys, "platform", system)
    assert (paths.default_data_dir(), paths.cache_dir()) == (home / data, home / cache)


def test_xdg_variables_count_only_when_absolute(monkeypatch, home):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    assert paths.default_data_dir() == home / "data/numerola"
    assert paths.cache_dir() == home / ".cache/numerola"
