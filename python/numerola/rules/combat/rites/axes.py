"""What linear algebra's rites draw on the board: axes, named vectors and the player's answer."""

from __future__ import annotations

from numerola.rules.combat.rites.compass import Compass, note
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.matrices import Vector
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.following import Point, own_numbers

_AXIS = 3
_FARTHEST = 12


def axes(compass: Compass) -> Sketch:
    ends = {"x": (_AXIS, 0), "y": (0, _AXIS)}
    strokes = (
        Stroke((compass.spot(-x / 2, -y / 2), compass.spot(x, y)), Ink.ASKED, arrow=True)
        for x, y in ends.values()
    )
    tags = (
        note(compass.spot(x * 1.15, y * 1.15), name, Ink.ASKED) for name, (x, y) in ends.items()
    )
    return Sketch(strokes=tuple(strokes), tags=tuple(tags))


def arrow(
    compass: Compass, name: str, tip: Vector | Point, ink: Ink, tail: Vector = (0, 0)
) -> Sketch:
    start, end = compass.spot(*tail), compass.spot(*tip)
    middle = compass.spot((tail[0] + 2 * tip[0]) / 3, (tail[1] + 2 * tip[1]) / 3)
    strokes = (Stroke((start, end), ink, arrow=True),) if start != end else ()
    return Sketch(strokes=strokes, tags=(note(middle, name, ink),) if name else ())


def outcome(compass: Compass, attempt: Attempt, right: Vector, unit: str | None = None) -> Sketch:
    """Draw the right vector, and the player's where it differs, each with a ghost of a unit."""
    if not attempt.finished:
        return Sketch()
    own = own_numbers(attempt, tuple(range(len(attempt.marks))))
    ends: list[tuple[Point, Ink]] = [((right[0], right[1]), Ink.RIGHT)]
    if len(own) == len(right) and own != right and max(map(abs, own)) <= _FARTHEST:
        ends.append(((own[0], own[1]), Ink.GHOST))
    ghosts = tuple((unit, compass.cell(*end), ink) for end, ink in ends if unit)
    arrows = (arrow(compass, f"({x:g}, {y:g})", (x, y), ink) for (x, y), ink in ends)
    return together(Sketch({compass.cell(*right): "rune_lit"}, ghosts=ghosts), *arrows)


def together(*sketches: Sketch) -> Sketch:
    return Sketch(
        {cell: marker for sketch in sketches for cell, marker in sketch.tiles.items()},
        tuple(stroke for sketch in sketches for stroke in sketch.strokes),
        tuple(tag for sketch in sketches for tag in sketch.tags),
        ghosts=tuple(ghost for sketch in sketches for ghost in sketch.ghosts),
    )
