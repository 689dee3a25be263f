"""Text as data: rules name a message and its values, and words are chosen at the last moment."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Maths:
    """Notation in ASCII, such as `6 * 7 = 42`, which each language prints in its own way."""

    source: str


@dataclass(frozen=True)
class Message:
    """A catalogue entry, named by its English text, and the values of its `{placeholders}`."""

    id: str
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None
    """The English plural. The value named `count` chooses the form."""
    context: str | None = None


Value: TypeAlias = int | Fraction | str | Maths | Message
"""A `str` is the player's own text, and is printed as it is."""


def msg(text: str, /, **values: Value) -> Message:
    """Name a message. Babel extracts the literal."""
    return Message(text, tuple(values.items()))


def msg_plural(singular: str, plural: str, count: int, /, **values: Value) -> Message:
    """Name a message whose form depends on `count`, which also fills `{count}`."""
    return Message(singular, (("count", count), *values.items()), plural)


def msg_in(context: str, text: str, /, **values: Value) -> Message:
    """Name a message whose English has several meanings, told apart by `context`."""
    return Message(text, tuple(values.items()), context=context)
