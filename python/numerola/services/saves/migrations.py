"""Brings a profile that an older version saved up to the present format."""

from __future__ import annotations

from collections.abc import Callable

from numerola.services.saves.envelope import FORMAT, Data
from numerola.services.saves.errors import DamagedError

MIGRATIONS: dict[int, Callable[[Data], Data]] = {}
"""For each format before the present one, what turns its JSON into the next format's."""


def migrate(version: int, profile: Data) -> Data:
    for old in range(version, FORMAT):
        step = MIGRATIONS[old]
        try:
            profile = step(profile)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise DamagedError(f"not a profile of format {old}: {error!r}") from error
    return profile
