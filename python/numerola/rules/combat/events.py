"""What happened in a battle, in the order in which it is to be shown."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TypeAlias

from numerola.rules.combat.kinds import Item, SealPlan, Skill
from numerola.rules.combat.state import Side, Unit
from numerola.rules.puzzles.seals import Seal
from numerola.rules.terrain import Cell
from numerola.rules.text import msg


@dataclass(frozen=True)
class TurnBegan:
    unit: str
    round: int


@dataclass(frozen=True)
class UnitMoved:
    unit: str
    path: tuple[Cell, ...]


@dataclass(frozen=True)
class TurnLost:
    unit: str


@dataclass(frozen=True)
class UnitJumped:
    unit: str
    cell: Cell


@dataclass(frozen=True)
class UnitShoved:
    """It was pulled or pushed to `cell`."""

    unit: str
    cell: Cell


@dataclass(frozen=True)
class MoveUndone:
    unit: str
    cell: Cell


@dataclass(frozen=True)
class BlowStruck:
    """One hit of a skill landed on `target`. The hurts that it caused follow it."""

    unit: str
    skill: Skill
    target: Cell
    focused: bool = False
    area: tuple[Cell, ...] = ()
    """The cells that a Focus filled in place of the skill's own blast."""


@dataclass(frozen=True)
class UnitHurt:
    unit: str
    damage: int
    hp: int
    blocked: int = 0
    """The damage that armour took."""
    source: Cell | None = None
    """Where the blow came from. Fire comes from nowhere."""
    focused: bool = False
    absorbed: int = 0
    """The damage that a shield took."""


@dataclass(frozen=True)
class DiceRolled:
    unit: str
    faces: tuple[int, ...]
    doubling: bool = False


@dataclass(frozen=True)
class CoinFlipped:
    unit: str
    dodged: bool


class Condition(Enum):
    SHIELDED = msg("Shielded!")
    MARKED = msg("Marked!")
    TAUNTING = msg("Over here!")
    CHILLED = msg("Chilled!")
    GROWN = msg("It grows!")
    HARDENED = msg("It hardens!")


@dataclass(frozen=True)
class UnitChanged:
    unit: Unit
    """The unit as it is afterwards."""
    condition: Condition


@dataclass(frozen=True)
class UnitDowned:
    unit: str


@dataclass(frozen=True)
class UnitHealed:
    unit: str
    amount: int
    hp: int


@dataclass(frozen=True)
class UnitSplit:
    unit: str
    parts: tuple[Unit, ...]


@dataclass(frozen=True)
class ItemUsed:
    unit: str
    item: Item


@dataclass(frozen=True)
class BlowDeflected:
    """A seal took the whole of a hit."""

    unit: str


@dataclass(frozen=True)
class SealRaised:
    unit: str
    seal: Seal
    plan: SealPlan


@dataclass(frozen=True)
class SealHeld:
    """A try failed. The seal may have given a clue, or changed its numbers."""

    unit: str
    seal: Seal


@dataclass(frozen=True)
class SealBroken:
    unit: str


@dataclass(frozen=True)
class FiresChanged:
    burning: frozenset[Cell]


@dataclass(frozen=True)
class FocusBegan:
    unit: str


@dataclass(frozen=True)
class FocusShaken:
    unit: str


@dataclass(frozen=True)
class FocusLapsed:
    """No foe was left in reach, so the hero got the skill and the action points back."""

    unit: str


@dataclass(frozen=True)
class FocusReleased:
    unit: str
    power: Fraction
    extra_hits: int
    pierces: bool


@dataclass(frozen=True)
class BattleEnded:
    winner: Side


Event: TypeAlias = (
    TurnBegan
    | TurnLost
    | UnitMoved
    | UnitJumped
    | UnitShoved
    | MoveUndone
    | BlowStruck
    | UnitHurt
    | DiceRolled
    | CoinFlipped
    | UnitChanged
    | UnitDowned
    | UnitHealed
    | UnitSplit
    | ItemUsed
    | BlowDeflected
    | SealRaised
    | SealHeld
    | SealBroken
    | FiresChanged
    | FocusBegan
    | FocusShaken
    | FocusLapsed
    | FocusReleased
    | BattleEnded
)
