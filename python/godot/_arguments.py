"""Puts keyword arguments in order, since the engine takes its arguments by position only."""

from collections.abc import Collection, Mapping, Sequence

from godot import _api, _native

Plan = tuple[tuple[str, object], ...]
"""The name and default of each parameter that is not given by position."""


def by_position(
    name: str,
    parameters: Sequence[_api.Parameter],
    args: Sequence[object],
    keywords: Mapping[str, object],
) -> tuple[object, ...]:
    """Every argument in order, with defaults filled in. `name` is for error messages."""
    plan = plan_for(name, parameters, len(args), keywords)
    return (*args, *[keywords.get(parameter, default) for parameter, default in plan])


def plan_for(
    name: str, parameters: Sequence[_api.Parameter], given: int, keywords: Collection[str]
) -> Plan:
    """Check one way of calling, with `given` arguments by position and these keywords."""
    if given > len(parameters):
        raise TypeError(f"{name}() takes at most {len(parameters)} arguments, not {given}")
    remaining = parameters[given:]
    for keyword in set(keywords) - {parameter[0] for parameter in remaining}:
        raise TypeError(f"{name}() got an unexpected or repeated argument {keyword!r}")
    return tuple((it[0], None if it[0] in keywords else _default(name, it)) for it in remaining)


def _default(name: str, parameter: _api.Parameter) -> object:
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
