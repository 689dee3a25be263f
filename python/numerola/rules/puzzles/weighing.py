"""Handling the balance scale: `weighing + move → weighing`, or the reason why not."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.text import Message, msg


class Move(Enum):
    TAKE_LEFT_BAG = "take_left_bag"
    TAKE_LEFT_WEIGHT = "take_left_weight"
    TAKE_RIGHT_BAG = "take_right_bag"
    TAKE_RIGHT_WEIGHT = "take_right_weight"
    SHARE = "share"
    """Make one equal group of weights for each bag, and keep one bag and one group."""


@dataclass(frozen=True)
class Weighing:
    """The scale as it began, and what the player has done to it."""

    start: Equation
    moves: tuple[Move, ...] = ()

    @property
    def pans(self) -> tuple[Side, Side]:
        return self._replay()[:2]

    @property
    def groups(self) -> int:
        """How many groups the pans have been shared into, or 1."""
        return self._replay()[2]

    @property
    def lean(self) -> int:
        """How much heavier the right pan is than the left, in weights."""
        left, right = self.pans
        return right.worth(self.start.solution) - left.worth(self.start.solution)

    @property
    def solved(self) -> bool:
        left, right = self.pans
        return not self.lean and left == Side(1, 0) and not right.bags

    @property
    def formula(self) -> Formula:
        return comparison(*self.pans, self.lean)

    @property
    def remark(self) -> Message:
        """Say how things stand, and what would help."""
        if self.lean:
            return msg("It tips! Take the same off the other pan.")
        if self.solved:
            return msg("One bag is alone. Count its weights!")
        if _why_not_share(self) is None:
            return msg("Only bags on one pan. Now share!")
        if not self.pans[0].bags:
            return msg("No bags are left. Put something back.")
        return msg("Level again!") if self.moves else msg("Take the same off both pans.")

    def _replay(self) -> tuple[Side, Side, int]:
        left, right, groups = self.start.left, self.start.right, 1
        for move in self.moves:
            match move:
                case Move.TAKE_LEFT_BAG:
                    left = replace(left, bags=left.bags - 1)
                case Move.TAKE_LEFT_WEIGHT:
                    left = replace(left, weights=left.weights - 1)
                case Move.TAKE_RIGHT_BAG:
                    right = replace(right, bags=right.bags - 1)
                case Move.TAKE_RIGHT_WEIGHT:
                    right = replace(right, weights=right.weights - 1)
                case Move.SHARE:
                    groups = left.bags
                    left, right = Side(1, 0), Side(0, right.weights // groups)
        return left, right, groups


def handle(weighing: Weighing, move: Move) -> Weighing | Message:
    """Make a move, or say why it cannot be made."""
    if move is Move.SHARE and (reason := _why_not_share(weighing)):
        return reason
    after = replace(weighing, moves=(*weighing.moves, move))
    if any(min(pan.bags, pan.weights) < 0 for pan in after.pans):
        return msg("There are none of those on that pan.")
    return after


def put_back(weighing: Weighing) -> Weighing:
    """Undo the last move, if there is one."""
    return replace(weighing, moves=weighing.moves[:-1])


def comparison(left: Side, right: Side, lean: int) -> Formula:
    """Write two pans with the sign that the beam shows."""
    if not lean:
        return Equation(left, right).formula
    sign = term("<" if lean > 0 else ">", Tint.RED, msg("The sign opens towards the heavier side."))
    return row(left.formula, " ", sign, " ", right.formula)


def _why_not_share(weighing: Weighing) -> Message | None:
    left, right = weighing.pans
    if weighing.lean:
        return msg("Make the scale level before you share.")
    if left.weights or right.bags:
        return msg("First get only bags on one pan, only weights on the other.")
    if left.bags < 2:
        return msg("Sharing needs two bags or more.")
    return None
