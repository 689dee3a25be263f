import string

import pytest
from fontTools.ttLib import TTFont
from solvers import draws

from numerola.rules.puzzles import LEVELS
from numerola.rules.puzzles.topics.measures import MEASURE_TOPICS
from numerola.services.paths import project_root
from numerola.services.text import load_translator
from numerola.tools.art.font.terminal import bitmaps

FONTS = project_root() / "assets/fonts"


def characters_of(name):
    with TTFont(FONTS / f"{name}.ttf") as font:
        return set(map(chr, font.getBestCmap()))


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_the_font_has_every_character_of_the_measurement_questions(lang):
    translate, needed = load_translator(lang), set("äöåÄÖÅ°²³×·−\N{NO-BREAK SPACE}")
    for puzzle in (p for topic in MEASURE_TOPICS for n in LEVELS for p in draws(topic, n, 40)):
        slips = (slip.message for slip in puzzle.steps[0].slips)
        needed.update(*map(translate, (puzzle.text, *puzzle.hints, *puzzle.solution, *slips)))
    assert needed - characters_of("numerola_terminal") == set()


def test_the_font_has_every_sign_of_code_so_that_columns_line_up():
    assert set(string.punctuation) - characters_of("numerola_terminal") == set()


@pytest.mark.parametrize("font", ["numerola_pixel", "numerola_terminal"])
def test_translators_have_the_letters_of_neighbouring_languages(font):
    assert set("ßñøæéèüçẞÑØÆÉÈÜÇ") - characters_of(font) == set()


def test_all_characters_share_one_width_and_no_two_look_alike():
    assert {mask.shape for mask in bitmaps().values()} == {(15, 7)}
    visible = [mask.tobytes() for mask in bitmaps().values() if mask.any()]
    assert len(set(visible)) == len(visible)


def test_the_font_falls_back_on_the_pixel_font_and_never_on_the_system():
    assert "numerola_pixel.ttf" in (FONTS / "terminal.tres").read_text("utf-8")
    settings = (FONTS / "numerola_terminal.ttf.import").read_text("utf-8")
    assert "allow_system_fallback=false" in settings
