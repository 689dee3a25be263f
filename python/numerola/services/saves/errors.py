"""Why a save cannot be opened."""

from __future__ import annotations

from typing import TypeAlias

Trail: TypeAlias = tuple[str | int, ...]
"""The fields, keys and indices that lead to a value."""


class SaveError(Exception):
    """A save cannot be used, and has been left as it was."""


class InUseError(SaveError):
    """Another running copy of the game has the profile open."""


class TooNewError(SaveError):
    """A newer version of the game wrote the save."""

    def __init__(self, problem: str, name: str) -> None:
        super().__init__(problem)
        self.name = name
        """The player's name, if the newer format still keeps it in the same place."""


class DamagedError(SaveError):
    def __init__(self, problem: str, trail: Trail = ()) -> None:
        super().__init__(f"{'.'.join(map(str, trail))}: {problem}" if trail else problem)
        self.trail = trail


class MissingContentError(DamagedError):
    """The save names a skill, a fighter or the like that the game no longer has."""
