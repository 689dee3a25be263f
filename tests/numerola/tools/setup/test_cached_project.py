import pytest

from numerola.tools.setup.cached_project import cached_project
from numerola.tools.setup.steps import revisions


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "site-packages/numerola"
    for name in ("nodes/title.py", "_project/project.godot", "_project/python/godot/api.py"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("old")
        (folder / name).chmod(0o444)
    return folder


def test_the_copy_is_writable_and_laid_out_like_a_checkout(package):
    project = cached_project(print, package)
    assert list(revisions(project)) == [
        "project.godot",
        "python/godot/api.py",
        "python/numerola/nodes/title.py",
    ]
    assert (project / "project.godot").stat().st_mode & 0o200


def test_a_second_start_copies_nothing(package):
    said = []
    assert cached_project(print, package) == cached_project(said.append, package)
    assert said == []


def test_an_upgrade_replaces_the_copy(package):
    old = cached_project(print, package)
    (package / "nodes/pause.py").write_text("new")
    assert (cached_project(print, package) / "python/numerola/nodes/pause.py").exists()
    assert not old.exists()


def test_an_interrupted_copy_is_made_again(package):
    project = cached_project(print, package)
    (project.rename(project.with_name("partial")) / "project.godot").unlink()
    assert (cached_project(print, package) / "project.godot").exists()
