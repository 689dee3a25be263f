import unicodedata
from fractions import Fraction
from random import Random

import pytest
from babel import Locale

from numerola.rules.text import Maths, msg, msg_in, msg_plural
from numerola.services.text import Language, languages, load_translator

FINNISH = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Hello, {name}!"
msgstr "Päivää, {name}!"

msgctxt "verb"
msgid "Mark"
msgstr "Merkitse"

msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "yksi kolikko"
msgstr[1] "{count} kolikkoa"

#, fuzzy
msgid "Unsure"
msgstr "Epävarma"

msgid "Bye, {name}!"
msgstr "Hei hei, {nimi}!"
"""


def load(folder, data):
    (folder / "fi.po").write_bytes(data)
    return load_translator("fi", folder)


@pytest.fixture
def finnish(tmp_path):
    return load(tmp_path, FINNISH.encode())


def coins(count):
    return msg_plural("{count} coin", "{count} coins", count)


def test_a_count_chooses_the_plural_form(finnish):
    assert [finnish(coins(n)) for n in (0, 1, 2)] == ["0 kolikkoa", "yksi kolikko", "2 kolikkoa"]


def test_a_context_tells_two_meanings_apart(finnish):
    assert (finnish(msg_in("verb", "Mark")), finnish(msg("Mark"))) == ("Merkitse", "Mark")


def test_values_are_printed_in_the_language(finnish):
    message = msg("{a}; {b}; {c}; {d}", a=-9, b=Fraction(3, 8), c=Maths("1.5 * 2"), d=coins(2))
    assert finnish(message) == "−9; 3/8; 1,5 · 2; 2 kolikkoa"


def test_a_players_text_is_never_a_template(finnish):
    assert finnish(msg("{a} {b}", a="{b} {0.x} %s", b="Unsure")) == "{b} {0.x} %s Unsure"


def test_a_fuzzy_or_broken_entry_falls_back_to_english(finnish):
    assert finnish(msg("Unsure")) == "Unsure"
    assert finnish(msg("Bye, {name}!", name="Kai")) == "Bye, Kai!"


def test_the_engine_gets_the_usable_singular_entries(finnish):
    assert list(finnish.entries()) == [
        (None, "Hello, {name}!", "Päivää, {name}!"),
        ("verb", "Mark", "Merkitse"),
    ]


@pytest.mark.parametrize(
    "data",
    [
        FINNISH.encode("utf-8-sig"),
        FINNISH.encode("utf-16"),
        FINNISH.replace("\n", "\r\n").encode(),
        FINNISH.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", FINNISH).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "decomposed"],
)
def test_a_catalogue_is_read_however_an_editor_saved_it(tmp_path, data):
    assert load(tmp_path, data)(msg("Hello, {name}!", name="Kai")) == "Päivää, Kai!"


@pytest.mark.parametrize(
    "data",
    [
        b"\xff\x00\x81",
        FINNISH.replace('"Merkitse"', '"Merkitse').encode(),
        FINNISH.replace("n != 1", "n / 0").encode(),
        FINNISH.replace("nplurals=2", "nplurals=two").encode(),
    ],
    ids=["binary", "open quote", "plural rule", "plural count"],
)
def test_a_broken_catalogue_gives_english_and_a_warning(tmp_path, caplog, data):
    translator = load(tmp_path, data)
    assert (translator.language, translator(coins(2))) == ("fi", "2 coins")
    assert "fi.po:" in caplog.text


def test_languages_are_named_in_their_own_words(tmp_path):
    for name in ("sv.po", "fi.po", "fi copy.po", "._fi.po"):
        (tmp_path / name).touch()
    assert languages(tmp_path) == (
        Language("en", "English"),
        Language("fi", "Suomi"),
        Language("sv", "Svenska"),
    )


def test_an_emptied_catalogue_gives_english_and_says_why(tmp_path, caplog):
    (tmp_path / "fi.po").write_text("\n")
    assert load_translator("fi", tmp_path)(coins(2)) == "2 coins"
    assert "the file is empty" in caplog.text


def test_no_damage_to_a_catalogue_stops_the_game(tmp_path):
    rng = Random(1)
    fields = (
        "Language: fi",
        "PO-Revision-Date: 2025-01-02 03:04+0200",
        "Content-Type: text/plain; charset=utf-8",
    )
    header = "".join(f'"{field}\\n"\n' for field in fields)
    lines = FINNISH.replace("\n\n", f"\n{header}\n", 1).encode().splitlines(keepends=True)
    for _ in range(1500):
        damaged = [*lines]
        damaged.insert(rng.randrange(len(lines)), rng.choice(lines))
        del damaged[rng.randrange(len(damaged))]
        data = bytearray(b"".join(damaged))
        data[rng.randrange(len(data))] = rng.choice(b'"\\\n#[]{}09 x\xff')
        load_translator.cache_clear()
        translator = load(tmp_path, data)
        assert translator(coins(2))
        assert all(isinstance(text, str) for _, _, text in translator.entries())


def test_the_shipped_languages_have_the_names_that_babel_gives_them():
    for language in languages():
        assert language.name == Locale.parse(language.code).get_display_name().capitalize()
