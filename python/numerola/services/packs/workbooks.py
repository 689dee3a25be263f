"""Reads the first visible sheet of an xlsx workbook that has a pack's header."""

from __future__ import annotations

import io
import posixpath
import zlib
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from numerola.rules.packs.model import MOST_BYTES, too_large, unreadable
from numerola.rules.packs.table import DateText, Row, Sheet, UnworkedFormula, read_table
from numerola.services.packs.cell_formats import Format, read_formats, written
from numerola.services.packs.markup import tags
from numerola.services.packs.merged_cells import MOST_COLUMNS, column_number, unmerged
from numerola.services.packs.rich_text import read_string

_MOST_UNPACKED = 3 * MOST_BYTES
"""Markup takes more room than the text in it."""
_MOST_TAGS = 1_000_000
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, OverflowError)


def read_workbook(data: bytes) -> Sheet | None:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return next(filter(None, map(read_table, _Workbook(archive).sheets())), None)
    except _DAMAGE:
        raise unreadable() from None


class _Workbook:
    """Counts all that it unpacks, and a shared or merged text each time that a cell uses it."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._unpacked = self._tags = self._characters = 0
        links = self._part("_rels/workbook.xml.rels")
        related = [tag.attributes for tag in tags(links) if tag.name == "Relationship"]
        self._targets = {it["Id"]: it["Target"] for it in related}
        parts = {it["Type"].rpartition("/")[2]: it["Target"] for it in related}
        styles, strings = (
            self._part(parts[kind]) if kind in parts else "" for kind in ("styles", "sharedStrings")
        )
        self._formats, self._strings = read_formats(styles), list(_shared_strings(strings))
        self._from_1904 = False

    def sheets(self) -> Iterator[Iterator[Row]]:
        for tag in tags(self._part("workbook.xml")):
            if tag.name == "workbookPr":
                self._from_1904 |= tag.attributes.get("date1904") in ("1", "true")
            elif tag.name == "sheet" and tag.attributes.get("state", "visible") == "visible":
                sheet = self._part(self._targets[tag.attributes["id"]])
                yield unmerged(self._rows(sheet), sheet, self._counted)

    def _part(self, target: str) -> str:
        member = self._archive.getinfo(posixpath.normpath(posixpath.join("/xl", target))[1:])
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a limit.
            raise BadZipFile(target)
        with self._archive.open(member) as file:
            data = file.read(_MOST_UNPACKED - self._unpacked + 1)
        self._unpacked += len(data)
        self._tags += data.count(b"<")
        if self._unpacked > _MOST_UNPACKED or self._tags > _MOST_TAGS:
            raise too_large()
        return data.decode("utf-8")

    def _rows(self, source: str) -> Iterator[Row]:
        number, column, value, formula = 0, -1, "", ""
        cell: dict[str, str] = {}
        cells: list[str] = []
        following = tags(source)
        for tag in following:
            match tag.name:
                case "row":
                    number, column, cells = int(tag.attributes.get("r", number + 1)), -1, []
                case "c":
                    cell, value, formula = tag.attributes, "", ""
                    column = column_number(cell["r"]) if "r" in cell else column + 1
                case "v":
                    value = tag.text
                case "is":
                    value = read_string(following, "/is")
                case "f" if cell.get("t") != "str":  # Empty text is a formula's true result.
                    formula = UnworkedFormula(f"={tag.text}")
                case "/c" if (value or formula) and len(cells) <= column < MOST_COLUMNS:
                    text = self._text(cell, value) if value else formula
                    cells += [*[""] * (column - len(cells)), text]
                case "/row" if cells:
                    yield number, cells

    def _text(self, cell: dict[str, str], value: str) -> str:
        match cell.get("t", "n"):
            case "s":
                value = self._strings[int(value)]
            case "b":
                value = "true" if value == "1" else "false"
            case "d":
                value = DateText(value)
            case "n":
                form = self._formats[int(cell.get("s", 0))] if self._formats else Format()
                value = written(value, form, self._from_1904)
        return self._counted(value)

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > MOST_BYTES:
            raise too_large()
        return text


def _shared_strings(source: str) -> Iterator[str]:
    following = tags(source)
    return (read_string(following, "/si") for tag in following if tag.name == "si")
