"""The leak guard: finds a question's answer in what an AI says, and hides it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from numerola.rules.answers.exact import Exact
from numerola.rules.notation import notation_of
from numerola.rules.tutor.guard.number_words import in_digits, in_one_spelling
from numerola.rules.tutor.guard.numbers import Mention, mentions, values_of
from numerola.rules.tutor.guard.place_value import place_values

HIDDEN = "[?]"

Span = tuple[int, int]

_QUOTES = "\"'`“”‘’"
_ANNOUNCES = re.compile(
    r"(?:\b(?:answer|result|solution|output|vastau[sk]|tulo[sk]|ratkaisu)\w*"
    r"(?: \w+){0,3}? ?(?:\b(?:is|be|on|olisi|tulee|saat|saadaan)|:)"
    r"|\b(?:answer|choose|pick|type|prints|vastaa|valitse|kirjoita|tulostaa|vastaukseksi)"
    rf"|\b(?:answer|result)['’]s|\byou get|\bsaat|\bsaadaan|^)[ :{_QUOTES}]*$"
)
_CONCLUDES = re.compile(
    r"(?:\b(?:it|that)['’]s|[0-9)] (?:is|on)|\b(?:makes|gives|leaves|comes to|tulee|tekee|jää))"
    rf"(?: just| only| vain)?[ {_QUOTES}]*$"
)
"""Puts forward what ends the clause: `that makes 6`, but not `that makes 6 rows`."""
_CONFIRMS = re.compile(
    rf"[ {_QUOTES}]*(?:is|was|would be|on|oli|olisi) (?:the |your |se )?"
    r"(?:answer|result|solution|correct|right(?: answer|(?! ?\w))|oikein|oikea\b|vastaus|tulos)"
)
_EQUATES = re.compile(rf"(?:=|\bequals|\b(?:[b-z]|it|that|se) (?:is(?: a)?|on))[ {_QUOTES}]*$")
_ENDS_CLAUSE = re.compile(rf"[ {_QUOTES}]*(?:[.,!?;\n]|$)")
_GOES_ON = re.compile(r" ?[-+*/÷^] ?[0-9(]|[a-z]")
_EVERYDAY_WORDS = re.compile(
    "one|half|halves?|third|[a-z]+th|yksi?|yhden|yhtä|yhteen|yhdessä|yhdellä|puol(?!it)[a-z]+"
)
"""Number words that usually mean something else: `which one`, `laske yhteen`."""
_COUNTS_NOTHING = re.compile(
    r"(?:\b(?:the|these|those) (?=two \w)|\b(?:nämä|näitä|näiden|nuo|noita) (?=ka[kh]\w+ \w)"
    r"|\b(?:step|vaihe) (?=[1-9]:)|\b(?=[23]d\b)|[a-z)](?=[²³]))",
    re.IGNORECASE,
)
"""Ends where a number is only a way of speaking: `the two pans`, `Step 1:`, `2D`, `cm²`."""
_ITEM = re.compile(r"(?:^|(?<=[.?!:] ))[1-9](?=[.)] [^\W\d])", re.MULTILINE)
_SHORT_WORD = 3
_ECHO = 12
"""With this many characters of the question before it, a number is only being repeated."""
_WIDEST_GAP = 30
"""How many characters may lie between the parts of a vector."""


@dataclass(frozen=True)
class Guard:
    answers: tuple[str, ...]
    """Values in ASCII such as `3/8` or `(1, -2)`, or else words or code."""
    question: str
    """What the player can read already. Repeating it gives nothing away."""
    lang: str

    def leaks(self, reply: str) -> list[Span]:
        """Find the stretches of `reply` that give an answer away, in order and apart."""
        spans: list[Span] = []
        for answer in filter(None, map(str.strip, self.answers)):
            parts = _parts_of(answer)
            spans += self._numbers(reply, parts) if parts else self._words(reply, answer)
            if len(parts) == 1:
                spans += self._by_place_value(reply, parts[0])
        merged: list[Span] = []
        for start, end in sorted(spans):
            if merged and start <= merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            else:
                merged.append((start, end))
        return merged

    def hide(self, reply: str) -> str:
        for start, end in reversed(self.leaks(reply)):
            reply = reply[:start] + HIDDEN + reply[end:]
        return reply

    def _numbers(self, reply: str, parts: list[frozenset[Exact]]) -> Iterator[Span]:
        comma = notation_of(self.lang).decimal_mark == ","
        said, asked = in_digits(reply), in_digits(self.question).text
        given = {_spelling(run) for run in _runs(mentions(asked, comma), len(parts))}
        idle = _idle_numbers(reply)
        for run in _runs(mentions(said.text, comma), len(parts)):
            if not all(any(map(it.means, part)) for it, part in zip(run, parts, strict=True)):
                continue
            span = run[0].start, run[-1].end
            start, end = said.origin(*span)
            if start in idle and len(run) == 1:
                continue
            everyday = _EVERYDAY_WORDS.fullmatch(reply[start:end].lower())
            harmless = everyday or _spelling(run) in given
            if not harmless or _is_stated(said.text, span, asked, bool(everyday)):
                yield from (said.origin(it.start, it.end) for it in run)

    def _by_place_value(self, reply: str, answer: frozenset[Exact]) -> Iterator[Span]:
        for start, end, value in place_values(reply):
            words = reply[start:end]
            # `three tenths` is an ordinary number, and has been judged as one.
            is_ordinary = not re.search(r"[^0-9/]", in_digits(words).text.removeprefix("a "))
            is_given = words.lower() in self.question.lower()
            if Exact.of(value) in answer and not (is_ordinary or is_given):
                yield start, end

    def _words(self, reply: str, answer: str) -> Iterator[Span]:
        said, asked = in_one_spelling(reply), in_one_spelling(self.question).text
        bare = in_one_spelling(answer).text
        bare = bare.strip(_QUOTES + "; ") or bare
        pattern = _pattern_of(bare)
        is_given = bool(pattern.search(asked))
        is_slight = len(bare) <= _SHORT_WORD and not re.search("[0-9]", bare)
        for found in pattern.finditer(said.text):
            quoted = found.start() > 0 and said.text[found.start() - 1] in _QUOTES
            harmless = is_given or (is_slight and not quoted)
            if not harmless or _is_stated(said.text, found.span(), asked, is_slight):
                yield said.origin(*found.span())


def _idle_numbers(reply: str) -> set[int]:
    """Find where numbers that tell nothing begin. Hiding one would be what gave the answer away."""
    items = list(_ITEM.finditer(reply))
    is_list = len(items) > 1 and all(it[0] == str(n) for n, it in enumerate(items, 1))
    idle = {found.end() for found in _COUNTS_NOTHING.finditer(reply)}
    return idle | {item.start() for item in items if is_list}


def _parts_of(answer: str) -> list[frozenset[Exact]]:
    """Work out a number, or each part of a vector or a list. Words and code have no parts."""
    text = in_one_spelling(answer).text
    if values := values_of(text):
        is_bracketed_pair = text.startswith("(") and "," in text
        if not is_bracketed_pair:
            return [values]
    parts = [values_of(part.strip()) for part in re.split("[,;]", _unbracketed(text))]
    return parts if len(parts) > 1 and all(parts) else []


def _unbracketed(text: str) -> str:
    return text[1:-1] if text[:1] + text[-1:] in ("()", "[]") else text


def _runs(found: list[Mention], size: int) -> Iterator[list[Mention]]:
    for index in range(len(found) - size + 1):
        run = found[index : index + size]
        if all(after.start - before.end <= _WIDEST_GAP for before, after in pairwise(run)):
            yield run


def _spelling(run: list[Mention]) -> tuple[str, ...]:
    return tuple(mention.spelling for mention in run)


def _pattern_of(answer: str) -> re.Pattern[str]:
    """Match words or code however they are spaced or quoted, and a long word in any case form."""
    if answer.isalpha() and len(answer) > _SHORT_WORD + 1:
        return re.compile(rf"\b{answer[:-1]}\w{{1,5}}\b")
    tokens = re.findall(r"\w+|\S", answer)
    body = r"\s*".join(f"[{_QUOTES}]" if it in _QUOTES else re.escape(it) for it in tokens)
    before, after = (answer[index].isalnum() for index in (0, -1))
    return re.compile(r"(?<!\w)" * before + (body or "(?!)") + r"(?!\w)" * after)


def _is_stated(text: str, span: Span, question: str, must_end_clause: bool) -> bool:
    """Tell whether something that could be innocent is put forward as the answer."""
    start, end = span
    before, after = text[:start].rstrip("(["), text[end:].lstrip(")]")
    ends_clause = bool(_ENDS_CLAUSE.match(after))
    if _CONFIRMS.match(after):
        return True
    if _GOES_ON.match(after) or ((must_end_clause or not before) and not ends_clause):
        return False
    if start >= _ECHO and text[start - _ECHO : end] in question:
        return False
    if _ANNOUNCES.search(before) or (ends_clause and _CONCLUDES.search(before)):
        return True
    return bool(_EQUATES.search(before)) and not _is_quoted(
        before, text[len(before) : end], question
    )


def _is_quoted(before: str, right_side: str, question: str) -> bool:
    """Tell whether an equation is the question's own: `x + 6 = 6` may be, when `x = 6` is not."""
    return any(
        question.startswith(right_side, sign.end())
        and _left_side(question[: sign.end()]) == _left_side(before)
        for sign in re.finditer("= ?", question)
    )


def _left_side(text: str) -> str:
    found = re.search(r"(?:[-+*/÷:] ?)?\S+ ?= ?$", text)
    return found[0].replace(" ", "") if found else ""
