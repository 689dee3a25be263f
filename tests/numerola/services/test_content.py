import shutil

import pytest

from numerola.services.content import load_content
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError

ROOT = project_root()


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROOT / "assets" / "content", tmp_path / "content")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("skills", "ap: 2", "ap: two", r"skills.yaml:6: slash.ap: expected a whole number"),
        ("skills", "ap: 2", "ap: 1,5", r"slash.ap: expected a whole number, 0 or more, not '1,5'"),
        ("skills", "ap: 2", "ap: 0", r"slash: ap, range and hits must be at least 1"),
        ("skills", "ap: 2", "ap: 2\n  ap: 3", r":7: the field 'ap' is given twice"),
        ("skills", "  ap: 2\n", "", r"slash: the field 'ap' is missing"),
        ("skills", "range: 5", "rnge: 5", r"spark: unknown field 'rnge'; did you mean 'range'"),
        ("skills", "low: 6", "low: 9", r"slash.damage: low must be"),
        ("skills", "id: spark", "id: slash", r"the id 'slash' is used twice"),
        ("skills", "[area]", "[aria]", r"fireball.focus.topics: unknown topic 'aria'"),
        ("skills", "name: Slash", "name: [Slash", r"skills.yaml:\d+: not valid YAML"),
        ("fighters", "[slash]", "[slush]", r"kai.skills: unknown skill 'slush'; did you mean"),
        (
            "skills",
            "  target: friend\n",
            "",
            r"mend: heals or shields goes together with the target friend",
        ),
        ("fighters", "topic: equations", "topic: area", r"riddle_golem.seals: unknown seal 'area'"),
        ("fighters", "[slash]", "slash", r"kai.skills: expected a list"),
        ("lands/numerola", "until: met_vesa", "until: met", r"goals.until: unknown mark 'met'"),
        ("lands/numerola", "speaker: aino", "speaker: anio", r"unknown person 'anio'"),
    ],
)
def test_a_fault_is_named_by_file_entry_and_field(folder, file, old, new, complaint):
    edit(folder / f"{file}.yaml", old, new)
    with pytest.raises(ContentError, match=complaint):
        load_content(folder)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("skills", "[area]", "[aria]"),
        ("fighters", "topic: equations", "topic: equasions"),
        ("lands/numerola", "until: fireball", "until: firebal"),
        ("lands/numerola", "after: [forest]", "after: [forrest]"),
        ("lands/numerola", "until: farm_done", "until: farm_dun"),
        ("lands/numerola", "id: numerola", "id: numberland"),
    ],
)
def test_an_id_that_another_file_lacks_is_named_with_its_line(folder, file, old, new):
    edit(path := folder / f"{file}.yaml", old, new)
    line = path.read_text("utf-8").partition(new)[0].count("\n") + 1
    with pytest.raises(ContentError, match=rf"{path.name}:{line}: "):
        load_content(folder)


def test_a_land_keeps_its_own_entries_but_may_not_take_an_id(folder):
    own = folder / "lands/atlantis/people.yaml"
    own.parent.mkdir()
    own.write_text("- {id: mermaid, name: Mermaid}", "utf-8")
    assert {"kai", "mermaid"} <= load_content(folder).people.keys()
    load_content.cache_clear()
    own.write_text("- {id: kai, name: Kai}", "utf-8")
    with pytest.raises(ContentError, match=r"atlantis.people\.yaml:1: the id 'kai' is used twice"):
        load_content(folder)


def test_text_that_yaml_would_guess_at_stays_text(folder):
    edit(folder / "skills.yaml", "name: Slash", "name: no")
    assert load_content(folder).skills["slash"].name.id == "no"


def test_files_saved_on_windows_read_the_same(folder):
    for path in folder.rglob("*.yaml"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"  \r\n"))
    assert load_content(folder) == load_content()


def test_in_every_land_the_timed_focuses_are_kais():
    for land in load_content().lands.values():
        for trial in land.trials:
            if trial.skill and trial.skill.focus:
                assert bool(trial.skill.focus.seconds) == (trial.hero.id == "kai"), trial.id
