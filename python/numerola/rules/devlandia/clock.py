"""Devlandia's clock. A second of play is a little over two of its minutes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

DAY_SECONDS = 600
_MINUTES = 24 * 60
_FIRST_MINUTE = 8 * 60


class DayPhase(Enum):
    DAY = auto()
    DUSK = auto()
    NIGHT = auto()


@dataclass(frozen=True)
class DayClock:
    seconds: float = 0.0
    """Played since the first morning."""

    @property
    def day(self) -> int:
        return self._minutes // _MINUTES + 1

    @property
    def hour(self) -> int:
        return self._minutes % _MINUTES // 60

    @property
    def minute(self) -> int:
        return self._minutes % 60

    @property
    def phase(self) -> DayPhase:
        if 6 <= self.hour < 18:
            return DayPhase.DAY
        return DayPhase.DUSK if 18 <= self.hour < 20 else DayPhase.NIGHT

    @property
    def _minutes(self) -> int:
        return _FIRST_MINUTE + int(self.seconds * _MINUTES / DAY_SECONDS)
