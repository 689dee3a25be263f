import pytest


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    """Keep every test of set-up away from the real cache and the real engine."""
    monkeypatch.setenv("NUMEROLA_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("GODOT", raising=False)
    return tmp_path / "cache"


@pytest.fixture
def script(require_program):
    """Write a shell script that stands in for a program."""
    shell = require_program("sh", "dash")

    def write(path, body):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!{shell}\n{body}\n")
        path.chmod(0o755)
        return path

    return write
