import pytest

from numerola.tools.errors import SetupError
from numerola.tools.setup import debian, official
from numerola.tools.setup.engine import find_engine, obtain_engine


@pytest.fixture(autouse=True)
def on_path(monkeypatch, tmp_path, script):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin/godot"


@pytest.fixture
def downloads(monkeypatch, script):
    """The versions that the next downloads will report."""
    versions = []

    def install(folder, progress):
        return script(folder / "godot", f"echo {versions.pop(0)}")

    monkeypatch.setattr(debian, "install", install)
    monkeypatch.setattr(official, "install", install)
    return versions


def test_the_variable_wins_over_the_path(monkeypatch, tmp_path, script, on_path):
    script(on_path, "echo 4.6.3.stable")
    assert find_engine() == on_path
    chosen = script(tmp_path / "my godot", "echo 4.10.stable.official")
    monkeypatch.setenv("GODOT", str(chosen))
    assert find_engine() == chosen


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("echo 3.5.2.stable; exit 255", "is Godot 3.5"),
        ("echo 4.5.1.stable", "is Godot 4.5"),
        ("echo 5.0.dev", "is Godot 5.0"),
        ("echo hello", "reports no Godot version"),
    ],
)
def test_an_unsuitable_choice_is_refused_with_advice(monkeypatch, tmp_path, script, body, fault):
    monkeypatch.setenv("GODOT", str(script(tmp_path / "old", body)))
    with pytest.raises(SetupError, match=f"{fault}.\nSet GODOT to Godot 4.6"):
        find_engine()


def test_a_choice_that_is_no_program_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("GODOT", str(tmp_path))
    with pytest.raises(SetupError, match="is not a program"):
        find_engine()


def test_an_old_godot_on_the_path_is_passed_over(script, on_path):
    script(on_path, "echo 3.5.2.stable")
    assert find_engine() is None


def test_the_version_is_asked_again_only_when_the_program_changes(tmp_path, script, on_path):
    script(on_path, f"echo >> '{tmp_path}/asked'; echo 4.6.stable")
    assert find_engine() == find_engine() == on_path
    assert (tmp_path / "asked").read_text() == "\n"
    script(on_path, "echo 4.2.stable")
    assert find_engine() is None


def test_the_engine_is_downloaded_once(downloads, cache):
    downloads += ["4.6.3.stable", "4.7.stable"]
    assert obtain_engine(print) == obtain_engine(print)
    assert find_engine().is_relative_to(cache)
    assert downloads == ["4.7.stable"]


def test_a_download_that_does_not_run_is_not_kept(downloads):
    downloads += ["broken", "4.6.3.stable"]
    with pytest.raises(SetupError, match=r"does not run here.*\n.*set GODOT"):
        obtain_engine(print)
    assert find_engine() is None
    assert obtain_engine(print) == find_engine()
