"""Turns messages into words in the player's language."""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from numerola.rules.notation import print_maths
from numerola.rules.text import PLACEHOLDER, Maths, Message, Value
from numerola.services.paths import project_root
from numerola.services.phrasebooks import Phrasebook, learn, phrasebook_of, recall

if TYPE_CHECKING:  # Babel is loaded only to read a catalogue that has changed.
    from babel.messages.catalog import Catalog

SOURCE_LANGUAGE = "en"

_SHIPPED_NAMES = {"en": "English", "fi": "Suomi"}
"""Babel knows these too, but keeps 5 MB of its tables in memory once it is asked."""


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """What its own speakers call it."""


class Translator:
    """One language's words. Whatever its catalogue cannot supply comes out in English."""

    def __init__(self, language: str, catalogue: Catalog | Phrasebook) -> None:
        phrasebook = catalogue if isinstance(catalogue, Phrasebook) else phrasebook_of(catalogue)
        self.language = language
        self._choose_form = gettext.c2py(phrasebook.plural_rule)
        self._forms = phrasebook.forms

    def __call__(self, message: Message) -> str:
        if not message.values:
            return self._template(message, None)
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
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).get_display_name() or code
    except (ValueError, UnknownLocaleError):
        return None
    return name[0].upper() + name[1:]


@cache
def load_translator(code: str, folder: Path | None = None) -> Translator:
    """Load a language. A missing or broken catalogue gives English, and a warning in the log."""
    path = (folder or locale_dir()) / f"{code}.po"
    return Translator(code, recall(path) or _read_anew(path))


def _read_anew(path: Path) -> Phrasebook:
    import logging

    from numerola.services.catalogues import CatalogueError

    try:
        return learn(path)
    except CatalogueError as error:
        logging.getLogger(__name__).warning("%s; using English", error)
        # It keeps its code, or the title's button could never step past it to the next language.
        return Phrasebook("(n != 1)", {})
