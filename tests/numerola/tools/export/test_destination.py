import pytest

from numerola.tools.errors import UserError
from numerola.tools.export.destination import Destination


@pytest.fixture
def export(tmp_path):
    def export(*files, out=tmp_path / "out", target="linux", then=lambda: None):
        with Destination(out, target, ["numerola"]).draft(tmp_path / "project", print) as folder:
            (folder / "numerola").mkdir()
            for name in files:
                (folder / "numerola" / name).write_text(name)
            then()

    return export


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_new_build_replaces_the_last_and_leaves_its_neighbours(export, tmp_path):
    export("old")
    (tmp_path / "out/notes.txt").touch()
    export("new")
    assert names(tmp_path / "out/numerola") == ["new"]
    assert (tmp_path / "out/notes.txt").exists()


def test_an_interrupted_export_leaves_the_last_build_whole(export, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    export("old")
    with pytest.raises(KeyboardInterrupt):
        export("new", then=interrupt)
    assert names(tmp_path / "out/numerola") == ["old"]
    assert list(tmp_path.rglob("new")) == []


def test_what_a_killed_export_left_does_not_reach_the_next_build(export, tmp_path):
    (tmp_path / "out/.numerola-export/work/new/numerola/half").mkdir(parents=True)
    export("whole")
    assert names(tmp_path / "out/numerola") == ["whole"]


@pytest.mark.parametrize("path", ["numerola", "numerola/homework.txt"])
def test_something_else_of_the_same_name_is_never_replaced(export, tmp_path, path):
    theirs = tmp_path / "out" / path
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    with pytest.raises(UserError, match=f"{path} is in the way"):
        export("new")
    assert theirs.read_text() == "mine"


def test_a_file_added_to_a_build_is_kept_even_if_it_came_during_the_export(export, tmp_path):
    export("old")
    with pytest.raises(UserError, match=r"sv\.po is in the way"):
        export("new", then=(tmp_path / "out/numerola/sv.po").touch)
    assert names(tmp_path / "out/numerola") == ["old", "sv.po"]


def test_one_target_does_not_replace_another(export):
    export("game")
    with pytest.raises(UserError, match="is in the way"):
        export("game", target="windows")


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("file", "is a file, not a folder"),
        ("file/below", "cannot be written"),
        ("project", "among the project's own files"),
        ("project/build/../python", "among the project's own files"),
    ],
)
def test_a_bad_folder_is_refused_before_any_work(export, tmp_path, out, message):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match=message):
        export(out=tmp_path / out)
    assert names(tmp_path) == ["file"]


def test_a_build_inside_the_project_is_hidden_from_godot(export, tmp_path):
    export("game", out=tmp_path / "project/build/linux")
    assert (tmp_path / "project/build/.gdignore").exists()
