"""Writes a workbook's number as its cell's format means it: a date, a percent or a fraction."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from math import isclose
from typing import NamedTuple

from numerola.rules.packs.numbers import read_quantity
from numerola.rules.packs.table import DateText
from numerola.services.packs.markup import tags

_BUILT_IN = {
    **dict.fromkeys((9, 10), "0%"),
    **dict.fromkeys((12, 13), "# ?/?"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)), "d"),
}
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard|boolean', re.IGNORECASE)
_SHOWN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|([€$£°])')
_DAY_ZERO, _MAC_DAY_ZERO = datetime(1899, 12, 30), datetime(1904, 1, 1)
_LARGEST_DENOMINATOR, _LONGEST_CODE = 10_000, 255
_ENDLESS_DIGITS = 14


class Format(NamedTuple):
    code: str = ""
    """In lower case, and without its literal text."""
    unit: str = ""
    """The literal text, if it is a unit such as `€` or `cm`."""


def read_formats(styles: str) -> list[Format]:
    """List each cell style's number format."""
    known = {number: Format(code) for number, code in _BUILT_IN.items()}
    formats, in_cell_styles = [], False
    for tag in tags(styles):
        if tag.name == "numFmt":
            known[int(tag.attributes["numFmtId"])] = _format(tag.attributes.get("formatCode", ""))
        elif tag.name in ("cellXfs", "/cellXfs"):
            in_cell_styles = tag.name == "cellXfs"
        elif tag.name == "xf" and in_cell_styles:
            formats.append(known.get(int(tag.attributes.get("numFmtId", 0)), Format()))
    return formats


def _format(code: str) -> Format:
    positive = code[:_LONGEST_CODE].partition(";")[0]
    text = "".join(map("".join, _SHOWN.findall(positive))).strip()
    quantity = read_quantity(f"1 {text}", decimal_comma=False)
    return Format(_LITERAL.sub("", positive).lower(), (quantity and quantity.unit) or "")


def written(value: str, form: Format, from_1904: bool) -> str:
    number, code = float(value), form.code
    if re.search("[dmyhs]", code):
        moment = (_MAC_DAY_ZERO if from_1904 else _DAY_ZERO) + timedelta(days=number)
        return DateText(f"{moment:%H:%M}" if abs(number) < 1 else f"{moment:%Y-%m-%d}")
    if "%" in code:
        return f"{_exact(number * 100)} %"
    if "/" in code:
        fraction = Fraction(number).limit_denominator(_LARGEST_DENOMINATOR)
        whole, part = int(fraction), abs(fraction) % 1
        text = f"{whole} {part}" if whole and part and " " in code else str(fraction)
    elif re.fullmatch("00+", code) and number.is_integer():
        text = _decimal(number).zfill(len(code))
    else:
        text = _exact(number)
    return f"{text} {form.unit}".strip()


def _exact(number: float) -> str:
    """`=1/3` means a third, and not the 15 digits that are saved of it."""
    decimal = _decimal(number)
    if "." not in decimal or len(decimal.replace(".", "").strip("-0")) < _ENDLESS_DIGITS:
        return decimal
    fraction = Fraction(number).limit_denominator(_LARGEST_DENOMINATOR)
    return str(fraction) if isclose(fraction, number, rel_tol=1e-14) else decimal


def _decimal(number: float) -> str:
    """A spreadsheet shows 15 digits at most, which hides binary rounding."""
    return f"{Decimal(f'{number:.15g}'):f}"
