"""The checker's verdicts. The cases, here and in cases.jsonl, are model-labelled."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
import sympy
from hypothesis import example, given, settings
from hypothesis import strategies as st

from numerola.rules.answers import Kind, Verdict, judge, preview, show
from numerola.rules.answers.reading import is_half_typed
from numerola.rules.text import Maths

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
LANGS = st.sampled_from(["en", "fi"])
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_sample_case_gets_its_verdict(case):
    kind = Kind(case["kind"])
    judgement = judge(case["typed"], case["expected"], kind, case["lang"], case.get("unit"))
    assert judgement.verdict == case["verdict"], case["why"]


@pytest.mark.parametrize(
    ("kind", "expected", "lang", "typed", "verdict"),
    [
        ("integer", "7", "en", "56/8", "again"),
        ("integer", "7", "en", "48/8", "wrong"),
        ("integer", "7", "en", "√49", "again"),
        ("integer", "7", "en", "3+5", "again"),
        ("integer", "4", "fi", "12 : 3", "again"),
        ("integer", "42", "en", "6x7", "again"),
        ("integer", "42", "en", "6(7)", "again"),
        ("integer", "7", "en", "7.0", "right"),
        ("integer", "7", "en", "λ = 7.", "right"),
        ("integer", "7", "en", "7 cm", "again"),
        ("integer", "1000000", "en", "1,000,000", "right"),
        ("integer", "1000", "en", "1e3", "again"),
        ("number", "3/2", "en", "1,5", "right"),
        ("number", "1/2", "en", "√¼", "right"),
        ("number", "9/4", "en", "2¹⁄₄", "right"),
        ("number", "1250/3", "fi", "1 250/3", "right"),
        ("number", "14100/119", "fi", "14 100/119", "again"),
        ("number", "-1/8", "en", "-0.13", "again"),
        ("number", "-1/8", "en", "-0.12", "wrong"),
        ("number", "7/3", "en", "2", "wrong"),
        ("number", "sqrt(2)", "en", "1,414", "again"),
        ("number", "sqrt(2)", "fi", "1,414", "right"),
        ("number", "sqrt(3)/2", "fi", "0.866", "right"),
        ("number", "sqrt(3)/2", "en", "½√3", "right"),
        ("number", "sqrt(3)/6", "en", "1/2√3", "again"),
        ("number", "2*sqrt(2)", "en", "√2+√2", "again"),
        ("number", "sqrt(2)-1", "en", "1/(1+√2)", "right"),
        ("number", "(1+sqrt(5))/2", "en", "1/2 + √5/2", "right"),
        ("number", "2", "en", "√-4", "again"),
        ("probability", "1/6", "en", "17 %", "right"),
        ("probability", "1/6", "fi", "17 prosenttia", "right"),
        ("probability", "1/6", "en", "0.170", "wrong"),
        ("probability", "5/6", "en", "1-1/6", "again"),
        ("probability", "1/36", "en", "1/6*1/6", "again"),
        ("probability", "1/300", "en", "0.00", "again"),
        ("angle_deg", "60", "fi", "60 astetta", "right"),
        ("angle_deg", "60", "en", "60º", "right"),
        ("angle_deg", "60", "en", "π/3", "again"),
        ("angle_rad", "pi/6", "en", "30°", "again"),
        ("angle_rad", "pi/6", "en", "1/6 pi radians", "right"),
        ("angle_rad", "5*pi/6", "en", "π-π/6", "again"),
        ("angle_rad", "pi", "en", "22/7", "wrong"),
        ("vector", "(3, -4)", "en", "v = ( 3 , - 4 )", "right"),
        ("vector", "(3, -4)", "en", "(3, -4, 0)", "again"),
        ("vector", "(1, 2)", "en", "(1,2, 3)", "again"),
        ("vector", "(3, 4)", "en", "3 + 4", "again"),
        ("vector", "(1/2, 3/4)", "en", "½ ¾", "right"),
        ("vector", "(3/2, 3)", "en", "(1 1/2, 3)", "right"),
        ("vector", "(1/3, 1)", "en", "(0.3, 1)", "again"),
        ("vector", "(1/3, 1)", "en", "(0.3, 2)", "wrong"),
        ("direction", "(1, 1)", "en", "(1/√2, √2/2)", "right"),
    ],
)
def test_each_kind_of_spelling_gets_its_verdict(kind, expected, lang, typed, verdict):
    assert judge(typed, expected, Kind(kind), lang).verdict == verdict


@pytest.mark.parametrize(
    ("unit", "typed", "verdict"),
    [
        ("cm", "18 senttimetriä", "right"),
        ("m²", "18 square metres", "right"),
        ("€", "18 euroa.", "right"),
        ("°C", "18 ℃", "right"),
        ("m", "18 cm", "again"),
        ("m", "18 m²", "again"),
        ("m²", "18 m", "again"),
    ],
)
def test_only_the_questions_own_unit_is_ignored(unit, typed, verdict):
    assert judge(typed, "18", Kind.INTEGER, "en", unit).verdict == verdict


def test_a_wrong_answer_keeps_its_value():
    assert judge("2,5", "3", Kind.NUMBER, "fi").value == Fraction(5, 2)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [("integer", "seven"), ("number", "1/0"), ("vector", "3"), ("direction", "(0, 0)")],
)
def test_a_bad_expected_answer_is_named(kind, expected):
    with pytest.raises(ValueError, match=expected.strip("()")):
        judge("1", expected, Kind(kind), "en")


PIECES = [*"0123456789 .,;+-*/:^()[]%=√π½²°x", "sqrt", "000", "99999999999"]


@seeded
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(Kind), LANGS)
@example("(" * 200, Kind.NUMBER, "en")
@example("√" * 199 + "2", Kind.NUMBER, "en")
@example("1+" * 99 + "1", Kind.NUMBER, "en")
@example("π" * 200, Kind.NUMBER, "en")
@example("(9^99^99)^99", Kind.NUMBER, "en")
@example("π^" + "9" * 190, Kind.NUMBER, "en")
@example("√" + "7" * 199, Kind.NUMBER, "en")
def test_any_input_gets_a_verdict_and_only_again_has_a_reason(typed, kind, lang):
    judgement = judge(typed, "(1, 2)" if kind.has_parts else "1", kind, lang)
    assert (judgement.reason is not None) == (judgement.verdict is Verdict.AGAIN)
    assert (preview(typed, kind, lang) is None) == (not typed.strip())


INTEGERS = st.integers(-(10**8), 10**8).map(str)
DECIMALS = st.decimals(-99999, 99999, places=3).map(str) | st.decimals(-9, 9, places=1).map(str)
SMALL = st.integers(1, 30)
IRRATIONALS = st.builds(
    "{}{}*{}/{}".format,
    st.sampled_from(["", "-"]),
    SMALL,
    st.sampled_from(["pi", "sqrt(2)", "sqrt(12)", "sqrt(35)"]),
    SMALL,
)
NUMBERS = (
    INTEGERS | DECIMALS | IRRATIONALS | st.fractions(-9999, 9999, max_denominator=999).map(str)
)
UNITS = st.sampled_from([None, "cm", "m²", "€", "%", "°", "°C", "rad", "km/h"])


@seeded
@given(NUMBERS, LANGS, UNITS)
def test_every_printed_number_is_right_when_typed_back(expected, lang, unit):
    shown = show(expected, Kind.NUMBER, lang, unit)
    assert judge(shown, expected, Kind.NUMBER, lang, unit).verdict is Verdict.RIGHT


@seeded
@given(
    st.tuples(st.just(Kind.INTEGER), INTEGERS)
    | st.tuples(st.just(Kind.PROBABILITY), st.fractions(0, 1, max_denominator=999).map(str))
    | st.tuples(st.just(Kind.ANGLE_DEG), INTEGERS | DECIMALS)
    | st.tuples(st.just(Kind.ANGLE_RAD), st.builds("{}*pi/{}".format, SMALL, SMALL))
    | st.tuples(st.just(Kind.DIRECTION), st.builds("({}, {})".format, SMALL, NUMBERS)),
    LANGS,
)
def test_every_printed_answer_of_the_other_kinds_is_right_when_typed_back(answer, lang):
    kind, expected = answer
    assert judge(show(expected, kind, lang), expected, kind, lang).verdict is Verdict.RIGHT


@seeded
@given(st.lists(NUMBERS, min_size=2, max_size=4), LANGS)
def test_every_printed_vector_is_right_when_typed_back(parts, lang):
    expected = f"({', '.join(parts)})"
    shown = show(expected, Kind.VECTOR, lang)
    assert judge(shown, expected, Kind.VECTOR, lang).verdict is Verdict.RIGHT


@seeded
@given(IRRATIONALS, st.integers(4, 60))
def test_rounding_agrees_with_sympy_and_its_neighbour_is_wrong(expected, places):
    value = sympy.sympify(expected)
    nearest = int(sympy.floor(abs(value) * 10**places + sympy.S.Half))
    verdicts = []
    for digits in (nearest, nearest + 1):
        whole, decimals = divmod(digits, 10**places)
        typed = f"{'-' if value < 0 else ''}{whole}.{decimals:0{places}}"
        verdicts.append(judge(typed, expected, Kind.NUMBER, "en").verdict)
    assert verdicts == [Verdict.RIGHT, Verdict.WRONG]


@pytest.mark.parametrize(
    ("typed", "kind", "lang", "read"),
    [
        ("1,000", Kind.INTEGER, "en", "1000"),
        ("1,000", Kind.INTEGER, "fi", "1"),
        ("x = 2¼", Kind.NUMBER, "fi", "2 1/4"),
        ("18/8", Kind.NUMBER, "en", "18/8"),
        ("1/2π", Kind.ANGLE_RAD, "en", "(1/2)*pi"),
        ("2,5 4", Kind.VECTOR, "fi", "(2.5, 4)"),
    ],
)
def test_the_preview_shows_the_reading_without_working_it_out(typed, kind, lang, read):
    assert preview(typed, kind, lang).values == (("value", Maths(read)),)


@pytest.mark.parametrize("whole", ["-16/25", "0.5", "(2, -5)", "2√3"])
def test_nobody_is_corrected_on_the_way_to_a_readable_answer(whole):
    kind = Kind.VECTOR if "," in whole else Kind.NUMBER
    for typed in (whole[:length] for length in range(1, len(whole))):
        assert is_half_typed(typed) or preview(typed, kind, "en").id.startswith("I read this")
    assert not is_half_typed(whole)


def test_the_preview_of_unreadable_input_says_what_to_change():
    assert preview("3+4", Kind.INTEGER, "en").id.startswith("Work it out")
