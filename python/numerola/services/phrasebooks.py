"""The usable entries of a catalogue, remembered beside it as Python remembers a compiled module.

Babel and its parsing would otherwise take a tenth of the game's start.
"""

from __future__ import annotations

import marshal
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from numerola.services.whole_files import write_whole

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

_Forms: TypeAlias = tuple[str, ...]
_MARSHAL_VERSION = 4  # Read by every CPython that the game runs on.
_FORMAT = 1
"""Raise it whenever a catalogue would give another phrasebook than before."""


class Phrasebook(NamedTuple):
    plural_rule: str
    """A C expression of `n`, as in a catalogue's header."""
    forms: dict[tuple[str | None, _Forms], _Forms]
    """Each translation, by its context and its English."""


def phrasebook_of(catalogue: Catalog) -> Phrasebook:
    from numerola.services.catalogues import english_of, entries_of, fault_of, forms_of

    forms = {}
    for entry in entries_of(catalogue).values():
        if fault_of(entry) is None:
            english, own = english_of(entry), forms_of(entry)
            forms[entry.context, english] = english if own == english else own
    return Phrasebook(catalogue.plural_expr, forms)


def recall(path: Path) -> Phrasebook | None:
    """Find the phrasebook of a catalogue that has not changed since `learn` read it."""
    with suppress(OSError, EOFError, ValueError, TypeError):
        stamp, rule, forms = marshal.loads(_memo_of(path).read_bytes())
        if stamp == _stamp(path):
            return Phrasebook(rule, forms)
    return None


def learn(path: Path) -> Phrasebook:
    """Read a catalogue, and remember it if its folder can be written. Raises `CatalogueError`."""
    from numerola.services.catalogues import read_catalogue

    stamp = _stamp(path)  # First, so that an edit during the reading outdates the memo.
    phrasebook = phrasebook_of(read_catalogue(path))
    with suppress(OSError):
        write_whole(_memo_of(path), marshal.dumps((stamp, *phrasebook), _MARSHAL_VERSION))
    return phrasebook


def _memo_of(path: Path) -> Path:
    return path.parent / "__pycache__" / f"{path.stem}.phrases"


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return _FORMAT, len(data), zlib.crc32(data)
