"""A linear equation in x, which is also two pans of bags and weights: each bag holds x."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from numerola.rules.formulas import Formula, Tint, row, term
from numerola.rules.text import msg, msg_plural

MOST_WEIGHTS = 40
"""As many as a pan has room for."""

_EQUALS = term("=", Tint.RED, msg("Both sides are worth the same, like a level scale."))


@dataclass(frozen=True)
class Side:
    """`bags` × x + `weights`."""

    bags: int
    weights: int

    def worth(self, x: int) -> int:
        return self.bags * x + self.weights

    @property
    def unknowns(self) -> str:
        return "x" if self.bags == 1 else f"{self.bags}x"

    @property
    def source(self) -> str:
        """The side in ASCII, such as `3x + 4`."""
        return self._after(self.unknowns)

    def source_with(self, x: int) -> str:
        """Write the side with a number in the place of x, such as `3 * 5 + 4`."""
        number = f"({x})" if x < 0 else str(x)
        return self._after(number if self.bags == 1 else f"{self.bags} * {number}")

    @property
    def formula(self) -> Formula:
        known = term(self.weights, Tint.BLUE, msg("A number that we know: the loose weights."))
        if not self.bags:
            return known
        meaning = msg_plural(
            "x is the unknown number: what {count} bag holds.",
            "{count} times the unknown number x: {count} bags that hold the same.",
            self.bags,
        )
        unknown = term(self.unknowns, Tint.VIOLET, meaning)
        return row(unknown, " + ", known) if self.weights else unknown

    def _after(self, unknowns: str) -> str:
        if not self.bags:
            return str(self.weights)
        return f"{unknowns} + {self.weights}" if self.weights else unknowns


@dataclass(frozen=True)
class Equation:
    """The left side has more bags, so it is the heavier one whenever a guess is too big."""

    left: Side
    right: Side

    @property
    def solution(self) -> int:
        return (self.right.weights - self.left.weights) // (self.left.bags - self.right.bags)

    @property
    def source(self) -> str:
        return f"{self.left.source} = {self.right.source}"

    @property
    def formula(self) -> Formula:
        return row(self.left.formula, " ", _EQUALS, " ", self.right.formula)


def draw_equation(level: int, rng: Random, other_than: int | None = None) -> Equation:
    """Draw x + a = b, ax + b = c or ax + b = cx + d, with a whole x from 2 to 12."""
    shared = rng.randint(1, 2) if level == 3 else 0
    spare = rng.randint(*{1: (1, 1), 2: (2, 4), 3: (1, 3)}[level])
    weights = rng.randint(2, 9)
    largest = min(12, (MOST_WEIGHTS - weights) // spare)
    x = rng.choice([x for x in range(2, largest + 1) if x != other_than])
    return Equation(Side(shared + spare, weights), Side(shared, spare * x + weights))
