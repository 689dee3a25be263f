"""A made-up language that is longer than English, and in which no word is plain ASCII."""

import math
import re

from numerola.services.catalogues import english_of, entries_of, read_catalogue
from numerola.services.text import SOURCE_LANGUAGE, Translator, locale_dir

GROWTH = 0.3
_WORD = re.compile(r"\{\w+\}|([A-Za-z]{2,})")
_PLAIN_WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]{2,}(?![^\W\d_])")


def stretch(english):
    """Turn `Play {name}` into `Playää {name}`."""
    return _WORD.sub(lambda it: it[0] + "ä" * math.ceil(GROWTH * len(it[1] or "")), english)


def plain_words(text):
    """List the words that cannot have come through the pseudo-locale."""
    return _PLAIN_WORD.findall(text)


def pseudo_translator():
    catalogue = read_catalogue(locale_dir() / f"{SOURCE_LANGUAGE}.po")
    for entry in entries_of(catalogue).values():
        forms = tuple(map(stretch, english_of(entry)))
        entry.string = forms if entry.pluralizable else forms[0]
    return Translator(SOURCE_LANGUAGE, catalogue)
