"""Tells a translator what each placeholder holds: its kind, and an example."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import product
from pathlib import PurePosixPath
from random import Random
from textwrap import shorten

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry

from numerola.rules.text import Message, Value
from numerola.services.catalogues import PLACEHOLDER, Key, english_of, key_of
from numerola.services.text import SOURCE_LANGUAGE, Translator

_SAMPLES = 6
_NUMBER = re.compile(r"−?[0-9][0-9,./]*")
_MATHS_WORDS = re.compile(r"sin|cos|tan|det")
# Babel wraps a note at 76 columns, and only a note on one line is kept whole.
_WIDTH = 73

# For the messages that no puzzle uses. Any other name is taken for a number.
_BY_NAME = {
    "action": "an action, such as “Search”",
    "angle": "maths, such as 30°",
    "chance": "a number, such as 1/3",
    "cold": "a temperature, such as −5 °C",
    "cosine": "maths, such as cos 30° ≈ 0.87",
    "digits": "a list of digits, such as 3, 7",
    "discount": "a percentage with its sign, such as 10%",
    "equation": "maths, such as x + 3 = 7",
    "example": "maths, such as (3, 4)",
    "hero": "a hero's name, such as “Aino”",
    "hint": "a whole sentence, such as “Count the rows first.”",
    "land": "a land's name, such as “Tidewatch”",
    "matrix": "a matrix, such as [[2, 1], [0, 3]]",
    "name": "a fighter's name, such as “Kai”",
    "option": "a choice's words, such as “Yes”",
    "place": "a place's name, such as “Tidewatch”",
    "puzzle": "a whole question, such as “What is 6 × 7?”",
    "remark": "a whole sentence, such as “Not quite.”",
    "room": "a room's name, such as “Crypt”",
    "sine": "maths, such as sin 30° = 0.5",
    "skill": "a skill's name, such as “Fireball”",
    "unit": "a unit's symbol, such as cm",
    "values": "a list of numbers, such as 4, 9, 12",
    "warm": "a temperature, such as 12 °C",
    "working": "maths, such as 6 × 7 = 42",
}
# Where a name means something else in one folder.
_BY_FOLDER = {
    ("journey", "percent"): "a percentage with its sign, such as 10%",
    ("rites", "place"): "maths, such as (3, 4)",
    ("rites", "length"): "maths, such as r = 4",
    ("rites", "rate"): "maths, such as b = 30°",
    ("rites", "x"): "maths, such as x = 4",
}


def describe(entry: Entry) -> Iterator[str]:
    """Write a note on each placeholder, from a real puzzle if one uses the message."""
    for name in dict.fromkeys(PLACEHOLDER.findall(" ".join(english_of(entry)))):
        if name == "count" and entry.pluralizable:
            yield "{count}: the whole number that chooses the form, such as 3"
        elif (value := _samples().get(key_of(entry), {}).get(name)) is not None:
            yield shorten(f"{{{name}}}: {_about(value)}", _WIDTH, placeholder="…")
        else:
            folder = PurePosixPath(entry.locations[0][0]).parent.name
            known = _BY_FOLDER.get((folder, name)) or _BY_NAME.get(name)
            yield f"{{{name}}}: {known or 'a number, such as 12'}"


def _about(value: Value) -> str:
    shown = Translator(SOURCE_LANGUAGE, Catalog())(Message("{it}", (("it", value),)))
    if _NUMBER.fullmatch(shown):
        return f"a number, such as {shown}"
    if isinstance(value, Message) and re.search("[A-Za-z]{3}", _MATHS_WORDS.sub("", shown)):
        return f"translated words, such as “{shown}”"
    return f"maths, such as {shown}"


@cache
def _samples() -> dict[Key, dict[str, Value]]:
    from numerola.rules.puzzles import LEVELS, TOPICS, generate, note_on

    samples: dict[Key, dict[str, Value]] = {}
    for seed, topic, level in product(range(_SAMPLES), TOPICS, LEVELS):
        for message in _messages_in((generate(topic, level, Random(seed), ()), note_on(topic))):
            samples.setdefault((message.context, message.id), dict(message.values))
    return samples


def _messages_in(part: object) -> Iterator[Message]:
    if isinstance(part, Message):
        yield part
    if is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in fields(part))
    if isinstance(part, tuple):
        for inner in part:
            yield from _messages_in(inner)
