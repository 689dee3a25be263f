"""The engine's classes, singletons, value types and enums, each made when it is first named.

Type checkers read the generated classes.pyi in place of this file.
"""

from godot import _api, _enums, _native, _objects, _values


def __getattr__(name: str) -> object:
    if name in _api.SINGLETONS:
        found = _native.singleton(name)
        if found is None:
            raise RuntimeError(f"the engine is not running its {name} singleton")
    elif name in _api.CLASSES:
        found = _objects.engine_class(name)
    elif name in _api.VALUES:
        found = _values.value_class(name)
    elif name in _api.ENUMS:
        found = _enums.engine_enum(name)
    else:
        raise AttributeError(f"godot has no {name!r}")
    globals()[name] = found
    return found
