import pytest

from numerola.rules.notation import print_maths, print_quantity, unbroken


@pytest.mark.parametrize(
    ("source", "english", "finnish"),
    [
        ("6 * 7 = 42", "6 × 7 = 42", "6 · 7 = 42"),
        ("12 / 3 - 3/4", "12 ÷ 3 − 3/4", "12 : 3 − 3/4"),
        ("-12500.75", "−12,500.75", "−12\u00a0500,75"),
        ("1000 + 14100/119", "1000 + 14100/119", "1000 + 14100/119"),
        ("37.5%", "37.5%", "37,5\u00a0%"),
        ("2*sqrt(3) + 3*pi/4 + 5^2", "2√3 + 3π/4 + 5²", "2√3 + 3π/4 + 5²"),
        ("(2, 5)", "(2, 5)", "(2, 5)"),
        ("(2.5, 40000)", "(2.5, 40000)", "(2,5; 40000)"),
    ],
)
def test_each_language_prints_maths_in_its_own_way(source, english, finnish):
    assert (print_maths(source, "en"), print_maths(source, "fi")) == (english, finnish)


@pytest.mark.parametrize(
    ("source", "unit", "english", "finnish"),
    [
        ("3.5", "€", "€3.50", "3,50\u00a0€"),
        ("30", "°", "30°", "30°"),
        ("20", "°C", "20\u00a0°C", "20\u00a0°C"),
    ],
)
def test_each_language_places_units_in_its_own_way(source, unit, english, finnish):
    assert [print_quantity(source, unit, lang) for lang in ("en", "fi")] == [english, finnish]


@pytest.mark.parametrize(
    ("lang", "printed"),
    [
        ("sv", "1,5 · 6 / 3"),
        ("pt-BR", "1,5 · 6 : 3"),
        ("de_CH", "1.5 × 6 ÷ 3"),
        ("ja", "1.5 × 6 ÷ 3"),
    ],
)
def test_a_new_language_prints_with_its_own_decimal_mark(lang, printed):
    assert print_maths("1.5 * 6 / 3", lang) == printed


def test_a_line_may_break_between_words_but_not_inside_maths():
    tied = unbroken("Laske näin: (36 − 9) : 3 = 2 · x + 1 ja jatka")
    assert tied.replace("\u00a0", "_") == "Laske näin: (36_−_9)_:_3_=_2_·_x_+_1 ja jatka"


@pytest.mark.parametrize(
    ("longest", "pieces"),
    [
        (30, ["So", "12 · 34 + 56 · 78 = 4776"]),
        (20, ["So", "12 · 34 + 56 · 78 =", "4776"]),
        (10, ["So", "12 · 34 +", "56 · 78 =", "4776"]),
        (5, ["So", "12 ·", "34 +", "56 ·", "78 =", "4776"]),
    ],
)
def test_a_calculation_too_long_for_a_line_breaks_after_its_weakest_signs(longest, pieces):
    words = unbroken("So 12 · 34 + 56 · 78 = 4776", longest).split(" ")
    assert [word.replace("\xa0", " ") for word in words] == pieces


@pytest.mark.parametrize(
    ("text", "longest", "words"),
    [
        ("At (2, −3) or (1,5; 4)", 16, ["At", "(2, −3)", "or", "(1,5; 4)"]),
        ("A = [4, 1; 3, 4]", 15, ["A =", "[4, 1; 3, 4]"]),
        ("[40, 10; 30, 40]", 15, ["[40, 10;", "30, 40]"]),
        ("So tan θ = 1, and sin is 0", 16, ["So", "tan θ = 1,", "and", "sin", "is", "0"]),
        ("(see 1, 2)", 16, ["(see", "1,", "2)"]),
    ],
)
def test_a_line_does_not_end_inside_a_point_a_row_or_a_function(text, longest, words):
    tied = unbroken(text, longest).split(" ")
    assert [word.replace("\N{NO-BREAK SPACE}", " ") for word in tied] == words
