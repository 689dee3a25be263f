"""How the Trig Lens is set, how its beam turns, and what can be read from it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from math import radians

from numerola.rules import trigonometry
from numerola.rules.formulas import Formula, Over, Root, Term, Tint, row, term
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import FULL_TURN, SPECIAL_ANGLES, Ratio

_SNAP_DEGREES = 3.5
_TERMS = {
    Ratio.SIN: (Tint.VIOLET, msg("Sine: opposite over hypotenuse. In the Lens, the height.")),
    Ratio.COS: (Tint.GREEN, msg("Cosine: adjacent over hypotenuse. In the Lens, the way across.")),
    Ratio.TAN: (Tint.RED, msg("Tangent: opposite over adjacent. In the Lens, the wall's height.")),
}


class Layer(Enum):
    COSINE_WAVE = "cosine_wave"
    TAN_WALL = "tan_wall"
    RADIAN_ARC = "radian_arc"


@dataclass(frozen=True)
class Beam:
    degrees: int = 0
    layers: tuple[Layer, ...] = ()

    @staticmethod
    def showing(ratio: Ratio, degrees: int = 0) -> Beam:
        layers = {Ratio.COS: (Layer.COSINE_WAVE,), Ratio.TAN: (Layer.TAN_WALL,)}
        return Beam(degrees, layers.get(ratio, ()))

    def dragged(self, degrees: float, notched: bool = False) -> Beam:
        """Follow the pointer to a whole degree, or to a special angle that is near."""
        degrees %= FULL_TURN
        nearest = min((*SPECIAL_ANGLES, FULL_TURN), key=lambda special: abs(special - degrees))
        snaps = notched or abs(nearest - degrees) <= _SNAP_DEGREES
        return replace(self, degrees=(nearest if snaps else round(degrees)) % FULL_TURN)

    def stepped(self, way: int, notched: bool = False) -> Beam:
        """Turn by a degree or to the next special angle: anticlockwise for 1, clockwise for -1."""
        ahead = ((self.degrees + way * turn) % FULL_TURN for turn in range(1, FULL_TURN))
        return replace(self, degrees=next(a for a in ahead if a in SPECIAL_ANGLES or not notched))

    def toggled(self, layer: Layer) -> Beam:
        shown = set(self.layers) ^ {layer}
        return replace(self, layers=tuple(each for each in Layer if each in shown))

    def reading(self, ratio: Ratio, hidden: bool = False) -> Formula:
        """Give the value: exact at a special angle, and otherwise to two decimals."""
        name = ratio_term(ratio)
        if hidden:
            return row(name, " = ?")
        if not ratio.exists_at(self.degrees):
            return row(name, ": ", msg("undefined"))
        if trigonometry.is_special(self.degrees):
            return row(name, " = ", stacked(trigonometry.exact(ratio, self.degrees)))
        return row(name, f" ~ {float(trigonometry.rounded(ratio, self.degrees)):.2f}")

    def angle(self, hidden: bool = False) -> Maths:
        if hidden or Layer.RADIAN_ARC not in self.layers:
            return Maths(f"θ = {self.degrees}°")
        if trigonometry.is_special(self.degrees):
            return Maths(f"θ = {self.degrees}° = {trigonometry.in_radians(self.degrees)} rad")
        return Maths(f"θ = {self.degrees}° ~ {radians(self.degrees):.2f} rad")


def ratio_term(ratio: Ratio, angle: str = "θ") -> Term:
    """Colour a ratio as the Lens does."""
    return term(f"{ratio} {angle}", *_TERMS[ratio])


def stacked(value: str | Fraction) -> Formula:
    """Typeset a value such as `-sqrt(3)/2`."""
    source = str(value)
    top, _, bottom = source.removeprefix("-").partition("/")
    size: Formula = Root(Maths(top[5:-1])) if top.startswith("sqrt(") else Maths(top)
    size = Over(size, Maths(bottom)) if bottom else size
    return row("-", size) if source.startswith("-") else size
