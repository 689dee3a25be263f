"""Rites whose data is the fighters' real health: its mean, and its range."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from numerola.rules.combat.blows import caught
from numerola.rules.combat.damage import Force, Harm
from numerola.rules.combat.health import hurt
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites.rite import Rite, cast
from numerola.rules.combat.rites.verdict import answer_levels, answer_tags, health_tags
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.sketch import Gauge, Ink, Sketch
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.model import integer_step
from numerola.rules.puzzles.topics.probability import data_range, mean
from numerola.rules.puzzles.topics.probability.steps import joined
from numerola.rules.text import Maths, msg

MOST_RANGE_BONUS = 10


class MeanHealth(Rite):
    """The foes in the blast who are above the mean are cut down to it, and then the blast lands."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        area = blast_cells(battle.terrain, charge.skill, battle.active.cell, target.cell)
        crowd = caught(battle, area, sparing=True) or [target]
        if len(crowd) == 1:
            others = [foe for foe in battle.opponents(battle.active) if foe.id != target.id]
            crowd.append(min(others or [battle.active], key=lambda u: u.cell.distance(target.cell)))
        puzzle = _mean_puzzle([unit.hp for unit in crowd], charge.focus.level)
        return _riddle(charge, puzzle, target, crowd)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        area = blast_cells(
            battle.terrain, riddle.skill, battle.active.cell, battle.unit(riddle.target).cell
        )
        sketch = _health_bars(battle, riddle, attempt, answer_levels(attempt))
        return replace(sketch, tiles=dict.fromkeys(area, "blast"))

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        hero, level = work.battle.active, _rounded_mean(riddle.figures)
        area = blast_cells(
            work.battle.terrain, riddle.skill, hero.cell, work.battle.unit(riddle.target).cell
        )
        for foe in caught(work.battle, area, sparing=True):
            if foe.hp > level:
                hurt(work, foe.id, Harm(foe.hp - level, 0), hero.cell, focused=True)
        cast(work, replace(riddle, skill=replace(riddle.skill, levels=False)), force)


class HealthRange(Rite):
    """The range of the foes' health is added to the blow. Against a lone foe, everyone counts."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        foes = battle.opponents(battle.active)
        crowd = foes if len(foes) > 1 else battle.standing()
        values = [unit.hp for unit in crowd]
        data = msg(
            "Health on the board: {values}. The range adds to your blow, up to {most}.",
            values=Maths(joined(", ", values)),
            most=MOST_RANGE_BONUS,
        )
        puzzle = replace(data_range.range_of(values, charge.focus.level, data), caption=(data,))
        return _riddle(charge, puzzle, target, crowd)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        least = min(riddle.figures)
        tops = tuple((least + gap, ink) for gap, ink in answer_levels(attempt))
        return _health_bars(battle, riddle, attempt, ((least, Ink.SECOND), *tops) if tops else ())

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        cast(work, riddle, force)
        bonus = min(MOST_RANGE_BONUS, max(riddle.figures) - min(riddle.figures))
        if bonus and work.battle.unit(riddle.target).standing:
            hurt(work, riddle.target, Harm(bonus, 0), work.battle.active.cell, focused=True)


def _riddle(charge: Charge, puzzle: Puzzle, target: Unit, crowd: Sequence[Unit]) -> Riddle:
    places, figures = tuple(unit.cell for unit in crowd), tuple(unit.hp for unit in crowd)
    return Riddle(charge.skill, (puzzle,), target.id, places=places, figures=figures)


def _health_bars(
    battle: Battle, riddle: Riddle, attempt: Attempt, levels: tuple[tuple[float, Ink], ...]
) -> Sketch:
    full = max(riddle.figures) * 1.25
    levels = tuple((min(full, max(0, level)), ink) for level, ink in levels)
    bars = tuple(zip(riddle.places, riddle.figures, strict=True))
    return Sketch(
        tags=(*health_tags(bars), *answer_tags(battle.active.cell, attempt)),
        gauges=tuple(Gauge(cell, hp, full, levels) for cell, hp in bars),
    )


def _rounded_mean(values: Sequence[int]) -> int:
    return (2 * sum(values) + len(values)) // (2 * len(values))


def _mean_puzzle(values: Sequence[int], level: int) -> Puzzle:
    total, count, answer = sum(values), len(values), _rounded_mean(values)
    rounding = msg("Round to the nearest whole number. A half rounds up.")
    uneven = total % count > 0
    step = integer_step(
        msg("The mean, rounded to a whole number?") if uneven else msg("What is the mean?"),
        answer,
        (total, mean.UNDIVIDED),
        (total // count, rounding),
        (total // count + uneven, rounding),
        (total // 2, mean.MISCOUNTED),
        follows=f"(2 * {{0}} + {count}) // {2 * count}",
    )
    text = msg(
        "Health on the board: {values}. The storm cuts foes down to the mean.",
        values=Maths(joined(", ", values)),
    )
    rounded = (msg("Rounded, that is {answer}.", answer=answer),) if uneven else ()
    steps, solution = (mean.sum_step(values), step), (*mean.lines_for(values), *rounded)
    return Puzzle(
        mean.TOPIC, level, text, steps, mean.hints_for(values), solution, None, mean.FORMULA
    )
