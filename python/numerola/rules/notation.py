"""How each language prints numbers and the ASCII notation of `Maths`."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import lru_cache

_NO_BREAK = "\u00a0"
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SIGNS = (("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("~", "≈"), ("-", "−"), ("sqrt", "√"))
_SPACED_SIGN = re.compile(r" ([+−×·÷:=<>≤≥≠≈]) ")
_FUNCTION = re.compile(r"\b(sin|cos|tan|det) (?=[θ\dπ]|[A-Z]\b)")
_BRACKETED = re.compile(r"[(\[](?:[−\d/√π.,;]+ )+[−\d/√π.,]+[)\]]")
"""A point, a vector or a matrix."""
_WEAKEST_FIRST = ("=<>≤≥≠≈", "+−", "×·÷:", ";", ",")
_INNER = r"(?:[^()]|\([^()]*\))*"
_NUMBER_OR_VECTOR = re.compile(rf"(?P<vector>\({_INNER},{_INNER}\))|[0-9]+(?:[./][0-9]+)?")


@dataclass(frozen=True)
class Notation:
    """One language's habits."""

    decimal_mark: str
    group_mark: str
    times: str
    divided_by: str
    before_percent: str
    currency_first: bool


_CONTINENTAL = Notation(",", _NO_BREAK, "·", ":", before_percent=_NO_BREAK, currency_first=False)
_NOTATIONS = {
    "en": Notation(".", ",", "×", "÷", before_percent="", currency_first=True),
    "fi": _CONTINENTAL,
    "sv": replace(_CONTINENTAL, divided_by="/"),
}
# The languages to which the Unicode CLDR gives a decimal comma, and their regions with a point.
_DECIMAL_COMMA = re.compile(
    "(?!de_ch|de_li|it_ch|es_419|es_mx|es_us)"
    "(af|az|be|bg|br|bs|ca|cs|da|de|el|eo|es|et|eu|fo|fr|fy|gl|hr|hu|hy|id|is|it|ka|kk|kl|ky|lb|lt"
    "|lv|mk|nb|nl|nn|no|pl|pt|rm|ro|ru|se|sk|sl|smn|sq|sr|tr|uk|uz|vi)(_|$)"
)


@lru_cache(maxsize=16)
def notation_of(lang: str) -> Notation:
    """Find a language's habits. One with no entry goes by its decimal mark."""
    code = lang.lower().replace("-", "_")
    usual = _CONTINENTAL if _DECIMAL_COMMA.match(code) else _NOTATIONS["en"]
    return _NOTATIONS.get(code.partition("_")[0], usual)


@lru_cache(maxsize=512)
def print_maths(source: str, lang: str) -> str:
    """Print ASCII notation. `3/4` is a fraction, while `12 / 3`, with spaces, is a division."""
    notation = notation_of(lang)
    text = _NUMBER_OR_VECTOR.sub(
        lambda found: (_vector if found["vector"] else _number)(found[0], notation), source
    )
    text = re.sub(r"(?<=[0-9)])\*(?=pi|sqrt)", "", text)
    text = re.sub(r"sqrt\(([0-9]+)\)(?![0-9])", r"√\1", text)
    text = re.sub(r"(?<![a-z])pi(?![a-z])", "π", text)
    text = re.sub(r"\^([0-9]+)", lambda found: found[1].translate(_SUPERSCRIPTS), text)
    text = re.sub(r" ?\* ?", f" {notation.times} ", text)
    text = re.sub(r" ?%", f"{notation.before_percent}%", text)
    text = text.replace(" / ", f" {notation.divided_by} ")
    for plain, printed in _SIGNS:
        text = text.replace(plain, printed)
    return text


def print_quantity(source: str, unit: str | None, lang: str) -> str:
    """Print a value with its unit's symbol, placed as the language places it."""
    notation = notation_of(lang)
    if unit == "€" and re.fullmatch(r"-?[0-9]+\.[0-9]", source):
        source += "0"
    value = print_maths(source, lang)
    if not unit:
        return value
    if unit == "€" and notation.currency_first:
        return f"−€{value[1:]}" if value.startswith("−") else f"€{value}"
    gap = {"°": "", "%": notation.before_percent}.get(unit, _NO_BREAK)
    return f"{value}{gap}{unit}"


@lru_cache(maxsize=64)
def unbroken(text: str, longest: int | None = None) -> str:
    """Tie printed maths together with no-break spaces, so that a line does not end inside it.

    A calculation of more than `longest` characters may break after a sign, the weakest first.
    """
    tied = _SPACED_SIGN.sub(rf"{_NO_BREAK}\1{_NO_BREAK}", text)
    tied = _FUNCTION.sub(rf"\1{_NO_BREAK}", tied)
    tied = _BRACKETED.sub(lambda found: found[0].replace(" ", _NO_BREAK), tied)
    if longest is not None:
        for signs in _WEAKEST_FIRST:
            for word in sorted(re.findall(rf"[^ \n]{{{longest + 1},}}", tied), key=len)[::-1]:
                tied = tied.replace(word, re.sub(f"([{signs}]){_NO_BREAK}", r"\1 ", word))
    return tied


def _number(digits: str, notation: Notation) -> str:
    whole, point, decimals = digits.partition(".")
    # Four digits and fractions stay together: `1,000` and `14 100/119` each have two meanings.
    if len(whole) > 4 and "/" not in whole:
        whole = re.sub(r"(?<=[0-9])(?=(?:[0-9]{3})+$)", notation.group_mark, whole)
    return whole + (notation.decimal_mark if point else "") + decimals


def _vector(source: str, notation: Notation) -> str:
    """Print a vector, whose commas must not be mistaken for those inside its numbers."""
    parts = [part.strip().replace(".", notation.decimal_mark) for part in source.split(",")]
    return ("; " if any("," in part for part in parts) else ", ").join(parts)
