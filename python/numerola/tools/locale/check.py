"""Finds what would leave a player with English, or with a broken sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Message as Entry

from numerola.services.catalogues import (
    CatalogueError,
    Key,
    english_of,
    entries_of,
    fault_of,
    forms_of,
    read_catalogue,
)
from numerola.services.text import SOURCE_LANGUAGE, languages, own_name
from numerola.tools.locale.update import TEMPLATE, build_template

COMPLETE_LANGUAGES = (SOURCE_LANGUAGE, "fi")
"""These keep up with the game. Any other may be unfinished, or behind."""

_RUN_UPDATE = "run `locale update`"
_GLUED_ENDING = re.compile(r"\{\w+\}[:'’]?[^\W\d_]+")


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


def find_faults(root: Path) -> list[Fault]:
    """Check the template and every catalogue against the project's messages."""
    folder = root / "locale"
    wanted = entries_of(build_template(root))
    names = {f"{SOURCE_LANGUAGE}.po", *(path.name for path in folder.glob("[!.]*.po"))}
    return [
        Fault(f"locale/{name}", line, cause)
        for name in (TEMPLATE, *sorted(names))
        for line, cause in _in_file(folder / name, wanted)
    ]


def progress(root: Path) -> Iterator[str]:
    """Say how far each unfinished language has come. One that cannot be read is left out."""
    folder = root / "locale"
    for code in (it.code for it in languages(folder) if it.code not in COMPLETE_LANGUAGES):
        with suppress(CatalogueError):
            wanted = entries_of(read_catalogue(folder / TEMPLATE))
            present = entries_of(read_catalogue(folder / f"{code}.po"))
            done = sum(fault_of(entry) is None for _, entry in _in_use(present, wanted))
            yield f"locale/{code}.po: {done} of {len(wanted)} messages are translated"


def _in_use(present: dict[Key, Entry], wanted: dict[Key, Entry]) -> Iterator[tuple[Key, Entry]]:
    for key, entry in present.items():
        if key in wanted and english_of(wanted[key]) == english_of(entry):
            yield key, entry


def _is_offered(entry: Entry) -> bool:
    """Tell whether the translator means an entry to be shown."""
    return any(map(str.strip, forms_of(entry))) and not entry.fuzzy


def _in_file(path: Path, wanted: dict[Key, Entry]) -> Iterator[tuple[int, str]]:
    if path.name != TEMPLATE and own_name(path.stem) is None:
        yield 1, "the game ignores this file, since its name is not a language code"
        return
    try:
        present = entries_of(read_catalogue(path))
    except CatalogueError as error:
        yield error.line, error.cause
        return
    if path.name != TEMPLATE and path.stem not in COMPLETE_LANGUAGES:
        present = {key: it for key, it in _in_use(present, wanted) if _is_offered(it)}
        wanted = {key: wanted[key] for key in present}
    for key, source in wanted.items():
        if key not in present:
            yield 1, f"{key[1]!r} from {source.locations[0][0]} is missing: {_RUN_UPDATE}"
    for key, entry in present.items():
        if key not in wanted or english_of(wanted[key]) != english_of(entry):
            yield entry.lineno or 1, f"{key[1]!r} is stale: {_RUN_UPDATE}"
        elif path.name != TEMPLATE and (cause := fault_of(entry) or _grammar(entry, path.stem)):
            yield entry.lineno or 1, f"{key[1]!r}: {cause}"


def _grammar(entry: Entry, code: str) -> str | None:
    """Refuse a Finnish ending on a placeholder: it would have to change with the word before it."""
    if code.partition("_")[0] == "fi" and (
        glued := _GLUED_ENDING.search(" ".join(forms_of(entry)))
    ):
        return (
            f"an ending is glued to a placeholder in {glued[0]}: keep the value in its basic form"
        )
    return None
