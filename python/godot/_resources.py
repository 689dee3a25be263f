"""Loading resources with their class checked."""

from typing import TypeVar

from godot import classes

T = TypeVar("T")


def load(path: str, kind: type[T]) -> T:
    """The resource at a res:// or user:// path."""
    if not classes.ResourceLoader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}, or it has not been imported")
    resource: object = classes.ResourceLoader.load(path)
    if resource is None:
        raise OSError(f"{path} did not load; the engine's error above says why")
    if not isinstance(resource, kind):
        raise TypeError(f"{path} is a {type(resource).__name__}, not a {kind.__name__}")
    return resource
