"""Paints what the player may do and what an order would do, on the board and on the panels."""

from __future__ import annotations

from numerola.nodes.battle.battle_hud import BattleHud
from numerola.nodes.battle.foresight import Foresight
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.world.board import Layer
from numerola.rules.combat import reach
from numerola.rules.combat.aim import Aim
from numerola.rules.combat.briefing import brief
from numerola.rules.combat.commands import Refusal
from numerola.rules.combat.forecast import Forecast
from numerola.rules.combat.orders import Order
from numerola.rules.combat.state import Battle
from numerola.rules.terrain import Cell


class Preview:
    """The preview of one battle state, which lasts until the player's next order."""

    def __init__(
        self, battle: Battle, troupe: Troupe, hud: BattleHud, foresight: Foresight | None = None
    ) -> None:
        self._battle, self._troupe, self._hud = battle, troupe, hud
        self._intents = (foresight or Foresight(battle)).finish()
        self._walks = reach.walks(battle, with_paths=False)
        self._zones: dict[str | None, dict[Cell, str]] = {}

    def show(self, aim: Aim, order: Order | Refusal | None) -> None:
        board, battle = self._troupe.board, self._battle
        plan = order if isinstance(order, Order) else Order((), 0)
        marks = dict.fromkeys(plan.blast if plan.skill and plan.skill.blast else (), "blast")
        path = dict.fromkeys(plan.walk.path if plan.walk else (), "dot")
        pointed = battle.unit_at(aim.cursor) if aim.cursor else None
        if pointed and (intent := self._intents.get(pointed.id)):
            path = dict.fromkeys(intent.path, "dot_foe") | path
            marks = {hit.unit.cell: "threat" for hit in intent.hits} | marks
        if plan.walk:
            path[plan.walk.path[-1]] = "goal"
        if (chosen := aim.skill.id if aim.skill else None) not in self._zones:
            self._zones[chosen] = self._zone(aim)
        board.paint(Layer.ZONE, self._zones[chosen])
        board.paint(Layer.MARK, marks)
        board.paint(Layer.PATH, path)
        cursor = "cursor" if plan.commands or pointed else "cursor_blocked"
        board.paint(Layer.CURSOR, {aim.cursor: cursor} if aim.cursor else {})
        hits = {hit.unit.id: hit for hit in plan.hits if _has_number(hit)}
        for unit_id, plate in self._troupe.plates.items():
            # In a melee, the foes' tags would crowd the numbers of the blow being aimed.
            plate.show_intent(None if hits else self._intents.get(unit_id))
            plate.show_forecast(hits.get(unit_id))
            plate.step_back(bool(hits) and unit_id not in hits)
        self._hud.show_hand(battle, aim, plan.ap)
        spot = self._troupe.view.to_screen(board.top_of(aim.cursor)) if aim.cursor else None
        self._hud.show_briefing(brief(battle, aim, order, self._intents), about=spot)

    def clear(self) -> None:
        self._troupe.board.clear(Layer.ZONE, Layer.MARK, Layer.PATH, Layer.CURSOR)
        for plate in self._troupe.plates.values():
            plate.show_intent(None)
            plate.show_forecast(None)
            plate.step_back(False)
        self._hud.show_briefing(None)
        self._hud.show_advice(None)

    def _zone(self, aim: Aim) -> dict[Cell, str]:
        """Mark a skill's range, or else where to walk: brightly where an attack can follow."""
        unit, terrain = self._battle.active, self._battle.terrain
        if aim.skill:
            return {
                cell: "range"
                for cell in terrain.tiles
                if not reach.unreachable(terrain, aim.skill, unit.cell, cell)
            }
        spare = max(0, unit.ap - unit.skills[0].ap) or unit.ap
        return {cell: "reach" if w.ap <= spare else "reach_far" for cell, w in self._walks.items()}


def _has_number(hit: Forecast) -> bool:
    """A blow that armour stops shows its 0. A taunt, a mark or a shield has no number to show."""
    return bool(hit.damage.high or hit.healing) or not (hit.taunts or hit.marks or hit.shield)
