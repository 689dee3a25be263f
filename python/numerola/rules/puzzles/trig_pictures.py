"""The pictures of trigonometry, as data: right triangles, tides and the Trig Lens."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.puzzles.beam import Beam


@dataclass(frozen=True)
class RightTriangle:
    """Drawn to scale. The labels are notation, and an empty one is left out."""

    degrees: int
    angle: str
    opposite: str = ""
    adjacent: str = ""
    hypotenuse: str = ""
    from_top: bool = False
    """The marked angle is the upper one, so the opposite side lies on the ground."""
    lighthouse: bool = False
    """The upright side is a lighthouse."""


@dataclass(frozen=True)
class TideChart:
    """The graph of middle + amplitude × sin(360° × t / period), on a grid."""

    middle: int
    amplitude: int
    period: int


@dataclass(frozen=True)
class Lens:
    """The unit circle, whose beam the player turns."""

    start: Beam
    readings: bool = True
    """The values are shown while the puzzle is open, not only after it."""
    notched: bool = False
    """The beam stops only at special angles."""
    figure: RightTriangle | None = None
    """It is drawn in the place of the wave."""
    ships: bool = False
    """A ship lies at each step's answer, hidden in fog until that step is settled."""
