"""Rites about the battle's own rolls: a chance, its complement, and an expected value."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from math import ceil
from random import Random

from numerola.rules.combat.damage import FOCUS_POWER, SHAKEN_FOCUS_POWER, Force, scaled
from numerola.rules.combat.hits import hit_on, roll_odds
from numerola.rules.combat.kinds import Skill
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites import roll_puzzles
from numerola.rules.combat.rites.rite import Rite, cast
from numerola.rules.combat.rites.verdict import answer_levels, answer_tags
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.sketch import Gauge, Ink, Sketch, Stroke, Tag
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, Message, msg


class DiceChance(Rite):
    """It asks the chance of the two dice that it then rolls: of a felling roll, if there is one."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        skill = charge.skill
        hit = hit_on(battle, skill, battle.active.cell, target, _force(charge), [target])
        dealt = {total: hit.harm(skill.damage.low - 2 + total).dealt for total in range(2, 13)}
        felling = [total for total in dealt if dealt[total] >= target.hp + target.shield]
        if felling and felling[0] > 2 and not target.hp_floor:
            least = felling[0]
            stake = msg(
                "{name} falls if your dice make at least {sum}.", name=target.kind.name, sum=least
            )
        else:
            least = rng.randint(5, 10)
            most = target.hp - target.hp_floor if target.hp_floor else dealt[least]
            stake = msg(
                "If your dice make at least {sum}, the blow is at least {damage}.",
                sum=least,
                damage=min(most, dealt[least]),
            )
        puzzle = roll_puzzles.dice_reach(least, stake, charge.focus.level)
        return Riddle(skill, (puzzle,), target.id, figures=(least,))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        target = battle.unit(riddle.target)
        area = blast_cells(battle.terrain, riddle.skill, battle.active.cell, target.cell)
        sketch = _chance_sketch(battle, target.cell, f"P(>= {riddle.figures[0]})", attempt)
        return replace(sketch, tiles=dict.fromkeys(area, "blast"))


class WeakBlowChance(Rite):
    """It asks the chance that the target's own best attack does not roll high."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        attack = _best_attack(target)
        odds = roll_odds(attack)
        tails = {
            least: sum((p for roll, p in odds if roll >= least), Fraction(0)) for least, _ in odds
        }
        telling = [least for least, chance in tails.items() if chance not in (1, Fraction(1, 2))]
        least = rng.choice(telling or [max(tails)])
        name, level = target.kind.name, charge.focus.level
        if attack.dice or attack.lucky or len(odds) == 1:
            puzzle = roll_puzzles.given_opposite(name, least, tails[least], level)
        else:
            puzzle = roll_puzzles.counted_opposite(name, least, attack.damage, level)
        return Riddle(charge.skill, (puzzle,), target.id, figures=(least,))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        asked = f"1 - P(>= {riddle.figures[0]})"
        return _chance_sketch(battle, battle.unit(riddle.target).cell, asked, attempt)


class ExpectedHarm(Rite):
    """The shield fits the expected damage of enough hits to outdo a usual Focus."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        foe = min(
            battle.opponents(target),
            key=lambda foe: (not _best_attack(foe).damage.high, foe.cell.distance(target.cell)),
        )
        span = _best_attack(foe).damage
        each = Fraction(span.low + span.high, 2)
        hits = max(2, ceil(scaled(charge.skill.shields, _force(charge)) / (each or 1)))
        hits += (hits * each).denominator - 1  # One more hit makes a half whole.
        puzzle = roll_puzzles.expected_harm(foe.kind.name, span, hits, charge.focus.level)
        return Riddle(
            charge.skill, (puzzle,), target.id, places=(foe.cell,), figures=(int(hits * each),)
        )

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        friend, full = battle.unit(riddle.target), 1.5 * riddle.figures[0] or 1
        return Sketch(
            strokes=(Stroke((riddle.places[0], friend.cell), Ink.GIVEN, arrow=True),),
            tags=answer_tags(friend.cell, attempt)
            or (Tag(friend.cell, _maths("E = ?"), Ink.ASKED),),
            gauges=_answer_gauge(friend.cell, full, attempt),
        )

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        fitted = replace(riddle.skill, shields=riddle.figures[0] or riddle.skill.shields)
        cast(work, replace(riddle, skill=fitted), replace(force, power=Fraction(1)))


def _force(charge: Charge) -> Force:
    return Force(SHAKEN_FOCUS_POWER if charge.shaken else FOCUS_POWER, pierces=True)


def _best_attack(unit: Unit) -> Skill:
    return max(unit.skills, key=lambda skill: skill.damage.mean)


def _chance_sketch(battle: Battle, cell: Cell, asked: str, attempt: Attempt) -> Sketch:
    return Sketch(
        strokes=(Stroke((battle.active.cell, cell), Ink.SECOND, arrow=True),),
        tags=(Tag(cell, _maths(asked), Ink.ASKED), *answer_tags(cell, attempt)),
        gauges=_answer_gauge(cell, 1, attempt),
    )


def _answer_gauge(cell: Cell, full: float, attempt: Attempt) -> tuple[Gauge, ...]:
    levels = tuple((min(full, max(0, level)), ink) for level, ink in answer_levels(attempt))
    return (Gauge(cell, levels[0][0], full, levels),) if levels else ()


def _maths(source: str) -> Message:
    return msg("{equation}", equation=Maths(source))
