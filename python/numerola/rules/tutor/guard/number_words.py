"""Rewrites English and Finnish number words as digits and signs, remembering where each stood."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from numerola.rules.answers.cleaning import clean
from numerola.rules.tutor.guard.finnish_numbers import TEEN, cardinal_parts, denominator_parts
from numerola.rules.tutor.guard.homonyms import homonyms

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_CARDINALS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "nought": 0,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "million": 10**6,
}
_DENOMINATORS = {
    **{re.sub("y$", "ie", word) + "th": value for word, value in _CARDINALS.items() if value > 3},
    "half": 2,
    "halve": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "eighth": 8,
    "ninth": 9,
    "twelfth": 12,
}
_SIGNS = {
    r"(?:minus|negative|miinus) ": "-",
    r"per ?cent|prosent\w+": "%",
    r"degrees?|astetta|asteen\w*": "°",
    r"(?:square root|root|sqrt|neliöjuuri|juuri)(?: of| luvusta)? ?(?=[\w(])": "√",
    r"pii?": "π",
    r"puolitoista": "3/2",
}
_BETWEEN_NUMBERS = {
    r" (?:point|pilkku) ": ".",
    r" (?:over|out of(?: the)?|in|per|kautta) ": "/",
    r" (?:and|ja|kokonaista) (?:an? )?(?=[0-9]+/)": " ",
}
_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{1,80}(?![^\W\d_])")

_RUN_TOGETHER = re.compile(f"({_TENS.replace(' ', '|')})({'|'.join(_SMALL.split()[1:10])})")
_REMEMBERED = 2048

_Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Rewritten:
    text: str
    origins: tuple[tuple[int, int], ...]
    """For each character, the stretch of the original that it stands for."""

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return self.origins[start][0], self.origins[end - 1][1]

    def edited(self, edits: Iterator[_Edit]) -> Rewritten:
        text, origins, done = "", list[tuple[int, int]](), 0
        for start, end, new in edits:
            text += self.text[done:start] + new
            origins += [*self.origins[done:start], *[self.origin(start, end)] * len(new)]
            done = end
        if not done:
            return self
        return Rewritten(text + self.text[done:], (*origins, *self.origins[done:]))

    def replaced(self, pattern: str, new: str) -> Rewritten:
        return self.edited((*found.span(), new) for found in re.finditer(pattern, self.text))


@lru_cache(_REMEMBERED // 8)
def in_one_spelling(text: str) -> Rewritten:
    """Put a text in lower case with ASCII signs, and leave its words alone."""
    original = Rewritten(text, tuple((index, index + 1) for index in range(len(text))))
    spelt = enumerate(map(_plain, text))
    return original.edited((i, i + 1, new) for i, new in spelt if new != text[i])


@lru_cache(_REMEMBERED // 8)
def in_digits(text: str) -> Rewritten:
    """Rewrite `minus three eighths` as `-3/8`, and `nolla pilkku viisi` as `0.5`."""
    result = in_one_spelling(text)
    for words, sign in _SIGNS.items():
        result = result.replaced(rf"(?<![^\W\d_])(?:{words})(?:(?<=[ ])|(?![^\W\d_]))", sign)
    result = result.edited(_numbers(result.text))
    for words, sign in _BETWEEN_NUMBERS.items():
        result = result.replaced(rf"(?<=[0-9π]){words}(?=[0-9√])", sign)
    below_zero = re.finditer(r"([0-9]+)(?: ?°)? (?:below 0|pakkasta)", result.text)
    result = result.edited((*found.span(), f"-{found[1]}") for found in below_zero)
    # Decimals are read out digit by digit.
    decimals = re.finditer(r"(?<=[0-9]\.)[0-9](?: [0-9]\b)+", result.text)
    return result.edited((*found.span(), found[0].replace(" ", "")) for found in decimals)


@lru_cache(_REMEMBERED)
def _plain(character: str) -> str:
    if character.isspace():
        return "\n" if character == "\n" else " "
    if re.fullmatch("[¼-¾⅐-⅞]", character):
        return " " + unicodedata.normalize("NFKD", character).replace("⁄", "/")
    return character if character in "—÷" else clean(character)


def _numbers(text: str) -> Iterator[_Edit]:
    """Find each run of words that makes one number."""
    start = end = 0
    parts: tuple[int, ...] = ()
    no_numbers = homonyms(text)
    for word in _WORD.finditer(text):
        gap = text[end : word.start()]
        joined = bool(parts) and (gap in (" ", "-") or (gap == " and " and parts[-1] >= 100))
        more = () if word.start() in no_numbers and not joined else _cardinal(word[0])
        if more and joined and _continues(parts, more):
            parts, end = parts + more, word.end()
            continue
        share = _denominator(word[0])
        if share and joined:
            yield start, word.end(), _fraction(parts, share, text[start:end])
        elif word[0] == "and" and joined and parts[-1] >= 100:
            continue
        else:
            if parts:
                yield start, end, str(_value(parts))
            if share and re.search("[0-9][ -]$", text[: word.start()]):
                yield word.start() - 1, word.end(), f"/{share}"
            elif share:
                yield *word.span(), f"1/{share}"
        parts, (start, end) = more, word.span()
    if parts:
        yield start, end, str(_value(parts))


@lru_cache(_REMEMBERED)
def _cardinal(word: str) -> tuple[int, ...]:
    if run_together := _RUN_TOGETHER.fullmatch(word):
        return tuple(_CARDINALS[part] for part in run_together.groups())
    return (_CARDINALS[word],) if word in _CARDINALS else cardinal_parts(word)


@lru_cache(_REMEMBERED)
def _denominator(word: str) -> int:
    return _DENOMINATORS.get(word.removesuffix("s")) or _value(denominator_parts(word))


def _fraction(parts: tuple[int, ...], share: int, words: str) -> str:
    if len(parts) > 1 and share < 10 and words.split()[-1] in _TENS.split():
        return f"{_value(parts[:-1])}/{parts[-1] + share}"  # five thirty-sixths
    return f"{_value(parts)}/{share}"


def _continues(parts: tuple[int, ...], more: tuple[int, ...]) -> bool:
    last, first = parts[-1], more[0]
    is_tens = last >= 20 or (last == 10 and len(parts) > 1)
    return max(first, last) >= 100 or (is_tens and 0 < first < 10) or last < 20 <= first


def _value(parts: tuple[int, ...]) -> int:
    total = group = 0
    for part in parts:
        digit = group % 10
        if part >= 1000:
            total, group = total + max(group, 1) * part, 0
        elif part == 100:
            group = max(group, 1) * part
        elif part == 10 and digit:
            group += 9 * digit
        else:
            group += 10 if part == TEEN else part
    return total + group
