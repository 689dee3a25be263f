"""Outlines a script for the editor by reading its source. No line of the game is run."""

from __future__ import annotations

import ast
import enum
import operator
from collections.abc import Callable
from pathlib import Path
from types import GenericAlias
from typing import Any

import godot
from godot import classes
from godot._declarations import Outline, exposed, module_name, script_path
from godot._errors import warn
from godot._exports import export
from godot._objects import Wrapper
from godot._signals import SignalAttribute, signal
from godot._values import NodePath, StringName, Value

_BUILTINS = {kind.__name__: kind for kind in (bool, int, float, str, list)}
_OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.USub: operator.neg,
}


class _UnreadableError(Exception):
    """Only running the code would tell."""


def file_state(path: str) -> object:
    """A value that changes when the file does."""
    try:
        status = _file(path).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def read_outline(path: str) -> tuple[Outline | None, dict[str, object]]:
    """The script's outline, if it has one, and the state of each file that went into it."""
    project = _Project()
    try:
        module = project.module(module_name(path))
        found = [node for node in module.names.values() if module.is_exposed(node)]
        return module.outline(found[0]) if found else None, project.files
    except Exception as error:
        line = getattr(error, "lineno", None) or 0
        warn(f"The editor cannot read {path}: {error}", path, line)
        return None, project.files


def validate(source: str, path: str) -> dict[str, object]:
    """Syntax errors and the list of functions, for the script editor."""
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, ValueError) as error:
        line, column = getattr(error, "lineno", 1) or 1, getattr(error, "offset", 1) or 1
        problem = {"path": path, "line": line, "column": column, "message": str(error)}
        return {"valid": False, "errors": [problem]}
    functions = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef)]
    return {"valid": True, "functions": [f"{node.name}:{node.lineno}" for node in functions]}


def _file(path: str) -> Path:
    return Path(classes.ProjectSettings.globalize_path(path))


