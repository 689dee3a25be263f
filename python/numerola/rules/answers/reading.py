"""Reads a whole answer, before anything is known about what it should be."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from numerola.rules.answers.cleaning import bare_value
from numerola.rules.answers.exact import Exact, OutOfReachError
from numerola.rules.answers.expressions import (
    Expression,
    Root,
    is_finished,
    pieces,
    spell,
    value_of,
)
from numerola.rules.answers.parser import Habits, parse
from numerola.rules.answers.vectors import Split, splits
from numerola.rules.answers.verdicts import Kind, UnreadableError
from numerola.rules.notation import notation_of
from numerola.rules.text import Maths, Message, msg, msg_plural

_GOING_ON = tuple("/-−+*×·^√.,;")
LONGEST_ANSWER = 200
FINISH_IT = msg("Work it out to the end, then type the result.")


@dataclass(frozen=True)
class Part:
    written: Expression
    value: Exact


@dataclass(frozen=True)
class Reading:
    """One way to understand the input: a single part, or one for each part of a vector."""

    parts: tuple[Part, ...]
    doubtful: bool = False

    @property
    def maths(self) -> Maths:
        source = ", ".join(spell(part.written) for part in self.parts)
        return Maths(f"({source})" if len(self.parts) > 1 else source)


def readings(
    typed: str, kind: Kind, lang: str, unit: str | None, size: int | None
) -> list[Reading]:
    """Read the input as its language does, then in any other way that people mean it.

    `size` is a vector's number of parts, if known. Raises `UnreadableError`.
    """
    return list(dict.fromkeys(_readings(typed, kind, lang, unit, size)))


def _readings(
    typed: str, kind: Kind, lang: str, unit: str | None, size: int | None
) -> Iterator[Reading]:
    if len(typed) > LONGEST_ANSWER:
        raise UnreadableError(msg("That is too long. Type just the answer."))
    # A probability is a share of one, so its percent sign is part of the value.
    text = bare_value(typed, None if kind is Kind.PROBABILITY else unit or kind.own_unit)
    decimal_comma = notation_of(lang).decimal_mark == ","
    split = _vector_parts(text, decimal_comma, size) if kind.has_parts else Split((text,))
    usual = Habits(comma_groups=not decimal_comma, point_is_doubtful=decimal_comma)
    yield _read(split, kind, usual)
    if text.isdecimal():  # Everybody reads bare digits alike.
        return
    for other in (
        replace(usual, comma_groups=decimal_comma),
        replace(usual, tight_products=True),
        replace(usual, grouped_numerators=True),
    ):
        with suppress(UnreadableError):
            yield _read(split, kind, other)


def preview(
    typed: str, kind: Kind, lang: str, unit: str | None = None, *, size: int | None = None
) -> Message | None:
    """Say how the input is being read, or why it cannot be. An empty field gives None.

    It knows nothing of the answer, so it gives nothing away.
    """
    if not typed.strip():
        return None
    try:
        usual = next(_readings(typed, kind, lang, unit, size))
    except UnreadableError as error:
        return error.reason
    return msg("I read this as {value}", value=usual.maths)


def is_half_typed(typed: str) -> bool:
    """Tell whether the input stops where more must follow, as `3/` and `(2, 5` do."""
    return typed.rstrip().endswith(_GOING_ON) or typed.count("(") > typed.count(")")


def ask_for_parts(size: int) -> Message:
    example = Maths(str(tuple(range(1, size + 1))))
    return msg_plural(
        "Type {count} number, like this: {example}",
        "Type {count} numbers, like this: {example}",
        size,
        example=example,
    )


def _vector_parts(text: str, decimal_comma: bool, size: int | None) -> Split:
    for split in splits(text, decimal_comma):
        if all(split.parts) and (len(split.parts) == size if size else len(split.parts) > 1):
            return split
    raise UnreadableError(ask_for_parts(size or 2))


def _read(split: Split, kind: Kind, habits: Habits) -> Reading:
    return Reading(tuple(_part(parse(text, habits), kind) for text in split.parts), split.doubtful)


@lru_cache(maxsize=16)  # Most habits give the same expression.
def _part(written: Expression, kind: Kind) -> Part:
    try:
        if not is_finished(written):
            raise UnreadableError(FINISH_IT)
        value = value_of(written)
    except ZeroDivisionError:
        raise UnreadableError(msg("Nothing can be divided by zero. Check your fraction.")) from None
    except OutOfReachError:
        raise UnreadableError(msg("I can't work that out. Try a simpler form.")) from None
    has_root = any(isinstance(piece, Root) for piece in pieces(written))
    if kind is Kind.INTEGER and has_root and value.rational is not None:
        raise UnreadableError(FINISH_IT)
    return Part(written, value)
