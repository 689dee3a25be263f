"""Compares what was read with what was expected."""

from __future__ import annotations

from itertools import combinations

from numerola.rules.answers.exact import PI, Exact
from numerola.rules.answers.expected import expected_parts
from numerola.rules.answers.expressions import Expression, Numeral, Percent, unsigned
from numerola.rules.answers.reading import FINISH_IT, Part, Reading, ask_for_parts, readings
from numerola.rules.answers.verdicts import Judgement, Kind, UnreadableError, Verdict
from numerola.rules.text import Message, msg

_RIGHT = Judgement(Verdict.RIGHT)
_WRONG = Judgement(Verdict.WRONG)


def judge(typed: str, expected: str, kind: Kind, lang: str, unit: str | None = None) -> Judgement:
    """Judge an answer. Nothing typed can make it raise; a bad `expected` raises `ValueError`."""
    wanted = expected_parts(expected, kind)
    try:
        usual, *others = readings(typed, kind, lang, unit, len(wanted))
    except UnreadableError as error:
        return _again(error.reason)
    judgement = _compare(usual, wanted, kind)
    if judgement.verdict is Verdict.AGAIN:
        return judgement
    if judgement.verdict is Verdict.WRONG:
        if usual.doubtful:
            return _again(ask_for_parts(len(wanted)))
        for other in others:
            if _compare(other, wanted, kind).verdict is not Verdict.WRONG:
                return _again(
                    msg(
                        "Do you mean {first} or {second}? Type the one you mean.",
                        first=usual.maths,
                        second=other.maths,
                    )
                )
    if not kind.has_parts:
        return Judgement(judgement.verdict, value=usual.parts[0].value.rational)
    parts = tuple(value for part in usual.parts if (value := part.value.rational) is not None)
    return Judgement(judgement.verdict, parts=parts if len(parts) == len(wanted) else ())


def _again(reason: Message) -> Judgement:
    return Judgement(Verdict.AGAIN, reason)


def _compare(reading: Reading, wanted: tuple[Exact, ...], kind: Kind) -> Judgement:
    if kind is Kind.DIRECTION:
        return _RIGHT if _parallel([part.value for part in reading.parts], wanted) else _WRONG
    pairs = zip(reading.parts, wanted, strict=True)
    judgements = [_compare_part(part, value, kind) for part, value in pairs]
    if _WRONG in judgements:
        return _WRONG
    return next((judgement for judgement in judgements if judgement != _RIGHT), _RIGHT)


def _parallel(given: list[Exact], wanted: tuple[Exact, ...]) -> bool:
    pairs = combinations(zip(given, wanted, strict=True), 2)
    return any(given) and all(a * d == b * c for (a, b), (c, d) in pairs)


def _compare_part(part: Part, wanted: Exact, kind: Kind) -> Judgement:
    places = _places(part.written)
    if part.value == wanted:
        # A slip followed through can lead an integer step to a value that is not whole.
        whole = kind is Kind.INTEGER and wanted.rational == wanted.rounded(0)
        return _again(FINISH_IT) if whole and places is None else _RIGHT
    if places and part.value.rational == wanted.rounded(places):
        if places >= 2 and part.value and not wanted.has_finite_decimal:
            return _RIGHT
        return _again(msg("Close! Give more digits, or the exact value."))
    if kind is Kind.ANGLE_DEG and part.value * Exact.of(180) == wanted * PI:
        return _again(msg("Give the angle in degrees."))
    return _WRONG


def _places(written: Expression) -> int | None:
    """Count the decimal places that a plain decimal or percent claims. Others claim none."""
    shift = 0
    if isinstance(written, Percent):
        written, shift = written.inner, 2
    number = unsigned(written)
    return number.places + shift if isinstance(number, Numeral) else None
