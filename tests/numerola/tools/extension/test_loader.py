import platform
from pathlib import Path

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.extension.loader import host_target

MANIFEST = Path(__file__).parents[4] / "addons" / "python" / "python.gdextension"


def pretend(monkeypatch, system, machine):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)


@pytest.mark.parametrize(
    ("system", "machine", "tags"),
    [
        ("Linux", "aarch64", "linux.arm64"),
        ("Windows", "AMD64", "windows.x86_64"),
        ("Darwin", "arm64", "macos.arm64"),
    ],
)
def test_the_loader_is_built_where_the_engine_looks_for_it(monkeypatch, system, machine, tags):
    pretend(monkeypatch, system, machine)
    assert f'{tags} = "res://addons/python/bin/{host_target().file_name}"' in MANIFEST.read_text()


def test_an_unsupported_machine_is_named(monkeypatch):
    pretend(monkeypatch, "Linux", "armv7l")
    with pytest.raises(SetupError, match="linux on armv7l"):
        host_target()
