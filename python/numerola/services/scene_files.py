"""Reads Godot's text scenes (.tscn) and resources (.tres) without the engine."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeAlias, TypeVar

from numerola.services.errors import ProjectFileError

_T = TypeVar("_T")


class SceneFileError(ProjectFileError):
    """A scene or resource that cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Constructed:
    """A value that the file spells as a call, such as `Vector2(1, 2)` or `ExtResource("1")`."""

    type: str
    arguments: tuple[Value, ...]


Value: TypeAlias = (
    "bool | int | float | str | bytes | Constructed | tuple[Value, ...] | dict[Value, Value] | None"
)


@dataclass(frozen=True)
class Section:
    """One `[tag attribute=…]` heading and the properties below it.

    `spans` says where in the text each property's value lies, and `end` where the section stops.
    """

    tag: str
    attributes: Mapping[str, Value]
    properties: Mapping[str, Value]
    spans: Mapping[str, tuple[int, int]]
    end: int

    @property
    def node_path(self) -> str:
        """Give a node's path from the scene's root, which itself is `.`."""
        parent, name = self.attributes.get("parent"), self.attributes.get("name")
        if parent is None:
            return "."
        return str(name) if parent == "." else f"{parent!s}/{name!s}"


@dataclass(frozen=True)
class SceneFile:
    """A parsed .tscn or .tres file. Instanced scenes are named, not expanded."""

    path: Path
    text: str
    sections: tuple[Section, ...]

    def tagged(self, tag: str) -> list[Section]:
        return list(self._sections_by_tag.get(tag, ()))

    def nodes(self, of_type: str | None = None) -> list[Section]:
        return [node for node in self.tagged("node") if of_type in (None, _type(node))]

    def node(self, path: str) -> Section:
        if path not in self._nodes_by_path:
            raise self.error(f"there is no node {path}")
        return self._nodes_by_path[path]

    def children(self, path: str) -> list[Section]:
        return [node for node in self.nodes() if node.attributes.get("parent") == path]

    def get(self, section: Section, name: str, default: _T) -> _T:
        """Read a property that must be of the default's type. Godot does not save defaults."""
        value = section.properties.get(name, default)
        if isinstance(default, float) and isinstance(value, int):
            value = float(value)
        if not isinstance(value, type(default)):
            raise self.error(f"{name} of {section.node_path} must be {type(default).__name__}")
        return value

    def position(self, node: Section) -> tuple[float, float]:
        """Read where a 2D node stands in relation to its parent."""
        match node.properties.get("position"):
            case None:
                return 0, 0
            case Constructed("Vector2", (int() | float() as x, int() | float() as y)):
                return x, y
        raise self.error(f"position of {node.node_path} must be a Vector2")

    def scene_position(self, node: Section) -> tuple[float, float]:
        """Read where a 2D node stands in relation to the scene's root."""
        if (parent := node.attributes.get("parent")) is None:
            return 0, 0
        (x, y), (left, top) = self.position(node), self.scene_position(self.node(str(parent)))
        return left + x, top + y

    def instanced(self, node: Section) -> Path | None:
        """Find the scene of which a node is an instance, if it is one."""
        reference = node.attributes.get("instance")
        return None if reference is None else self.external_path(reference)

    def external_path(self, reference: Value) -> Path:
        """Find the file behind an `ExtResource(…)`."""
        target = str(self._declared("ExtResource", "ext_resource", reference).attributes["path"])
        if not target.startswith("res://"):
            return self.path.parent / target
        for folder in self.path.resolve().parents:
            if (folder / "project.godot").is_file():
                return folder / target.removeprefix("res://")
        raise self.error(f"cannot find {target}: no folder above holds a project.godot")

    def resource(self, reference: Value) -> tuple[SceneFile, Section]:
        """Follow a `SubResource(…)` or `ExtResource(…)` to its file and its properties."""
        if isinstance(reference, Constructed) and reference.type == "SubResource":
            return self, self._declared("SubResource", "sub_resource", reference)
        file = read_scene_file(self.external_path(reference))
        for section in file.tagged("resource"):
            return file, section
        raise file.error("there is no [resource] section")

    def error(self, cause: str) -> SceneFileError:
        return SceneFileError(f"{self.path}: {cause}")

    @cached_property
    def _sections_by_tag(self) -> dict[str, list[Section]]:
        by_tag: dict[str, list[Section]] = {}
        for section in self.sections:
            by_tag.setdefault(section.tag, []).append(section)
        return by_tag

    @cached_property
    def _nodes_by_path(self) -> dict[str, Section]:
        return {node.node_path: node for node in reversed(self.nodes())}

    def _declared(self, call: str, tag: str, reference: Value) -> Section:
        for section in self.tagged(tag):
            if reference == Constructed(call, (section.attributes.get("id"),)):
                return section
        named = reference.arguments if isinstance(reference, Constructed) else (reference,)
        raise self.error(f"no [{tag}] has the id {', '.join(map(repr, named))}")


