"""The time that the engine spends in Python, including the engine calls that Python makes."""

from godot import _native


def start() -> None:
    """Starts counting from zero. Until then, the counting costs nothing."""
    _native.set_timing(True)


def stop() -> None:
    _native.set_timing(False)


def seconds() -> float:
    """The total since start(), up to this moment or to stop()."""
    return _native.timed_seconds()
