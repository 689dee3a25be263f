"""A fighter's tags: health and armour at its feet, and what is foreseen over its head."""

from __future__ import annotations

from collections.abc import Iterable

from godot import Control, Label, Node2D, ProgressBar, Rect2, TextureRect, Vector2, exposed, onready
from numerola.nodes.motion import eased
from numerola.nodes.resources import picture
from numerola.rules.combat.forecast import Forecast
from numerola.rules.combat.intents import Intent
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.state import Unit

_WIDTH = 32
_ROW = 13
_BELOW_THE_FEET = 3


@exposed
class UnitPlate(Node2D):
    health = onready(ProgressBar, "%Health")
    at_stake = onready(Control, "%AtStake")
    points = onready(Label, "%Points")
    armour = onready(Control, "%Armour")
    armour_points = onready(Label, "%ArmourPoints")
    charging = onready(Control, "%Charging")
    intent = onready(Control, "%Intent")
    intent_icon = onready(TextureRect, "%IntentIcon")
    intent_damage = onready(Label, "%IntentDamage")
    intent_victim = onready(TextureRect, "%IntentVictim")
    foreseen = onready(Control, "%Foreseen")
    foreseen_damage = onready(Label, "%ForeseenDamage")
    stack = onready(Control, "%Stack")

    def show_unit(self, unit: Unit) -> None:
        self.health.max_value = unit.full_hp
        self.health.value = unit.hp
        self.points.text = str(unit.hp)
        self.armour.visible = unit.armour > 0
        self.armour_points.text = str(unit.armour)
        self.charging.hide()
        self.show_intent(None)
        self.show_forecast(None)

    def reach_down(self, tall: float) -> None:
        """Keep the health bar at the feet of a figure that is `tall` on the screen."""
        self.health.position = Vector2(-self.health.size.x / 2, tall + _BELOW_THE_FEET)

    def show_health(self, hp: int) -> None:
        self.points.text = str(hp)
        eased(self).tween_property(self.health, "value", float(hp), 0.3)

    def show_intent(self, intent: Intent | None) -> None:
        self.intent.visible = intent is not None
        if intent is None:
            return
        self.intent_icon.texture = picture("icons", _icon(intent))
        self.intent_damage.visible = self.intent_victim.visible = bool(intent.hits)
        if intent.hits:
            self.intent_damage.text = _amount(intent.damage, intent.healing)
            self.intent_victim.texture = picture("faces", intent.hits[0].unit.kind.id)

    def show_forecast(self, hit: Forecast | None) -> None:
        self.foreseen.visible = self.at_stake.visible = hit is not None and not hit.unit.seal
        if hit and not hit.unit.seal:
            self.intent.hide()
            self.foreseen_damage.text = _amount(hit.damage, hit.healing)
            self.at_stake.anchor_right = hit.unit.hp / hit.unit.full_hp
            self.at_stake.anchor_left = max(0, hit.unit.hp - hit.damage.mean) / hit.unit.full_hp


def unstack(plates: Iterable[UnitPlate]) -> None:
    """Lift plates that would cover each other, starting from the one in front."""
    taken: list[Rect2] = []
    for plate in sorted(plates, key=lambda plate: -plate.position.y):
        if not (plate.intent.visible or plate.foreseen.visible):
            continue
        box = Rect2(plate.position - Vector2(_WIDTH / 2, _ROW), Vector2(_WIDTH, _ROW))
        while under := next((other for other in taken if other.intersects(box)), None):
            box = Rect2(Vector2(box.position.x, under.position.y - box.size.y), box.size)
        taken.append(box)
        plate.stack.position = Vector2(0, box.end.y - plate.position.y)


def _icon(intent: Intent) -> str:
    if intent.skill is None:
        return "boot"
    return "heal" if intent.healing else "pull" if intent.skill.pulls else "sword"


def _amount(damage: Span, healing: int) -> str:
    if healing and not damage.high:
        return f"+{healing}"
    return str(damage.low) if damage.low == damage.high else f"{damage.low}–{damage.high}"