def _assignment(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name, value
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
            return name, value
    return None


class _Project:
    def __init__(self) -> None:
        self.files: dict[str, object] = {}
        self._modules: dict[str, _Module] = {}

    def module(self, name: str) -> _Module:
        if name not in self._modules:
            self._modules[name] = self._parse(name)
        return self._modules[name]

    def resolve(self, dotted: str) -> Any:
        """What an absolute name such as `godot.Node` or `game.lamp.Lamp` stands for."""
        first, *rest = dotted.split(".")
        found = {"godot": godot, "enum": enum}.get(first) or self.module(first)
        for name in rest:
            found = _attribute(found, name)
        return found

    def _parse(self, name: str) -> _Module:
        for source_name in (name, f"{name}.__init__"):
            path = script_path(source_name)
            self.files[path] = file_state(path)
            if self.files[path]:
                return _Module(self, name, source_name, ast.parse(_file(path).read_bytes(), path))
        if _file(script_path(name)).with_suffix("").is_dir():
            return _Module(self, name, f"{name}.__init__", ast.Module([], []))
        raise _UnreadableError(f"{name} is not a module of this project")


def _attribute(owner: Any, name: str) -> Any:
    if isinstance(owner, _Module):
        return owner.lookup(name) if name in owner.names else owner.submodule(name)
    if isinstance(owner, _Class) or name.startswith("_"):
        raise _UnreadableError(f"{name} is known only when the game runs")
    return getattr(owner, name)


class _Class:
    """A class of the project that is not an enum."""

    def __init__(self, module: _Module, node: ast.ClassDef) -> None:
        self.module, self.node = module, node


class _Module:
    def __init__(self, project: _Project, name: str, source_name: str, tree: ast.Module) -> None:
        self._project, self._name, self._path = project, name, script_path(source_name)
        self._values: dict[str, object] = {}
        # An imported name maps to its absolute dotted name; any other, to its definition.
        self.names: dict[str, Any] = {}
        for statement in tree.body:
            match statement:
                case ast.ClassDef():
                    self.names[statement.name] = statement
                case ast.Import(names=aliases):
                    for alias in aliases:
                        top = alias.name.partition(".")[0]
                        self.names[alias.asname or top] = alias.name if alias.asname else top
                case ast.ImportFrom(module=module, names=aliases, level=level):
                    package = source_name.split(".")[:-level] if level else []
                    for alias in aliases:
                        parts = filter(None, [*package, module, alias.name])
                        self.names[alias.asname or alias.name] = ".".join(parts)
                case _ if assignment := _assignment(statement):
                    self.names[assignment[0]] = assignment[1]

    def submodule(self, name: str) -> _Module:
        return self._project.module(f"{self._name}.{name}")

    def lookup(self, name: str) -> Any:
        if name not in self._values:
            definition = self.names[name]
            if definition == f"{self._name}.{name}":
                self._values[name] = self.submodule(name)
            elif isinstance(definition, str):
                self._values[name] = self._project.resolve(definition)
            elif isinstance(definition, ast.ClassDef):
                self._values[name] = self._class(definition)
            else:
                self._values[name] = self._evaluate(definition)
        return self._values[name]

    def is_exposed(self, node: object) -> bool:
        decorators = node.decorator_list if isinstance(node, ast.ClassDef) else []
        return any(self._if_readable(decorator) is exposed for decorator in decorators)

    def outline(self, node: ast.ClassDef) -> Outline:
        outline = self._members(node)
        if not outline.base:
            raise _UnreadableError(f"{node.name} does not inherit from a node class")
        return outline

    def _members(self, node: ast.ClassDef) -> Outline:
        outline = Outline("", {}, {}, {})
        for base in reversed(self._bases(node)):
            if isinstance(base, _Class):
                inherited = base.module._members(base.node)
                outline.exports.update(inherited.exports)
                outline.signals.update(inherited.signals)
                outline.methods.update(inherited.methods)
                outline = outline._replace(base=inherited.base or outline.base)
            elif isinstance(base, type) and issubclass(base, Wrapper):
                outline = outline._replace(base=base._engine_class)
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                parameters = [*statement.args.posonlyargs, *statement.args.args][1:]
                outline.methods[statement.name] = tuple(each.arg for each in parameters)
            elif (assignment := _assignment(statement)) and isinstance(assignment[1], ast.Call):
                self._declare(outline, assignment[0], assignment[1])
        return outline

    def _bases(self, node: ast.ClassDef) -> list[object]:
        bases = (base.value if isinstance(base, ast.Subscript) else base for base in node.bases)
        return [self._if_readable(base) for base in bases]

    def _declare(self, outline: Outline, name: str, call: ast.Call) -> None:
        function = self._if_readable(call.func)
        if function is signal:
            outline.signals[name] = SignalAttribute(tuple(map(self._if_readable, call.args)))
        elif function is export:
            given = dict(zip(("kind", "default"), call.args, strict=False))
            given |= {each.arg: each.value for each in call.keywords if each.arg}
            options = {"kind": self._exported_type(self._evaluate(given.pop("kind")))}
            for option, node in given.items():
                try:
                    options[option] = self._evaluate(node)
                except _UnreadableError as error:
                    warn(
                        f"The inspector ignores {name}'s {option}: {error}", self._path, call.lineno
                    )
            declared: Any = export(**options)
            declared.__set_name__(None, name)
            outline.exports[name] = declared

    def _exported_type(self, kind: Any) -> Any:
        """The inspector knows a script's class by the engine class that it extends."""
        if isinstance(kind, _Class):
            return getattr(classes, kind.module.outline(kind.node).base)
        return kind

    def _class(self, node: ast.ClassDef) -> object:
        bases = self._bases(node)
        if not any(isinstance(base, enum.EnumType) for base in bases):
            return _Class(self, node)
        base: Any = enum.IntEnum if int in bases else enum.StrEnum if str in bases else bases[-1]
        members = []
        for name, value in filter(None, map(_assignment, node.body)):
            if not name.startswith("_"):
                readable = self._if_readable(value)
                members.append((name, object() if readable is None else readable))
        return base(node.name, members)

    def _if_readable(self, node: ast.expr) -> Any:
        try:
            return self._evaluate(node)
        except (_UnreadableError, AttributeError, TypeError, ValueError):
            return None

    def _evaluate(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Tuple(elts=items):
                return tuple(map(self._evaluate, items))
            case ast.List(elts=items):
                return list(map(self._evaluate, items))
            case ast.Name(id=name) if name in self.names:
                return self.lookup(name)
            case ast.Name(id=name) if name in _BUILTINS:
                return _BUILTINS[name]
            case ast.Attribute(value=owner, attr=name):
                return _attribute(self._evaluate(owner), name)
            case ast.Subscript(value=ast.Name(id="list"), slice=element):
                return GenericAlias(list, self._exported_type(self._evaluate(element)))
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](self._evaluate(operand))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](self._evaluate(left), self._evaluate(right))
            case ast.Call(func=callee, args=args, keywords=keywords) if _is_harmless(
                function := self._evaluate(callee)
            ):
                named = {each.arg: self._evaluate(each.value) for each in keywords if each.arg}
                return function(*map(self._evaluate, args), **named)
        raise _UnreadableError(f"{ast.unparse(node)} is known only when the game runs")


def _is_harmless(function: object) -> bool:
    """Whether calling it only makes a value."""
    harmless = Value | NodePath | StringName | enum.auto
    return isinstance(function, type) and issubclass(function, harmless)
