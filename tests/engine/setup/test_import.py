import pytest
from PIL import Image

from numerola.tools.setup import Installation, ready
from numerola.tools.setup.importing import ImportFailure, import_project

THEME = """\
[gd_resource type="Theme" format=3]
[ext_resource type="Texture2D" path="res://tick.png" id="1"]
[resource]
CheckBox/icons/checked = ExtResource("1")
"""


@pytest.fixture
def tiny(engine, tmp_path):
    installation = Installation(tmp_path / "pieni peli ä", engine)
    installation.state.mkdir(parents=True)
    settings = 'config_version=5\n[gui]\ntheme/custom="res://theme.tres"\n'
    (installation.project / "project.godot").write_text(settings)
    (installation.project / "theme.tres").write_text(THEME)
    Image.new("RGB", (2, 2)).save(installation.project / "tick.png")
    return installation


def test_a_project_whose_theme_needs_an_import_is_imported_once(tiny):
    said = []
    import_project(tiny, said.append)
    import_project(tiny, said.append)
    assert said == ["Importing the project into Godot"]
    assert list(tiny.project.glob(".godot/imported/tick.png-*.ctex"))


def test_a_broken_picture_is_named_until_it_is_mended(tiny):
    (tiny.project / "broken.png").write_text("not a picture")
    with pytest.raises(ImportFailure, match=r"broken\.png cannot be imported"):
        import_project(tiny, print)
    Image.new("RGB", (2, 2)).save(tiny.project / "broken.png")
    import_project(tiny, print)
    assert list(tiny.project.glob(".godot/imported/broken.png-*.ctex"))


def test_a_second_start_runs_no_program_and_says_nothing(project, monkeypatch):
    said = []
    ready()
    monkeypatch.delattr("subprocess.Popen")
    assert (ready(said.append), said) == (project, [])
