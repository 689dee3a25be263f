"""The board as trigonometry sees it: east is +x and north is −y, so angles turn anticlockwise."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, cos, hypot, radians, sin

from numerola.rules.answers import Kind
from numerola.rules.answers.reading import readings
from numerola.rules.answers.verdicts import UnreadableError
from numerola.rules.combat.sketch import Ink, Spot, Stroke, Tag
from numerola.rules.combat.state import Battle
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, msg

_FARTHEST = 12


@dataclass(frozen=True)
class Compass:
    origin: Cell
    quarters: int = 0
    """How many quarter turns anticlockwise its first axis is from east."""

    @staticmethod
    def facing(origin: Cell, cell: Cell) -> Compass:
        """Turn the first axis to the line of tiles that runs most nearly towards `cell`."""
        return max((Compass(origin, n) for n in range(4)), key=lambda c: c.offsets(cell)[0])

    def offsets(self, cell: Cell) -> tuple[int, int]:
        """Count the tiles ahead and to the left: east and north, unless it is turned."""
        ahead, left = cell.x - self.origin.x, self.origin.y - cell.y
        for _ in range(self.quarters):
            ahead, left = left, -ahead
        return ahead, left

    def spot(self, ahead: float, left: float) -> Spot:
        for _ in range(self.quarters):
            ahead, left = -left, ahead
        return self.origin.x + ahead, self.origin.y - left

    def cell(self, ahead: float, left: float) -> Cell:
        return Cell(*map(round, self.spot(ahead, left)))

    def towards(self, degrees: float, length: float) -> Spot:
        return self.spot(length * cos(radians(degrees)), length * sin(radians(degrees)))

    def ray(self, degrees: float, length: float, ink: Ink) -> Stroke:
        return Stroke((self.spot(0, 0), self.towards(degrees, length)), ink, arrow=True)

    def arc(self, start: float, sweep: float, radius: float, ink: Ink) -> Stroke:
        pieces = max(2, ceil(abs(sweep) / 8))
        angles = (start + sweep * piece / pieces for piece in range(pieces + 1))
        return Stroke(tuple(self.towards(degrees, radius) for degrees in angles), ink)

    def distance(self, cell: Cell) -> float:
        return hypot(*self.offsets(cell))


def note(at: Spot, source: str | int, ink: Ink = Ink.GIVEN) -> Tag:
    return Tag(at, msg("{value}", value=Maths(str(source))), ink)


def given(attempt: Attempt, place: int, most: float = _FARTHEST) -> float | None:
    """Give the player's number for a step, if it is there and small enough to draw."""
    if place >= len(attempt.marks):
        return None
    mark = attempt.marks[place]
    value = mark.value
    if value is None:
        try:
            value = readings(mark.typed, Kind.NUMBER, "en", None, 1)[0].parts[0].value.rounded(3)
        except UnreadableError:
            return None
    return float(value) if abs(value) <= most else None


def on_board(battle: Battle, cells: list[Cell]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(filter(battle.terrain.walkable, cells)))
