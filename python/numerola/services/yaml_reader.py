"""Reads YAML into frozen dataclasses, guided by their type annotations.

A value is read as the type that its field asks for, so YAML's own guesses (`no` as false, `1,5` as
text) never apply. Every error names the file, the line, the entry and the field.
"""

# ruff: noqa: ANN401 - the types are only known at run time.

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from difflib import get_close_matches
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import yaml

from numerola.rules.text import Message
from numerola.services.errors import ProjectFileError

T = TypeVar("T")
Known = Mapping[type, Mapping[str, object]]
"""Entries that are loaded already, by their class and id. Others refer to them by id."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SCALARS: dict[type, tuple[str, str]] = {
    int: (r"[0-9]+", "a whole number, 0 or more"),
    float: (r"[0-9]+(\.[0-9]+)?", "a number such as 1.5"),
    bool: (r"true|false", "true or false"),
}
_ODD_SPACE = re.compile(r"^ *(- *)?(\w+:)?[\u00a0\u202f]", re.MULTILINE)
_hints = cache(get_type_hints)


class ContentError(ProjectFileError):
    """A content file cannot be used. The message says where and why."""


def read_one(path: Path, kind: type[T], known: Known) -> T:
    """Read a file that holds one entry."""
    return cast(T, _Place(path, known).entry(_compose(path), kind))


def read_by_id(path: Path, kind: type[T], known: Known) -> dict[str, T]:
    """Read a file that holds a list of entries, each with an `id` of its own.

    They follow the `known` entries of their kind, whose ids they may not take.
    """
    entries = dict(cast(Mapping[str, T], known.get(kind, {})))
    place = _Place(path, {**known, kind: entries})  # An entry may refer to those above it.
    for node in place.items(_compose(path)):
        entry = place.entry(node, kind)
        if entry.id in entries:
            raise place.error(node, f"the id '{entry.id}' is used twice")
        entries[entry.id] = entry
    return entries


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """Word a complaint about a name, with the likeliest correction."""
    names = sorted(choices)
    close = get_close_matches(name, names, n=1)
    advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} '{name}'; {advice}"


def locate(path: Path, field: str, value: str) -> str:
    """Word where a value stands, as `FILE:LINE: FIELD`, for a fault that is found after reading."""
    line = line_of(path, field, value)
    return f"{path}:{line}: {field}" if line else f"{path}: {field}"


def line_of(path: Path, field: str, value: str) -> int | None:
    """`field` is as in other errors, such as `fireball.focus.topics`, but may leave out ids."""
    for trail, node in _scalars(_compose(path), ()):
        ahead = iter(trail)
        if node.value == value and all(name in ahead for name in field.split(".")):
            return node.start_mark.line + 1
    return None


def _scalars(
    node: yaml.Node, trail: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        ids = (value.value for key, value in node.value if key.value == "id")
        trail = (*trail, *ids)
        for key, value in node.value:
            yield from _scalars(value, (*trail, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _scalars(item, trail)
    else:
        yield trail, node


def _compose(path: Path) -> yaml.Node:
    try:
        source = path.read_text("utf-8-sig")
        _refuse_odd_spaces(path, source)
        node: yaml.Node | None = yaml.compose(source, _LOADER)
    except UnicodeDecodeError:
        raise ContentError(f"{path}: the file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ContentError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        raise ContentError(f"{path}: not valid YAML: {error}") from None
    if node is None:
        raise ContentError(f"{path}: the file is empty")
    return node


def _refuse_odd_spaces(path: Path, source: str) -> None:
    """Name a pasted space that cannot be seen, which YAML would blame on some other line."""
    if found := _ODD_SPACE.search(source):
        line = source.count("\n", 0, found.end()) + 1
        raise ContentError(f"{path}:{line}: a no-break space; type an ordinary space instead")


@dataclass(frozen=True)
class _Place:
    """A position in a file: the entries and fields that lead to the value being read."""

    path: Path
    known: Known
    trail: tuple[str, ...] = ()

    def inside(self, name: str) -> _Place:
        return _Place(self.path, self.known, (*self.trail, name))

    def error(self, node: yaml.Node, problem: str) -> ContentError:
        where = f" {'.'.join(self.trail)}:" if self.trail else ""
        return ContentError(f"{self.path}:{node.start_mark.line + 1}:{where} {problem}")

    def value(self, node: yaml.Node, kind: Any) -> Any:
        if get_origin(kind) is UnionType:
            (kind,) = (member for member in get_args(kind) if member is not NoneType)
        if get_origin(kind) is tuple:
            return tuple(self.value(item, get_args(kind)[0]) for item in self.items(node))
        if kind in self.known:
            return self.choice(node, kind.__name__.lower(), self.known[kind])
        if kind is Message:
            return Message(self.text(node))
        if issubclass(kind, Enum):
            return self.choice(node, "value", {member.value: member for member in kind})
        if is_dataclass(kind):
            return self.entry(node, kind)
        return self.text(node) if kind is str else self.scalar(node, kind)

    def entry(self, node: yaml.Node, kind: Any) -> Any:
        given = self.pairs(node)
        place = self.inside(self.id(given["id"])) if "id" in given else self
        hints = _hints(kind)
        for name, value in given.items():
            if name not in hints:
                raise place.error(value, unknown("field", name, hints))
        for field in fields(kind):
            if field.name not in given and field.default is MISSING:
                raise place.error(node, f"the field '{field.name}' is missing")
        values = {name: place.inside(name).value(given[name], hints[name]) for name in given}
        try:
            return kind(**values)
        except ValueError as error:
            raise place.error(node, str(error)) from None

    def pairs(self, node: yaml.Node) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            raise self.error(node, "expected fields, each written as 'name: value'")
        given: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if self.text(key) in given:
                raise self.error(key, f"the field '{key.value}' is given twice")
            given[key.value] = value
        return given

    def items(self, node: yaml.Node) -> list[yaml.Node]:
        if not isinstance(node, yaml.SequenceNode):
            raise self.error(node, "expected a list, such as [a, b] or lines that begin with '- '")
        return list(node.value)

    def text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode) or not node.value:
            raise self.error(node, "expected one value; put text that holds ': ' in quotes")
        return str(node.value)

    def id(self, node: yaml.Node) -> str:
        """Code, saves and file names use an id, so it has only one possible spelling."""
        name = self.text(node)
        if not re.fullmatch(r"[a-z0-9_]+", name):
            raise self.error(node, f"the id '{name}' may hold only a-z, 0-9 and _")
        return name

    def scalar(self, node: yaml.Node, kind: type) -> object:
        pattern, wanted = _SCALARS[kind]
        text = self.text(node)
        if not re.fullmatch(pattern, text):
            raise self.error(node, f"expected {wanted}, not '{text}'")
        return text == "true" if kind is bool else kind(text)

    def choice(self, node: yaml.Node, what: str, choices: Mapping[str, object]) -> object:
        name = self.text(node)
        if name not in choices:
            raise self.error(node, unknown(what, name, choices))
        return choices[name]
