"""Finds numbers that are told by place value: `4 tens and 2 ones`, `4 kymppiä ja 2 ykköstä`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from numerola.rules.tutor.guard.number_words import in_digits, in_one_spelling

_PLACES = {
    "thousands?|tuhat|tuhatta|tonnia?": Fraction(1000),
    "hundreds?|sataa?|satanen|satasta": Fraction(100),
    "tens?|kymmenen|kymmentä|kymppiä?": Fraction(10),
    "ones?|units?|ykkönen|ykköstä": Fraction(1),
    "tenths?|kymmenesosaa?|kymmenystä?": Fraction(1, 10),
    "hundredths?|sadasosaa?": Fraction(1, 100),
}
_COUNT = r"[0-9]{1,4}|[^\W\d_]{1,20}"
_TERM = re.compile(
    rf"(?<![\w/])(?<![0-9][.,])(?=(({_COUNT}) (?:groups? of |whole )?({'|'.join(_PLACES)})\b))"
)
"""It only looks ahead, since in `is one ten` the word `one` may be a place or a count."""
_PLUS = r"(?:,? (?:and|plus|with|ja|sekä) |, | ?\+ ?| )"
_LOOSE_ONES = re.compile(rf"{_PLUS}({_COUNT})(?: more| lisää)?(?=[.,!?;](?![0-9])|\n|$)")
_COUNTS = {"a": 1, "no": 0}


class Told(NamedTuple):
    start: int
    end: int
    value: Fraction


def place_values(text: str) -> Iterator[Told]:
    """Give each term, and each sum of terms that follow one another."""
    spelt = in_one_spelling(text)
    sums: list[Told] = []
    for term in _terms(spelt.text):
        if sums and term.start < sums[0].end:
            continue
        goes_on = sums and re.fullmatch(_PLUS, spelt.text[sums[0].end : term.start])
        longer = [Told(it.start, term.end, it.value + term.value) for it in sums if goes_on]
        sums = [term, *longer][: len(_PLACES)]
        for it in (*sums, *_with_loose_ones(spelt.text, sums)):
            yield Told(*spelt.origin(it.start, it.end), it.value)


def _terms(text: str) -> Iterator[Told]:
    for found in _TERM.finditer(text):
        if (count := _count(found[2])) is not None:
            worth = next(it for words, it in _PLACES.items() if re.fullmatch(words, found[3]))
            yield Told(*found.span(1), count * worth)


def _with_loose_ones(text: str, sums: list[Told]) -> list[Told]:
    """Read on to the end of `4 tens and 2 more`."""
    found = _LOOSE_ONES.match(text, sums[0].end)
    if found and (ones := _count(found[1])):
        return [Told(it.start, found.end(), it.value + ones) for it in sums]
    return []


def _count(word: str) -> int | None:
    digits = in_digits(word).text
    return int(digits) if re.fullmatch("[0-9]+", digits) else _COUNTS.get(word)
