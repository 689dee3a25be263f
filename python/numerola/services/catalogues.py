"""Reads gettext catalogues as editors save them, and refuses what Babel would silently misread."""

from __future__ import annotations

import codecs
import gettext
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import PoFileError, PoFileParser

from numerola.rules.text import PLACEHOLDER as PLACEHOLDER

Key: TypeAlias = tuple[str | None, str]
"""An entry's context and its singular English."""

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]+\])?)?\s*("(?:[^"\\]|\\.)*")')


class CatalogueError(Exception):
    """A catalogue that cannot be read. The message names the file, the line and the cause."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.line, self.cause = line, cause


def read_catalogue(path: Path) -> Catalog:
    lines = re.split(r"\r\n?|\n", _decode(path))
    if not any(map(str.strip, lines)):
        raise CatalogueError(path, 1, "the file is empty")
    catalogue = _Catalogue(path)
    tidied = [_tidy(path, number, line) for number, line in enumerate(lines, 1)]
    parser = PoFileParser(catalogue, abort_invalid=True)
    try:
        parser.parse(tidied)
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise CatalogueError(path, error.lineno + 1, cause) from error
    except (ValueError, LookupError) as error:
        raise CatalogueError(path, parser.offset + 1, f"cannot read this entry: {error}") from error
    try:
        plural_rule(catalogue)
    except (ValueError, ArithmeticError) as error:
        raise CatalogueError(path, 1, f"the Plural-Forms header is wrong: {error}") from error
    return catalogue


def plural_rule(catalogue: Catalog) -> Callable[[int], int]:
    """Compile the rule that chooses a plural form. Raises if it does not fit the catalogue."""
    rule = gettext.c2py(catalogue.plural_expr)
    if any(rule(count) not in range(catalogue.num_plurals) for count in range(120)):
        raise ValueError(f"it chooses a form beyond the {catalogue.num_plurals} that it declares")
    return rule


def entries_of(catalogue: Catalog) -> dict[Key, Entry]:
    """Index the entries in use, without the header."""
    return {key_of(entry): entry for entry in catalogue if entry.id}


def key_of(entry: Entry) -> Key:
    return entry.context, english_of(entry)[0]


def english_of(entry: Entry) -> tuple[str, ...]:
    return (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)


def forms_of(entry: Entry) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))


def fault_of(entry: Entry) -> str | None:
    """Say why the game cannot use an entry, if it cannot."""
    forms = forms_of(entry)
    if not all(form.strip() for form in forms):
        return "a plural form is missing" if any(map(str.strip, forms)) else "not translated"
    if entry.fuzzy:
        return "marked fuzzy: review it and remove the mark"
    wanted = set(PLACEHOLDER.findall(" ".join(english_of(entry))))
    for index, form in enumerate(forms, 1):
        found = set(PLACEHOLDER.findall(form))
        # A form for one particular number may spell it out, as in "one coin".
        optional = {"count"} if index < len(forms) else set()
        faults = [f"{{{name}}} is missing" for name in sorted(wanted - found - optional)]
        faults += [f"{{{name}}} is not in the English" for name in sorted(found - wanted)]
        if faults:
            return f"the placeholders differ: {', '.join(faults)}"
    return None


class _Catalogue(Catalog):
    """Babel would keep the first of two entries for one message and say nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._lines: dict[Key, int] = {}

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Entry) -> None:
        line = message.lineno or 1
        first = self._lines.setdefault(key_of(message), line)
        if first != line:
            raise CatalogueError(self._path, line, f"this message is already on line {first}")
        super().__setitem__(id, message)


def _decode(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CatalogueError(path, 1, f"cannot be read: {error.strerror}") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        declared = re.search(rb"Content-Type:.*charset=(?!CHARSET)([\w-]+)", data)
        encoding = declared[1].decode() if declared else "utf-8"
    try:
        # The game's font has ä as one glyph, but not as an a and two dots.
        return unicodedata.normalize("NFC", data.decode(encoding))
    except LookupError as error:
        raise CatalogueError(path, 1, f"unknown charset {encoding}: use UTF-8") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CatalogueError(path, line, f"not {encoding}: save the file as UTF-8") from error


def _tidy(path: Path, number: int, line: str) -> str:
    """Check a line's quotes, since Babel drops the last character whether it is one or not."""
    line = line.strip()
    # Poedit keeps the earlier English of a retired entry on such a line, and Babel refuses it.
    if line.startswith("#~|"):
        return ""
    if not line or line.startswith("#"):
        return line
    found = _LINE.fullmatch(line)
    if found is None:
        raise CatalogueError(
            path,
            number,
            'expected msgid or msgstr and text in "straight quotes"; inside, write \\"',
        )
    return f"{found[1] or ''} {found[2]}"
