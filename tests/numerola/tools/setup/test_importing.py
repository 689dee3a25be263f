import pytest

from numerola.tools.setup import Installation
from numerola.tools.setup.importing import ImportFailure, import_project


@pytest.fixture
def installation(tmp_path, script):
    made = Installation(tmp_path / "project", script(tmp_path / "godot", f". '{tmp_path}/does'"))
    made.state.mkdir(parents=True)
    for name in ("tree.png", "tree.png.import", "main.tscn", "main.py"):
        (made.project / name).write_text("old")
    return made


def imports(installation, engine_does=""):
    (installation.engine.parent / "does").write_text(f'cd "$2"; {engine_does}')
    said = []
    import_project(installation, said.append)
    return bool(said)


@pytest.mark.parametrize(
    ("changed", "again"),
    [
        ("tree.png", True),
        ("tree.png.import", True),
        ("new.png", True),
        ("new.py", True),
        ("main.py", False),
        ("main.tscn", False),
    ],
)
def test_only_an_asset_or_a_new_file_calls_for_another_import(installation, changed, again):
    assert imports(installation)
    (installation.project / changed).write_text("changed")
    assert imports(installation) == again


def test_what_the_import_itself_writes_calls_for_no_other(installation):
    assert imports(installation, "echo id > main.py.uid; echo longer > tree.png.import")
    assert not imports(installation)


def test_an_asset_edited_during_the_import_is_imported_again(installation):
    assert imports(installation, "echo edited > tree.png")
    assert imports(installation)


@pytest.mark.parametrize("failure", ["echo 'ERROR: bad theme'", "exit 1", "kill -9 $$"])
def test_a_failed_import_is_not_stamped_as_done(installation, failure):
    with pytest.raises(ImportFailure):
        imports(installation, failure)
    assert imports(installation)
