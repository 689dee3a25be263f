"""Splits a typed vector into its parts, where a comma or a space may also lie inside a number."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import NamedTuple

_ANY_COMMA = " ?, ?"
_CLEAR_COMMA = r" ?(?:(?<![0-9]),|,(?![0-9])) ?"
# A space beside a sign belongs to the sum, except in `3 -4`, where the sign starts a part.
_SPACE = r"(?<![-+*/^(√,])(?<!sqrt) (?![*/^)%,]|[-+] )"


class Split(NamedTuple):
    parts: tuple[str, ...]
    doubtful: bool = False
    """The player may well have meant another number of parts, so it cannot count as wrong."""


def splits(text: str, decimal_comma: bool) -> list[Split]:
    """List the ways to split cleaned `text`, the likeliest first."""
    text = _without_brackets(text)
    if ";" in text:
        return [Split(_split(text, " ?; ?"))]
    by_any, by_clear = _split(text, _ANY_COMMA), _split(text, _CLEAR_COMMA)
    sparing = by_clear if len(by_clear) > 1 else _split(text, _SPACE)
    if "," not in text:
        return [Split(sparing)]
    mixtures = [
        Split(_split(text, f"{comma}|{_SPACE}"), doubtful=True)
        for comma in (_CLEAR_COMMA, _ANY_COMMA)
    ]
    if decimal_comma:
        return [Split(sparing), Split(by_any), *mixtures]
    return [Split(by_any), Split(sparing, doubtful=True), *mixtures]


def _split(text: str, separator: str) -> tuple[str, ...]:
    return tuple(re.split(separator, text))


def _without_brackets(text: str) -> str:
    if text.startswith("[") and text.endswith("]"):
        return text[1:-1].strip()
    # In `(1/2), (3/4)` the first bracket closes early, so it is not the vector's own.
    depths = list(accumulate((sign == "(") - (sign == ")") for sign in text))
    if text.startswith("(") and text.endswith(")") and all(depths[:-1]):
        return text[1:-1].strip()
    return text
