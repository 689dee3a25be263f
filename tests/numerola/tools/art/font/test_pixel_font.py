import string

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from numerola.services.paths import project_root
from numerola.tools.art.font.bitmaps import ASCENT, bitmaps

FONTS = project_root() / "assets/fonts"
PIXEL = FONTS / "numerola_pixel.ttf"


def test_the_font_covers_english_finnish_and_maths():
    needed = string.ascii_letters + string.digits + string.punctuation
    needed += " \N{NO-BREAK SPACE}åäöÅÄÖéüšž−×·÷²³√πθλ°€→←↑↓…’“”–—✓✗≈≤≥≠□"
    with TTFont(PIXEL) as font:
        assert set(needed) - set(map(chr, font.getBestCmap())) == set()


def test_digits_share_one_width():
    assert {bitmaps()[digit].shape[1] for digit in string.digits} == {7}


def test_no_two_visible_characters_look_alike():
    seen = {}
    for character, mask in bitmaps().items():
        if mask.any():
            assert seen.setdefault(mask.tobytes(), character) == character


def test_freetype_draws_the_designed_pixels():
    # Pillow cannot turn hinting off as Godot does, so draw large and read each pixel's middle.
    font = ImageFont.truetype(PIXEL, 80, layout_engine=ImageFont.Layout.BASIC)
    for character, mask in bitmaps().items():
        image = Image.new("L", (mask.shape[1] * 8, len(mask) * 8))
        ImageDraw.Draw(image).text((0, ASCENT * 8), character, 255, font, anchor="ls")
        assert np.array_equal(np.array(image)[4::8, 4::8], mask * 255), character
        assert font.getlength(character) == image.width, character


@pytest.mark.parametrize(
    "name", ["numerola_pixel", "AtkinsonHyperlegible-Regular", "AtkinsonHyperlegible-Bold"]
)
def test_no_font_falls_back_on_the_system(name):
    assert "allow_system_fallback=false" in (FONTS / f"{name}.ttf.import").read_text("utf-8")


def test_a_hard_edged_font_is_drawn_at_a_whole_size_and_then_stretched():
    """Drawn at 12.5 pixels for an 800×450 window, its letters would lose their bottom row."""
    imports = [path.read_text() for path in FONTS.glob("*.ttf.import")]
    hard_edged = [settings for settings in imports if "antialiasing=0" in settings]
    assert hard_edged
    assert all("oversampling=2.0" in settings for settings in hard_edged)
