"""How a hero plays who does the maths. The simulation and the playthrough's bot play by it."""

from __future__ import annotations

from numerola.rules.combat.commands import Command, UseItem, UseSkill
from numerola.rules.combat.kinds import Target
from numerola.rules.combat.orders import Order, order_at
from numerola.rules.combat.reach import refuse_item
from numerola.rules.combat.state import Battle
from numerola.rules.combat.tactics import blow_worth, next_command

_WORTH_A_FOCUS = 15
_HEALER_BONUS = 10


def studied_commands(battle: Battle) -> tuple[Command, ...]:
    """Drink a tonic if none of it is wasted, then try a seal, then Focus, or else play as Auto."""
    if drink := _tonic(battle):
        return (drink,)
    if order := _seal_try(battle):
        return order.commands
    plain, focus = next_command(battle), _best_focus(battle)
    if focus is None or _leaves_enough(battle, plain, focus):
        return (plain,)
    return focus.commands


def _leaves_enough(battle: Battle, plain: Command, focus: Order) -> bool:
    """Tell whether an ordinary skill can go first, since the Focus ends the turn."""
    skill = battle.active.skill(plain.skill) if isinstance(plain, UseSkill) else None
    if skill is None or skill == focus.skill or skill.target is Target.FREE_TILE:
        return False
    return skill.ap + focus.ap <= battle.active.ap


def _tonic(battle: Battle) -> UseItem | None:
    drinks = (UseItem(i.id) for i, _ in battle.bag if 0 < i.heals <= battle.active.missing_hp)
    return next((drink for drink in drinks if not refuse_item(battle, drink)), None)


def _seal_try(battle: Battle) -> Order | None:
    orders = (order_at(battle, foe.cell) for foe in battle.opponents(battle.active) if foe.seal)
    return next((order for order in orders if isinstance(order, Order)), None)


def _best_focus(battle: Battle) -> Order | None:
    orders = (
        order_at(battle, unit.cell, skill, focus=True)
        for skill in battle.active.skills
        if skill.focus
        for unit in ([battle.active] if skill.target is Target.SELF else battle.standing())
    )
    best = max((order for order in orders if isinstance(order, Order)), key=_worth, default=None)
    return best if best and _worth(best) >= _WORTH_A_FOCUS else None


def _worth(order: Order) -> float:
    healers = [h for h in order.hits if h.damage.high and any(s.heals for s in h.unit.skills)]
    return blow_worth(order.hits) + _HEALER_BONUS * len(healers)
