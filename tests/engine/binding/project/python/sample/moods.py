"""Plain Python that the sample scripts use."""

from enum import IntEnum, StrEnum, auto

TANK = 15


class Mood(StrEnum):
    CALM = auto()
    ANGRY = auto()


class Size(IntEnum):
    SMALL = 1
    VERY_BIG = 2
