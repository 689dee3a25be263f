import pytest
from PIL import ImageFont

from numerola.tools.art import font


@pytest.mark.parametrize("name", ["numerola_greek", "numerola_greek_bold"])
def test_theta_has_a_bar_between_two_holes(name, tmp_path):
    font.generate(tmp_path)
    mask = ImageFont.truetype(tmp_path / f"assets/fonts/{name}.ttf", 100).getmask("θ")
    width, height = mask.size
    inked = [mask.getpixel((width // 2, height * n // 4)) > 0 for n in (1, 2, 3)]
    assert inked == [False, True, False]
