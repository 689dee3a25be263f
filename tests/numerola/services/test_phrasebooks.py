import subprocess
import sys

import pytest

from numerola.services.catalogues import CatalogueError
from numerola.services.phrasebooks import learn, recall

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'


def write(folder, word):
    path = folder / "fr.po"
    path.write_text(f'{HEADER}msgid "Play"\nmsgstr "{word}"\n', encoding="utf-8")
    return path


def test_a_catalogue_is_recalled_as_it_was_read(tmp_path):
    path = write(tmp_path, "Jouer")
    assert recall(path) is None
    assert learn(path) == recall(path) == ("(n > 1)", {(None, ("Play",)): ("Jouer",)})


def test_an_edit_of_the_same_length_is_noticed(tmp_path):
    learn(write(tmp_path, "Jouer"))
    assert recall(write(tmp_path, "Jouez")) is None


def test_a_catalogue_that_is_gone_is_not_recalled(tmp_path):
    path = write(tmp_path, "Jouer")
    learn(path)
    path.unlink()
    assert recall(path) is None
    with pytest.raises(CatalogueError, match="cannot be read"):
        learn(path)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda _: b"N"])
def test_a_damaged_memo_is_passed_over(tmp_path, damage):
    path = write(tmp_path, "Jouer")
    learn(path)
    (memo,) = (tmp_path / "__pycache__").iterdir()
    memo.write_bytes(damage(memo.read_bytes()))
    assert recall(path) is None


def test_a_folder_that_cannot_hold_the_memo_still_gives_the_words(tmp_path):
    (tmp_path / "__pycache__").write_text("in the way")
    assert learn(write(tmp_path, "Jouer")).forms


def test_a_second_start_does_not_load_babel(tmp_path):
    learn(write(tmp_path, "Jouer"))
    script = (
        "import sys, pathlib\n"
        "from numerola.rules.text import msg\n"
        "from numerola.services.text import load_translator\n"
        "say = load_translator('fr', pathlib.Path(sys.argv[1]))\n"
        "print(say(msg('Play')), 'babel' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert run.stdout.split() == ["Jouer", "False"]
