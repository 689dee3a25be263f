"""A leap given by its length and angle, which the player turns into tiles east and north."""

from __future__ import annotations

from random import Random

from numerola.rules.combat.rites.bearing import rose
from numerola.rules.combat.rites.compass import Compass, given, note
from numerola.rules.combat.rites.rite import Rite, ambush_place
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.formulas import row
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.beam import ratio_term
from numerola.rules.puzzles.model import integer_step
from numerola.rules.puzzles.topics.trigonometry import sides, steps
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, decimal, direction, rounded

_FORMULA = row("x = r ", ratio_term(Ratio.COS), "      y = r ", ratio_term(Ratio.SIN))


class PolarLeap(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        compass, place = Compass(battle.active.cell), ambush_place(battle, target)
        if place == compass.origin:
            place = target.nearest_to(place)
        puzzle = _puzzle(*compass.offsets(place), compass.distance(place), charge.focus.level)
        return Riddle(charge.skill, (puzzle,), target.id, places=(compass.origin, place))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        origin, place = riddle.places
        compass, hero = Compass(origin), battle.active.id
        east, north = compass.offsets(place)
        degrees, length = direction(east, north), compass.distance(place)
        strokes, tags = rose(compass, degrees, 4)
        if not attempt.finished:
            # The arrow stops short, or the tiles could be counted instead of worked out.
            strokes.append(compass.ray(degrees, min(length, 1.6), Ink.ASKED))
            return Sketch({}, tuple(strokes), tuple(tags))
        strokes.append(compass.ray(degrees, length, Ink.RIGHT))
        tags.append(note(compass.spot(east / 2, north / 2), f"({east}, {north})", Ink.RIGHT))
        ghosts = [(hero, place, Ink.RIGHT)] * battle.is_free(place)
        x, y = given(attempt, 0), given(attempt, 1)
        if x is not None and y is not None and not attempt.grade.right:
            way = (compass.spot(0, 0), compass.spot(x, 0), compass.spot(x, y))
            if x or y:
                strokes.append(Stroke(tuple(dict.fromkeys(way)), Ink.GHOST, arrow=True))
            ghosts.append((hero, compass.cell(x, y), Ink.GHOST))
        return Sketch({place: "rune_lit"}, tuple(strokes), tuple(tags), ghosts=tuple(ghosts))


def _puzzle(east: int, north: int, distance: float, level: int) -> Puzzle:
    degrees, length = round(direction(east, north)), decimal(round(distance, 1))
    cosine, sine = (decimal(rounded(ratio, degrees)) for ratio in (Ratio.COS, Ratio.SIN))
    across, up = (f"{length} * {steps.bracketed(value)}" for value in (cosine, sine))
    sign = msg("West and south are negative.")
    asked = (
        integer_step(msg("Whole tiles east, x"), east, (-east, sign), (north, steps.MIXED_UP)),
        integer_step(msg("Whole tiles north, y"), north, (-north, sign), (east, steps.MIXED_UP)),
    )
    text = msg(
        "The strike goes {length} at {angle}, where {cosine} and {sine}. Which tile does it reach?",
        length=Maths(f"r = {length}"),
        angle=Maths(f"θ = {degrees}°"),
        cosine=Maths(f"cos θ ~ {cosine}"),
        sine=Maths(f"sin θ ~ {sine}"),
    )
    hints = (
        msg("Cosine is the share of the way that goes east, and sine the share that goes north."),
        msg("Multiply each by the length. An estimate will do, as the answers are whole."),
        msg("Round {first} and {second}.", first=Maths(across), second=Maths(up)),
    )
    solution = (steps.maths(f"x ~ {across} ~ {east}"), steps.maths(f"y ~ {up} ~ {north}"))
    return Puzzle(sides.TOPIC, level, text, asked, hints, solution, formula=_FORMULA)
