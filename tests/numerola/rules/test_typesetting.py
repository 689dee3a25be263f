from numerola.rules.formulas import Over, Power, Root, Tint, row, term
from numerola.rules.notation import print_maths
from numerola.rules.text import Maths, msg
from numerola.rules.typesetting import Typesetter

SETTER = Typesetter(
    words=lambda leaf: print_maths(leaf.source, "en") if isinstance(leaf, Maths) else leaf.id,
    measure=lambda text, size: len(text) * size / 2,
)
MEANING = msg("A part.")


def test_a_row_is_set_from_left_to_right_on_one_baseline():
    box = SETTER.lay_out(row(12, " * ", msg("rows")), 10)
    assert [(run.text, run.at[0]) for run in box.runs] == [("12", 0), (" × ", 10), ("rows", 25)]
    assert len({run.at[1] for run in box.runs}) == 1
    assert box.width == 45


def test_a_fraction_is_stacked_and_centred_around_its_bar():
    box = SETTER.lay_out(Over(Maths("1"), Maths("100")), 20)
    (top, bottom), (bar,) = box.runs, box.strokes
    assert top.at[1] < bar.points[0][1] < bottom.at[1] - bottom.size / 2
    assert top.at[0] + top.size / 4 == box.width / 2
    assert bar.points[0][0] < bottom.at[0]


def test_a_written_fraction_is_stacked_but_a_division_is_not():
    assert [run.text for run in SETTER.lay_out(Maths("2 + 3/4"), 20).runs] == ["2 + ", "3", "4"]
    assert [run.text for run in SETTER.lay_out(Maths("3 / 4"), 20).runs] == ["3 ÷ 4"]


def test_an_exponent_is_small_and_raised():
    base, exponent = SETTER.lay_out(Power(Maths("x"), Maths("2")), 20).runs
    assert (exponent.size, exponent.at[0]) == (13, 10)
    assert exponent.at[1] < base.at[1] - 5


def test_a_roots_bar_covers_a_whole_fraction():
    fraction = Over(Maths("1"), Maths("2"))
    inner, box = SETTER.lay_out(fraction, 20), SETTER.lay_out(Root(fraction), 20)
    (left, top), (right, _) = box.strokes[0].points[-2:]
    assert top < -inner.above
    assert right - left > inner.width


def test_a_term_tints_and_spans_only_its_own_part():
    box = SETTER.lay_out(row("1 + ", term(23, Tint.BLUE, MEANING)), 10)
    (spot,) = box.spots
    assert [run.tint for run in box.runs] == [None, Tint.BLUE]
    assert (spot.at[0], spot.size[0], spot.framed) == (20, 10, False)


def test_a_lone_sign_is_framed_and_not_underlined():
    for source, printed in (("<", "<"), (" / ", "÷"), (" - ", "−"), ("=", "=")):
        box = SETTER.lay_out(term(source, Tint.RED, MEANING), 10)
        assert (box.runs[0].text, box.spots[0].framed) == (printed, True)


def test_a_long_formula_shrinks_to_fit_but_stays_legible():
    formula = msg("ten places")
    assert [SETTER.fit(formula, width, 20, 8).runs[0].size for width in (200, 62, 5)] == [20, 12, 8]
