"""Keeps what a player types to characters that can be seen."""

from __future__ import annotations

import re
import unicodedata

_UNSEEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


def plain_line(text: str) -> str:
    """Clean a name: one line, with single spaces between its words."""
    return " ".join(plain_lines(text).split())


def plain_lines(text: str) -> str:
    """Clean notes, keeping their line breaks and spacing."""
    text = _BLANKS.sub("", re.sub("\r\n?|[\u2028\u2029]", "\n", text).replace("\t", " "))
    seen = (c for c in text if c == "\n" or unicodedata.category(c) not in _UNSEEN_CATEGORIES)
    return unicodedata.normalize("NFC", "".join(seen))


def same_name(one: str, other: str) -> bool:
    first, second = (unicodedata.normalize("NFKC", name).casefold() for name in (one, other))
    return first == second
