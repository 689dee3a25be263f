"""What the active unit can be told to do, and the reasons why it may not."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from numerola.rules.puzzles import Attempt, Grade
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg


@dataclass(frozen=True)
class Move:
    to: Cell


@dataclass(frozen=True)
class UndoMove:
    pass


@dataclass(frozen=True)
class UseSkill:
    skill: str
    target: Cell
    focus: bool = False
    """Charge the skill for a turn instead of using it now."""


@dataclass(frozen=True)
class ReleaseFocus:
    grades: tuple[Grade, ...]
    """One for each puzzle of the riddle that was answered."""


@dataclass(frozen=True)
class AnswerSeal:
    attempt: Attempt


@dataclass(frozen=True)
class UseItem:
    item: str


@dataclass(frozen=True)
class EndTurn:
    pass


Command: TypeAlias = Move | UndoMove | UseSkill | ReleaseFocus | AnswerSeal | UseItem | EndTurn


class Refusal(Enum):
    BATTLE_OVER = msg("The battle is over.")
    RIDDLE_WAITING = msg("Solve the puzzle first.")
    NO_RIDDLE = msg("No puzzle is waiting.")
    NO_WAY = msg("There is no way to that tile.")
    OCCUPIED = msg("Someone is standing there.")
    TOO_FEW_POINTS = msg("Not enough action points.")
    NOTHING_TO_UNDO = msg("There is no move to undo.")
    UNKNOWN_SKILL = msg("That skill is not learned yet.")
    COOLING_DOWN = msg("That skill is still resting.")
    CANNOT_FOCUS = msg("No skill here can be Focused.")
    OUT_OF_RANGE = msg("Too far away.")
    TOO_STEEP = msg("The ledge is too high to strike across.")
    OUT_OF_SIGHT = msg("Something is in the way.")
    NO_TARGET = msg("Aim at an enemy.")
    NO_FRIEND = msg("Aim at a hero.")
    NO_FREE_TILE = msg("Aim at an empty tile.")
    NO_SEAL = msg("Aim at an enemy with a seal.")
    SEALED = msg("The seal stops all damage. Break it first!")
    NEEDS_A_MIND = msg("Auto cannot solve riddles. This seal needs you!")
    UNHURT = msg("There is nothing to heal.")
    FULL_OF_POINTS = msg("There is no room for more action points.")
    NONE_LEFT = msg("There are none left.")

    @property
    def reason(self) -> Message:
        return self.value