def read_scene_file(path: Path) -> SceneFile:
    try:
        # Bytes, so that line endings survive in `text` for tools that write it back.
        text = path.read_bytes().decode("utf-8")
    except OSError as error:
        raise SceneFileError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SceneFileError(f"{path}: not a text scene or resource") from error
    return (_parse_once if _remembering.get() else _parse)(path, text)


@contextmanager
def remembering() -> Iterator[None]:
    """Parse a file again only if its text has changed. It costs memory, so it is for tools."""
    token = _remembering.set(True)
    try:
        yield
    finally:
        _remembering.reset(token)


def _parse(path: Path, text: str) -> SceneFile:
    sections = tuple(_Parser(path, text).sections())
    if not sections or sections[0].tag not in ("gd_scene", "gd_resource"):
        raise SceneFileError(f"{path}: does not begin with [gd_scene] or [gd_resource]")
    return SceneFile(path, text, sections)


_parse_once = lru_cache(1024)(_parse)
_remembering = ContextVar("remembering", default=False)


def _type(node: Section) -> Value:
    return node.attributes.get("type")


_GAP = re.compile(r"(?:\s+|;.*)*")
_STRING = re.compile(r'[&^]?"([^"\\]*(?:\\.[^"\\]*)*)"', re.DOTALL)
_NUMBER = re.compile(r"-?\d+(\.\d*)?(e[-+]?\d+)?")
_WORD = re.compile(r"-?\w+")
_KEY = re.compile(r'[^\s="\[\]]+')
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{6}|.)", re.DOTALL)
_CONTROLS = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}
_CONSTANTS: dict[str, Value] = {
    "true": True,
    "false": False,
    "null": None,
    "inf": float("inf"),
    "-inf": float("-inf"),
    "inf_neg": float("-inf"),
    "nan": float("nan"),
}


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)


class _Parser:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._at = path, text, 0

    def sections(self) -> Iterator[Section]:
        while self._peek():
            self._expect("[")
            tag = self._need(_WORD, "a section's name")[0]
            attributes, properties, spans = {}, {}, {}
            while not self._take("]"):
                key = self._key()
                attributes[key] = self._value()
            end = self._at
            while self._peek() not in ("[", ""):
                key = self._key()
                self._peek()
                start = self._at
                properties[key] = self._value()
                end = self._at
                spans[key] = start, end
            yield Section(tag, attributes, properties, spans, end)

    def _key(self) -> str:
        key = str(self._value()) if self._peek() == '"' else self._need(_KEY, "a name")[0]
        self._expect("=")
        return key

    def _value(self) -> Value:
        if string := self._match(_STRING):
            return _ESCAPE.sub(_unescaped, string[1])
        if number := self._match(_NUMBER):
            return float(number[0]) if number[1] or number[2] else int(number[0])
        if self._take("["):
            return self._items("]")
        if self._take("{"):
            items = self._items("}")
            try:
                return dict(zip(items[::2], items[1::2], strict=True))
            except (TypeError, ValueError):
                raise self._error("a dictionary of keys and values") from None
        word = self._need(_WORD, "a value")[0]
        return _CONSTANTS[word] if word in _CONSTANTS else self._call(word)

    def _call(self, name: str) -> Value:
        typed = self._take("[")
        while typed and not self._take("]"):  # The element types of `Array[int]([1, 2])`.
            self._need(_WORD, "a type")
            if self._take("("):
                self._items(")")
            self._take(",")
        self._expect("(")
        if name == "Object":  # Its first argument is a bare class name.
            kind = self._need(_WORD, "a class")[0]
            self._take(",")
            return Constructed(name, (kind, *self._items(")")))
        arguments = self._items(")")
        if name == "PackedByteArray":
            return self._bytes(arguments)
        return arguments[0] if typed and arguments else Constructed(name, arguments)

    def _bytes(self, arguments: tuple[Value, ...]) -> bytes:
        try:
            if len(arguments) == 1 and isinstance(arguments[0], str):
                return base64.b64decode(arguments[0], validate=True)
            return bytes(int(str(argument)) for argument in arguments)
        except ValueError:
            raise self._error("base64 or numbers from 0 to 255") from None

    def _items(self, closer: str) -> tuple[Value, ...]:
        items = []
        while not self._take(closer):
            items.append(self._value())
            if not (self._take(",") or self._take(":") or self._peek() == closer):
                raise self._error(f"a comma or {closer}")
        return tuple(items)

    def _peek(self) -> str:
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self._at += found
        return found

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise self._error(mark)

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._peek()
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _need(self, pattern: re.Pattern[str], what: str) -> re.Match[str]:
        if found := self._match(pattern):
            return found
        raise self._error(what)

    def _error(self, expected: str) -> SceneFileError:
        line = self._text.count("\n", 0, self._at) + 1
        return SceneFileError(f"{self._path}, line {line}: expected {expected}")
