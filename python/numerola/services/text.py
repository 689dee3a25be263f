"""Turns messages into words in the player's language."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog

from numerola.rules.notation import print_maths
from numerola.rules.text import Maths, Message, Value
from numerola.services.catalogues import (
    PLACEHOLDER,
    CatalogueError,
    english_of,
    entries_of,
    fault_of,
    forms_of,
    plural_rule,
    read_catalogue,
)
from numerola.services.paths import project_root

SOURCE_LANGUAGE = "en"

_SHIPPED_NAMES = {"en": "English", "fi": "Suomi"}
"""Babel knows these too, but keeps 5 MB of its tables in memory once it is asked."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """What its own speakers call it."""


class Translator:
    """One language's words. Whatever its catalogue cannot supply comes out in English."""

    def __init__(self, language: str, catalogue: Catalog) -> None:
        self.language = language
        self._choose_form = plural_rule(catalogue)
        self._forms = {
            (entry.context, english_of(entry)): forms_of(entry)
            for entry in entries_of(catalogue).values()
            if fault_of(entry) is None
        }

    def __call__(self, message: Message) -> str:
        values = dict(message.values)

        def fill(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            return self._print(values[name]) if name in values else placeholder[0]

        # One pass over the template alone, so that braces in a value stay as they are.
        return PLACEHOLDER.sub(fill, self._template(message, values.get("count")))

    def entries(self) -> Iterator[tuple[str | None, str, str]]:
        """Yield the context, id and text of each usable singular entry, for the engine's labels."""
        for (context, english), forms in self._forms.items():
            if len(english) == 1:
                yield context, english[0], forms[0]

    def _template(self, message: Message, count: Value | None) -> str:
        if message.plural is None or not isinstance(count, int):
            return self._forms.get((message.context, (message.id,)), (message.id,))[0]
        forms = self._forms.get((message.context, (message.id, message.plural)))
        if forms is None:
            return message.id if abs(count) == 1 else message.plural
        return forms[min(self._choose_form(abs(count)), len(forms) - 1)]

    def _print(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return self(value)
        return print_maths(value.source if isinstance(value, Maths) else str(value), self.language)


def locale_dir() -> Path:
    return project_root() / "locale"


def languages(folder: Path | None = None) -> tuple[Language, ...]:
    """List the languages that have a catalogue, English first. No catalogue is opened."""
    codes = {path.stem for path in (folder or locale_dir()).glob("[!.]*.po")} - {SOURCE_LANGUAGE}
    named = ((code, own_name(code)) for code in (SOURCE_LANGUAGE, *sorted(codes)))
    return tuple(Language(code, name) for code, name in named if name)


@cache
def own_name(code: str) -> str | None:
    """Find what a language's speakers call it. A stray file such as `fi copy.po` has no name."""
    if code in _SHIPPED_NAMES:
        return _SHIPPED_NAMES[code]
    try:
        name = Locale.parse(code).get_display_name() or code
    except (ValueError, UnknownLocaleError):
        return None
    return name[0].upper() + name[1:]


@cache
def load_translator(code: str, folder: Path | None = None) -> Translator:
    """Load a language. A missing or broken catalogue gives English, and a warning in the log."""
    try:
        return Translator(code, read_catalogue((folder or locale_dir()) / f"{code}.po"))
    except CatalogueError as error:
        _log.warning("%s; using English", error)
        # It keeps its code, or the title's button could never step past it to the next language.
        return Translator(code, Catalog())
