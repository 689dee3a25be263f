"""The words on the battle's card: what the player is pointing at, and what would come of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from numerola.rules.combat.aim import Aim
from numerola.rules.combat.commands import Refusal
from numerola.rules.combat.conditions import conditions, side_effects
from numerola.rules.combat.damage import FIRE_DAMAGE, FOCUS_POWER, MARK_FACTOR, height_factor
from numerola.rules.combat.forecast import Forecast
from numerola.rules.combat.hits import Odds
from numerola.rules.combat.intents import Intent
from numerola.rules.combat.kinds import FocusStyle, Item, Skill, Span, Target
from numerola.rules.combat.orders import Order
from numerola.rules.combat.reach import price
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, Message, msg, msg_plural


@dataclass(frozen=True)
class Chances:
    """The distribution of a blow's damage."""

    title: Message
    odds: Odds


@dataclass(frozen=True)
class Briefing:
    title: Message | None = None
    lines: tuple[Message, ...] = ()
    warning: Message | None = None
    chances: Chances | None = None


def brief(
    battle: Battle, aim: Aim, order: Order | Refusal | None, intents: Mapping[str, Intent]
) -> Briefing | None:
    unit = battle.unit_at(aim.cursor) if aim.cursor else None
    if isinstance(order, Order):
        if order.skill:
            card = _attack(battle, order, order.skill, aim.focus)
            threat = _threat(intents.get(unit.id)) if unit and not aim.skill else None
            return replace(card, chances=card.chances or threat)
        return _walk(battle, order)
    if unit and not aim.skill:
        described = _describe_unit(unit, intents.get(unit.id))
        friendly = unit.side is battle.active.side
        return replace(described, warning=order.reason if order and not friendly else None)
    described = describe_skill(battle.active, aim.skill, aim.focus) if aim.skill else Briefing()
    return (
        replace(described, warning=order.reason if order else None) if aim.skill or order else None
    )


def describe_item(item: Item) -> Briefing:
    return Briefing(item.name, (item.description,))


def describe_skill(unit: Unit, skill: Skill, focus: bool = False) -> Briefing:
    facts = msg("Cost {ap} AP, range {range}", ap=price(skill, focus), range=skill.range)
    lines = [_focus_promise(skill) if focus else skill.description, facts]
    if skill.cooldown > 1:
        rest = skill.cooldown - 1
        lines.append(msg_plural("Then rests {count} turn.", "Then rests {count} turns.", rest))
    return Briefing(_skill_title(skill, focus), (*lines, *_fading(unit, skill)))


def _fading(unit: Unit, skill: Skill) -> Iterator[Message]:
    if (power := unit.power(skill)) < 1:
        yield msg("Faded to {percent}%. A right Focus restores it.", percent=int(power * 100))


def _skill_title(skill: Skill, focus: bool) -> Message:
    return msg("Focus: {skill}", skill=skill.name) if focus else skill.name


def _focus_promise(skill: Skill) -> Message:
    if skill.focus and skill.focus.style is FocusStyle.QUICK:
        return msg("Ends the turn. Next turn, each right answer adds a hit, through armour.")
    power = Maths(f"{float(FOCUS_POWER):g}")
    if skill.marks or skill.taunts or skill.shields:
        return msg("Ends the turn. Next turn, the right answer makes it far stronger.")
    if skill.heals:
        return msg("Ends the turn. Next turn, the right answer heals ×{power}.", power=power)
    if skill.target is Target.FREE_TILE:
        return msg(
            "Ends the turn. Next turn, appear beside an enemy and strike. "
            "The right answer gives ×{power}, through armour.",
            power=power,
        )
    return msg(
        "Ends the turn. Next turn, the right answer gives ×{power}, through armour.", power=power
    )


def _describe_unit(unit: Unit, intent: Intent | None) -> Briefing:
    lines = [unit.kind.description, *(badge.meaning for badge in conditions(unit))]
    if intent and intent.skill and intent.hits:
        victim = intent.hits[0].unit.kind.name
        lines.append(msg("Next: {skill}. Target: {name}.", skill=intent.skill.name, name=victim))
        lines += (badge.meaning for badge in side_effects(intent.skill))
        lines += _shielding(intent.hits[0])
    elif intent and not unit.dazed:
        lines.append(msg("Next: comes closer."))
    return Briefing(unit.kind.name, tuple(lines), chances=_threat(intent))


