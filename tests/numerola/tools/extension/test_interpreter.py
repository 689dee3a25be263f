import sys
import sysconfig
from pathlib import Path

import numpy
import pytest

from numerola.tools.errors import SetupError
from numerola.tools.extension import interpreter


@pytest.fixture
def installation(monkeypatch, tmp_path):
    """A Python that lives in an empty folder. Gives its build settings."""
    settings = {"LIBDIR": str(tmp_path / "lib"), "LDVERSION": "3.99", "MULTIARCH": "x86_64-gnu"}
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_config_var", settings.get)
    return settings


@pytest.mark.parametrize(
    "place",
    ["lib/libpython3.99.so.1.0", "lib/x86_64-gnu/libpython3.99.so", "lib/libpython3.99.dylib"],
)
def test_libpython_is_found_where_each_system_keeps_it(installation, tmp_path, place):
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).touch()
    assert interpreter.find_libpython() == tmp_path / place


def test_a_python_without_a_shared_library_is_told_what_to_install(installation):
    with pytest.raises(SetupError, match=r"apt install libpython3\.\d+"):
        interpreter.find_libpython()


def test_a_free_threaded_python_is_refused(installation):
    installation["Py_GIL_DISABLED"] = 1
    with pytest.raises(SetupError, match="free-threaded"):
        interpreter.find_libpython()


def test_the_config_lists_installed_packages_but_not_the_working_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(interpreter, "find_libpython", lambda: Path("libpython.so"))
    monkeypatch.syspath_prepend(tmp_path)
    lines = interpreter.loader_config().splitlines()
    assert f"path={Path(numpy.__file__).parents[1]}" in lines
    assert f"path={tmp_path}" not in lines
