"""Updating and checking, in a tiny project and in the real one."""

import pytest

from numerola.rules.text import msg
from numerola.services.paths import project_root
from numerola.services.text import load_translator
from numerola.tools.errors import UserError
from numerola.tools.locale.check import find_faults, progress
from numerola.tools.locale.update import add_language, update

SOURCE = 'msg("Hello, {name}!")'


def write_source(root, source):
    (root / "python/numerola/game.py").write_text(source, encoding="utf-8")


def edit(root, old, new, name="fi.po"):
    path = root / "locale" / name
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def finnish(root):
    return (root / "locale/fi.po").read_text(encoding="utf-8")


@pytest.fixture
def root(tmp_path):
    (tmp_path / "python/numerola").mkdir(parents=True)
    write_source(tmp_path, SOURCE)
    add_language(tmp_path, "fi")
    update(tmp_path)
    edit(tmp_path, '!"\nmsgstr ""', '!"\nmsgstr "Hei, {name}!"')
    return tmp_path


def test_the_games_own_catalogues_are_complete_and_fresh():
    assert [str(fault) for fault in find_faults(project_root())] == []


def test_a_translated_project_has_no_faults(root):
    assert find_faults(root) == []


def test_moving_a_message_in_its_file_changes_no_catalogue(root):
    write_source(root, "\n\n" + SOURCE)
    assert update(root) == []
    assert "Date" not in finnish(root)


def test_a_changed_message_is_not_guessed_and_its_old_translation_can_return(root):
    edit(root, "#. {name}", "# Ask a teacher.\n#. {name}")
    before = finnish(root)
    write_source(root, 'msg("Hello, {name}.")')
    update(root)
    assert [fault.cause for fault in find_faults(root)] == ["'Hello, {name}.': not translated"]
    write_source(root, SOURCE)
    update(root)
    assert finnish(root) == before


def test_a_new_message_is_missing_and_a_removed_one_stale_until_the_update(root):
    write_source(root, 'msg("Bye")')
    assert [fault.cause for fault in find_faults(root) if fault.file == "locale/en.po"] == [
        "'Bye' from python/numerola/game.py is missing: run `locale update`",
        "'Hello, {name}!' is stale: run `locale update`",
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Hei, {name}", "Hei, {nimi}", 14, "{name} is missing, {nimi} is not in the English"),
        ("Hei, {name}", "Hei {name}lle", 14, "glued to a placeholder in {name}lle"),
        ("Hei, {name}", "Hei {name}:lle", 14, "glued to a placeholder in {name}:lle"),
        ("#, python", "#, fuzzy, python", 14, "marked fuzzy"),
        ('Hei, {name}!"', "Hei, {name}!", 15, "straight quotes"),
        ("Hei,", '"Hei",', 15, "straight quotes"),
        ('Hei, {name}!"', 'Hei"\nmsgid "Hello, {name}!"\nmsgstr "Moi"', 16, "already on line 14"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(root, old, new, line, cause):
    edit(root, old, new)
    [fault] = find_faults(root)
    assert str(fault).startswith(f"locale/fi.po:{line}: ")
    assert cause in fault.cause


def test_an_update_leaves_a_broken_catalogue_untouched(root):
    edit(root, "msgstr", "mgsstr")
    before = finnish(root)
    with pytest.raises(UserError, match=r"fi\.po:3"):
        update(root)
    assert finnish(root) == before


def test_english_follows_a_changed_plural_but_keeps_an_edit(root):
    write_source(root, SOURCE + '\nmsg_plural("ox", "oxes", n)')
    update(root)
    edit(root, 'msgstr "Hello', 'msgstr "Howdy', "en.po")
    write_source(root, SOURCE + '\nmsg_plural("ox", "oxen", n)')
    update(root)
    english = (root / "locale/en.po").read_text(encoding="utf-8")
    assert 'msgstr[1] "oxen"' in english
    assert "Howdy" in english


def test_a_new_language_gets_its_own_plural_forms(root):
    write_source(root, 'msg_plural("ox", "oxen", n)')
    assert "msgstr[2]" in add_language(root, "pl").read_text(encoding="utf-8")


@pytest.mark.parametrize(("code", "cause"), [("fi", "already exists"), ("../x", "not a language")])
def test_a_language_that_cannot_be_added_is_refused(root, code, cause):
    with pytest.raises(UserError, match=cause):
        add_language(root, code)


def test_an_unfinished_language_is_no_fault_even_when_it_falls_behind(root):
    write_source(root, SOURCE + '\nmsg("Bye")\nmsg("Play")')
    add_language(root, "sv")
    edit(root, '"Bye"\nmsgstr ""', '"Bye"\nmsgstr "Hej då"', "sv.po")
    update(root)
    assert list(progress(root)) == ["locale/sv.po: 1 of 3 messages are translated"]
    write_source(root, SOURCE + '\nmsg("New")')
    assert [fault for fault in find_faults(root) if fault.file == "locale/sv.po"] == []


def test_a_wrong_placeholder_is_a_fault_in_an_unfinished_language(root):
    add_language(root, "sv")
    edit(root, '!"\nmsgstr ""', '!"\nmsgstr "Hej, {namn}!"', "sv.po")
    [fault] = find_faults(root)
    assert (fault.file, "{namn}" in fault.cause) == ("locale/sv.po", True)


POEDIT = r"""msgid ""
msgstr ""
"Project-Id-Version: Numerola 1\n"
"POT-Creation-Date: \n"
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: sv_SE\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Generator: Poedit 3.4.2\n"

# Fråga en lärare.
#: python/numerola/game.py
#, python-brace-format
#| msgid "Hi, {name}!"
msgid ""
"Hello, "
"{name}!"
msgstr ""
"Hallå, "
"{name}!"

#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr "Gammal"
"""


def test_a_catalogue_in_poedits_form_is_played_checked_and_kept(root):
    path = root / "locale/sv.po"
    path.write_bytes(POEDIT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_translator("sv", path.parent)(msg("Hello, {name}!", name="Kai")) == "Hallå, Kai!"
    assert find_faults(root) == []
    update(root)
    for work in ("Hallå, {name}!", "Fråga en lärare.", "Gammal"):
        assert work in path.read_text(encoding="utf-8")


def notes(root):
    lines = (root / "locale/fi.po").read_text(encoding="utf-8").splitlines()
    return [line.removeprefix("#. ") for line in lines if line.startswith("#. ")]


def test_notes_name_the_speaker_and_say_what_each_placeholder_holds(root):
    (content := root / "assets/content").mkdir(parents=True)
    (content / "people.yaml").write_text("- {id: vesa, name: Elder Vesa}")
    (content / "land.yaml").write_text("- {speaker: vesa, text: Welcome}")
    write_source(root, 'msg_plural("{hero} has {count} ox", "{hero} has {count} oxen", n)')
    update(root)
    assert notes(root) == [
        "Speaker: Elder Vesa",
        "{hero}: a hero's name, such as “Aino”",
        "{count}: the whole number that chooses the form, such as 3",
    ]


def test_a_note_corrected_in_the_template_is_kept(root):
    edit(root, "a fighter's name", "the player's name", "messages.pot")
    update(root)
    assert notes(root) == ["{name}: the player's name, such as “Kai”"]
