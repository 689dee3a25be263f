"""Puts keyword arguments in order, since the engine takes its arguments by position only."""

from collections.abc import Mapping, Sequence

from godot import _api, _native


def by_position(
    name: str,
    parameters: Sequence[_api.Parameter],
    args: Sequence[object],
    keywords: Mapping[str, object],
) -> tuple[object, ...]:
    """Every argument in order, with defaults filled in. `name` is for error messages."""
    if len(args) > len(parameters):
        raise TypeError(f"{name}() takes at most {len(parameters)} arguments, not {len(args)}")
    remaining = parameters[len(args) :]
    for keyword in keywords.keys() - {parameter[0] for parameter in remaining}:
        raise TypeError(f"{name}() got an unexpected or repeated argument {keyword!r}")
    return (*args, *(_value(name, parameter, keywords) for parameter in remaining))


def _value(name: str, parameter: _api.Parameter, keywords: Mapping[str, object]) -> object:
    if parameter[0] in keywords:
        return keywords[parameter[0]]
    if len(parameter) == 2:
        raise TypeError(f"{name}() is missing its argument {parameter[0]!r}")
    default = parameter[2]
    if not isinstance(default, tuple):
        return default
    from godot._values import value_class  # That module is built on this one.

    type_name, numbers = default
    if not numbers:
        return _native.construct(_api.KINDS[type_name], ())
    return tuple.__new__(value_class(type_name), numbers)
