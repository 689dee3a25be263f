"""Value types such as Vector2 and Color: immutable tuples whose arithmetic is the engine's."""

from collections.abc import Callable
from functools import cache, partial
from operator import itemgetter
from typing import Any, ClassVar

from godot import _api, _native
from godot._arguments import by_position
from godot._enums import Lazy, enum_attributes

# The engine's Variant.Operator numbers.
_ADD, _SUBTRACT, _MULTIPLY, _DIVIDE, _NEGATE, _POSITIVE, _MODULO = range(6, 13)


class NodePath(str):
    """A path to a node or a property. A plain str does as well wherever one is expected."""

    __slots__ = ()


class StringName(str):
    """Text that the engine should keep as a StringName where any type is allowed."""

    __slots__ = ()


_native.register_value_class(_api.KINDS["NodePath"], NodePath)
_native.register_value_class(_api.KINDS["StringName"], StringName)


def type_names(values: tuple[object, ...]) -> str:
    return ", ".join(type(value).__name__ for value in values)


def _binary(operator: int, symbol: str) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        result = _native.evaluate(operator, left, right)
        if result is not NotImplemented:
            return result
        if symbol in "/%" and (right == 0 or (type(right) is type(left) and 0 in right)):
            raise ZeroDivisionError(f"{left!r} {symbol} {right!r}")
        # Returning NotImplemented would let tuple concatenate or repeat instead.
        raise TypeError(f"unsupported operand types for {symbol}: {type_names((left, right))}")

    return apply


_multiply = _binary(_MULTIPLY, "*")
_add = _binary(_ADD, "+")


class Value(tuple[Any, ...]):
    """What all value types share."""

    __slots__ = ()
    _kind: ClassVar[int]

    def __new__(cls, *args: object, **keywords: object) -> Any:
        if keywords:
            args = cls._ordered(args, keywords)
        value = _native.construct(cls._kind, args)
        if value is NotImplemented:
            raise TypeError(f"{cls.__name__} cannot be made from ({type_names(args)})")
        return value

    @classmethod
    def _ordered(cls, args: tuple[object, ...], keywords: dict[str, object]) -> tuple[object, ...]:
        for parameters in _api.value_record(cls.__name__)["constructors"]:
            names = {parameter[0] for parameter in parameters[len(args) :]}
            if names == keywords.keys():
                return by_position(cls.__name__, parameters, args, keywords)
        raise TypeError(f"{cls.__name__} cannot be made with {', '.join(keywords)}")

    __add__ = _add
    __sub__ = _binary(_SUBTRACT, "-")
    __mul__ = _multiply
    __truediv__ = _binary(_DIVIDE, "/")
    __mod__ = _binary(_MODULO, "%")

    def __radd__(self, other: Any) -> Any:
        return _add(other, self)

    def __rmul__(self, other: Any) -> Any:
        return _multiply(other, self)

    def __neg__(self) -> Any:
        result = _native.evaluate(_NEGATE, self, None)
        if result is NotImplemented:
            raise TypeError(f"a {type(self).__name__} cannot be negated")
        return result

    def __bool__(self) -> bool:
        return any(self)

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self).__name__
        raise AttributeError(f"a {kind} is immutable: make a new {kind} instead of setting {name}")

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self).__name__, tuple(self))

    def __repr__(self) -> str:
        numbers = (f"{number:.7g}" if isinstance(number, float) else str(number) for number in self)
        return f"{type(self).__name__}({', '.join(numbers)})"


def _restore(name: str, numbers: tuple[float, ...]) -> Value:
    return tuple.__new__(value_class(name), numbers)


def _new_color(cls: type[Value], *args: object, **keywords: object) -> Any:
    # Left to itself, the engine would log an error and carry on with black.
    if args and isinstance(args[0], str):
        unknown = Value.__new__(cls, -1, -1, -1)
        if _native.call_static(cls._kind, "from_string", (args[0], unknown)) == unknown:
            raise ValueError(f"{args[0]!r} is neither a colour's name nor a code like '#ffcc00'")
    return Value.__new__(cls, *args, **keywords)


def _method(owner: str, name: str, record: _api.MethodRecord) -> object:
    _, is_static, _, parameters, _ = record
    first = 0 if is_static else 1
    call = partial(_native.call_static, _api.KINDS[owner]) if is_static else _native.call

    def method(*args: object, **keywords: object) -> Any:
        if keywords or len(args) - first != len(parameters):
            args = args[:first] + by_position(f"{owner}.{name}", parameters, args[first:], keywords)
        result = call(name, args)
        if result is NotImplemented:
            raise TypeError(f"{owner}.{name}() cannot take ({type_names(args[first:])})")
        return result

    return staticmethod(method) if is_static else method


def _member(name: str) -> property:
    return property(lambda value: _native.member(value, name))


@cache
def value_class(name: str) -> type[Value]:
    record, kind = _api.value_record(name), _api.KINDS[name]
    namespace: dict[str, object] = {"__slots__": (), "__module__": "godot", "_kind": kind}
    namespace |= enum_attributes(name, record["enums"])
    namespace |= {key: Lazy(partial(_native.constant, kind, key)) for key in record["constants"]}
    namespace |= {key: _method(name, key, method) for key, method in record["methods"].items()}
    namespace |= {key: _member(key) for key in record["members"]}
    namespace |= {key: property(itemgetter(at)) for at, key in enumerate(record["fields"])}
    if name == "Color":
        namespace["__new__"] = _new_color
    cls = type(name, (Value,), namespace)
    _native.register_value_class(kind, cls)
    return cls