def _threat(intent: Intent | None) -> Chances | None:
    if intent and intent.hits and len(intent.hits[0].odds) > 1:
        return Chances(msg("Damage of its next blow"), intent.hits[0].odds)
    return None


def _walk(battle: Battle, order: Order) -> Briefing:
    assert order.walk
    end = order.walk.path[-1]
    lines = [msg("Cost {ap} AP", ap=order.ap)]
    if battle.terrain.height(end) > min(map(battle.terrain.height, battle.terrain.tiles)):
        lines.append(msg("High ground: attacks from here hit harder."))
    title = msg_plural("Move {count} tile", "Move {count} tiles", order.walk.tiles)
    return Briefing(title, tuple(lines), _fire_warning(battle, end))


def _attack(battle: Battle, order: Order, skill: Skill, focus: bool) -> Briefing:
    cost = msg("Cost {ap} AP, with the walk", ap=order.ap) if order.walk else None
    lines = [cost or msg("Cost {ap} AP", ap=order.ap)]
    unsealing = skill.seal_work and any(hit.unit.seal for hit in order.hits)
    if unsealing or not (skill.damage.high or skill.heals):
        lines.append(skill.description)
    else:
        lines += map(_damage_line, order.hits)
        if focus and skill.focus and skill.focus.rite:
            lines.append(msg("An estimate: the puzzle shapes the blow."))
    lines += dict.fromkeys(line for hit in order.hits for line in _modifiers(hit))
    lines += [_focus_promise(skill)] if focus else _fading(battle.active, skill)
    dangers = _dangers(battle, order, skill)
    warning = next(dangers, None)
    lines += dangers
    chancy = (hit for hit in order.hits if skill.dice or skill.lucky or hit.unit.kind.dodges)
    odds = next((hit.odds for hit in chancy if len(hit.odds) > 1), ())
    chances = Chances(msg("Damage of your blow"), odds) if odds else None
    return Briefing(_skill_title(skill, focus), tuple(lines), warning, chances)


def _dangers(battle: Battle, order: Order, skill: Skill) -> Iterator[Message]:
    """Name what an attack costs the party, the gravest first."""
    if skill.damage.high and any(hit.unit.side is battle.active.side for hit in order.hits):
        yield msg("This hits a friend!")
    if recoil := sum(hit.recoil for hit in order.hits):
        yield msg("This hurts you too: damage {damage}.", damage=recoil)
    if order.walk and (fire := _fire_warning(battle, order.walk.path[-1])):
        yield fire


def _damage_line(hit: Forecast) -> Message:
    name, span = hit.unit.kind.name, hit.damage
    if hit.healing:
        return msg("{name}: health +{health}", name=name, health=hit.healing)
    if hit.unit.seal:
        return msg("{name}: the seal stops it all", name=name)
    if span == Span(span.low, span.low):
        return msg("{name}: damage {damage}", name=name, damage=span.low)
    return msg("{name}: damage {low}–{high}", name=name, low=span.low, high=span.high)


def _modifiers(hit: Forecast) -> Iterator[Message]:
    percent = int(abs(height_factor(hit.levels_above) - 1) * 100)
    if hit.levels_above > 0:
        yield msg("From above: +{percent}%", percent=percent)
    elif hit.levels_above < 0:
        yield msg("From below: −{percent}%", percent=percent)
    if hit.unit.marked:
        yield msg("Marked: +{percent}%", percent=int((MARK_FACTOR - 1) * 100))
    yield from _shielding(hit)
    if hit.unit.kind.dodges and hit.damage.low == 0 < hit.damage.high:
        yield msg("It dodges half of all hits, but never a right Focus.")
    if hit.armour:
        yield msg("Armour stops {armour} of each hit.", armour=hit.armour)


def _shielding(hit: Forecast) -> Iterator[Message]:
    if hit.unit.shield and hit.odds[-1][0]:
        yield msg("The target's shield stops {damage}.", damage=hit.unit.shield)


def _fire_warning(battle: Battle, cell: Cell) -> Message | None:
    if battle.burning(cell):
        return msg("Fire! Starting a turn here costs {damage} health.", damage=FIRE_DAMAGE)
    return None
