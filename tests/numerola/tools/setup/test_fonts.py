from numerola.tools.setup.fonts import supply_fonts
from numerola.tools.setup.steps import revisions


def test_the_fonts_come_with_their_licence_and_are_then_left_alone(tmp_path):
    supply_fonts(tmp_path)
    first = revisions(tmp_path / "assets/fonts")
    supply_fonts(tmp_path)
    assert revisions(tmp_path / "assets/fonts") == first
    assert [name.removeprefix("AtkinsonHyperlegible-") for name in first] == [
        "Bold.ttf",
        "LICENSE.txt",
        "Regular.ttf",
    ]


def test_a_half_written_font_is_replaced(tmp_path):
    supply_fonts(tmp_path)
    font = tmp_path / "assets/fonts/AtkinsonHyperlegible-Bold.ttf"
    whole = font.read_bytes()
    font.write_bytes(whole[:100])
    supply_fonts(tmp_path)
    assert font.read_bytes() == whole
