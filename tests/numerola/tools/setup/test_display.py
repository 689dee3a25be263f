import pytest

from numerola.tools.errors import SetupError
from numerola.tools.setup.display import has_display, require_display, virtual_display


def test_a_virtual_display_lasts_as_long_as_its_block(monkeypatch, require_program):
    require_program("Xvfb", "xvfb")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with virtual_display() as first, virtual_display() as second:
        assert first != second
        monkeypatch.setenv("DISPLAY", second)
        assert has_display()
    with pytest.raises(SetupError, match=f"nothing serves DISPLAY={second}"):
        require_display()


def test_a_missing_server_names_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="needs the package xvfb"), virtual_display():
        pass


def test_a_server_that_fails_is_quoted(monkeypatch, tmp_path, script):
    script(tmp_path / "Xvfb", "echo no fonts >&2")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="did not start:\nno fonts"), virtual_display():
        pass
