"""Seals of trigonometry: a side from an angle, a value round the circle, and a tangent."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from random import Random

from numerola.rules.formulas import Formula, row
from numerola.rules.puzzles.attempt import Attempt
from numerola.rules.puzzles.beam import Beam, stacked
from numerola.rules.puzzles.model import Puzzle
from numerola.rules.puzzles.topics.trigonometry import identity, sides, steps, unit_circle
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.puzzles.unsealing import broken_or_renewed
from numerola.rules.text import Maths, Message, msg
from numerola.rules.trigonometry import Ratio

TOPIC = "angles"


@dataclass(frozen=True)
class AngleSeal:
    level: int
    ratio: Ratio
    numbers: tuple[int, ...]
    """By level: an angle and a length; an angle; the three sides of a right triangle."""

    @staticmethod
    def drawn(level: int, rng: Random) -> AngleSeal:
        return rng.choice(_every_seal(level))

    @property
    def label(self) -> Message:
        if self.level == 3:
            return steps.maths(f"{self.ratio} θ = {self._given}, tan θ = ?")
        times = f"{self.numbers[1]} * " if self.level == 1 else ""
        return steps.maths(f"{times}{self.ratio} {self.numbers[0]}° = ?")

    @property
    def formula(self) -> Formula:
        if self.level == 3:
            return row(f"{self.ratio} θ = ", stacked(self._given), ",  tan θ = ?")
        return self.label

    @property
    def clue(self) -> Message | None:
        return msg("θ is an acute angle") if self.level == 3 else None

    def unbinding(self) -> Puzzle:
        if self.level == 1:
            degrees, length = self.numbers
            return sides.side_puzzle(self.ratio, degrees, length, self.level)
        if self.level == 2:
            return unit_circle.by_mirroring(self.ratio, self.numbers[0], self.level)
        opposite, adjacent, longest = self.numbers
        sine, cosine = Fraction(opposite, longest), Fraction(adjacent, longest)
        return identity.from_one(self.ratio, sine, cosine, self.level, to_tan=True)

    def probing(self) -> Puzzle:
        """Ask for the answer alone, with a Lens that shows no values."""
        worked = self.unbinding()
        last = replace(worked.steps[-1], follows=None)
        if self.level > 1:
            return replace(worked, steps=(last,))
        lens = Lens(Beam.showing(self.ratio, self.numbers[0]), readings=False, notched=True)
        formula = row(f"x = {self.numbers[1]} * {self.ratio} {self.numbers[0]}°")
        caption = (msg("Find {value}.", value=Maths("x")),)
        return replace(worked, steps=(last,), picture=lens, formula=formula, caption=caption)

    def probed(self, attempt: Attempt, rng: Random) -> AngleSeal | None:
        return broken_or_renewed(self, attempt, rng)

    def renewed(self, rng: Random) -> AngleSeal:
        """Make a seal of the same form with another answer."""
        return rng.choice([s for s in _every_seal(self.level) if _answer(s) != _answer(self)])

    @property
    def _given(self) -> Fraction:
        top, bottom = steps.SIDES[self.ratio]
        return Fraction(self.numbers[top], self.numbers[bottom])


@cache
def _answer(seal: AngleSeal) -> str:
    """It takes a whole puzzle to find, and renewing a seal asks for every seal's."""
    return seal.unbinding().steps[-1].expected


def _every_seal(level: int) -> list[AngleSeal]:
    ratios = (Ratio.SIN, Ratio.COS)
    if level == 1:
        halves = sides.RATIONAL[:2]
        return [AngleSeal(1, r, (angle, n)) for r, angle in halves for n in range(6, 31, 2)]
    if level == 2:
        return [AngleSeal(2, r, (a,)) for r in ratios for a in unit_circle.OBLIQUE if a > 90]
    triangles = [t for a, b, c in steps.TRIPLES[:3] for t in ((a, b, c), (b, a, c))]
    return [AngleSeal(3, r, triangle) for r in ratios for triangle in triangles]
