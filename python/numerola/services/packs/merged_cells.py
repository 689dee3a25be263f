"""Reads merged cells as they look. A workbook keeps a merged cell's text in its first cell only."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from numerola.rules.packs.table import Row, column_of

MOST_COLUMNS = 100
_MERGE = re.compile(
    r"""<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})["']"""
)


class _Extent(NamedTuple):
    last_row: int
    last_column: int


def column_number(reference: str) -> int:
    """`B7` is in column 1."""
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def unmerged(rows: Iterator[Row], sheet: str, count: Callable[[str], str]) -> Iterator[Row]:
    """Repeat a cell in each row that it covers, and leave out a section's title.

    `sheet` is the rows' markup, and each repeated text passes through `count`.
    """
    merges = _merges(sheet)
    header: list[str | None] = []
    hanging: dict[int, tuple[int, str]] = {}
    for number, given in rows:
        cells = list(given)
        starting = {at: it for at, it in merges.get(number, {}).items() if at < len(cells)}
        if not header:
            if {"question", "answer"} <= set(map(column_of, cells)):
                _widen_choices(cells, starting)
                header = list(map(column_of, cells))
        elif _is_a_title(cells, starting, header):
            continue
        else:
            for at, (last_row, text) in hanging.items():
                if number <= last_row:
                    _put(cells, at, count(text))
            for at, extent in starting.items():
                # One question is not asked twice: its further rows are reported as faulty.
                if extent.last_row > number and at != header.index("question"):
                    hanging[at] = extent.last_row, cells[at]
        yield number, cells


def _merges(sheet: str) -> dict[int, dict[int, _Extent]]:
    """Find the merged cells, by their first row and their first column."""
    merges: dict[int, dict[int, _Extent]] = defaultdict(dict)
    for found in _MERGE.finditer(sheet):
        left, top, right, bottom = found.groups()
        last_column = min(column_number(right), MOST_COLUMNS - 1)
        merges[int(top)][column_number(left)] = _Extent(int(bottom), last_column)
    return merges


def _widen_choices(headings: list[str], starting: dict[int, _Extent]) -> None:
    for first, extent in starting.items():
        if column_of(headings[first]) == "choices":
            for at in range(first + 1, extent.last_column + 1):
                _put(headings, at, headings[first])


def _is_a_title(cells: list[str], starting: dict[int, _Extent], header: list[str | None]) -> bool:
    return sum(map(bool, cells)) == 1 and any(
        {"question", "answer"} <= set(header[first : extent.last_column + 1])
        for first, extent in starting.items()
    )


def _put(cells: list[str], at: int, text: str) -> None:
    cells += [""] * (at + 1 - len(cells))
    cells[at] = text
