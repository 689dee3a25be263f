"""The tag over a fighter: health, armour, the damage that is foreseen, and an enemy's intent."""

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
_ROW = 11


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
        self.health.max_value = unit.kind.hp
        self.health.value = unit.hp
        self.points.text = str(unit.hp)
        self.armour.visible = unit.kind.armour > 0
        self.armour_points.text = str(unit.kind.armour)
        self.charging.hide()
        self.show_intent(None)
        self.show_forecast(None)

    def show_health(self, hp: int) -> None:
        self.points.text = str(hp)
        eased(self).tween_property(self.health, "value", float(hp), 0.3)

    def show_intent(self, intent: Intent | None) -> None:
        self.intent.visible = intent is not None
        if intent is None:
            return
        self.intent_icon.texture = picture("icons", "sword" if intent.hits else "boot")
        self.intent_damage.visible = self.intent_victim.visible = bool(intent.hits)
        if intent.hits:
            self.intent_damage.text = span_text(intent.damage)
            self.intent_victim.texture = picture("faces", intent.hits[0].unit.kind.id)

    def show_forecast(self, hit: Forecast | None) -> None:
        self.foreseen.visible = self.at_stake.visible = hit is not None
        if hit:
            self.intent.hide()
            self.foreseen_damage.text = span_text(hit.damage)
            self.at_stake.anchor_right = hit.unit.hp / hit.unit.kind.hp
            self.at_stake.anchor_left = max(0, hit.unit.hp - hit.damage.mean) / hit.unit.kind.hp


def unstack(plates: Iterable[UnitPlate]) -> None:
    """Lift plates that would cover each other, starting from the one in front."""
    taken: list[Rect2] = []
    for plate in sorted(plates, key=lambda plate: -plate.position.y):
        if not plate.visible:
            continue
        tall = 2 if plate.intent.visible or plate.foreseen.visible else 1
        box = Rect2(plate.position - Vector2(_WIDTH / 2, tall * _ROW), Vector2(_WIDTH, tall * _ROW))
        while under := next((other for other in taken if other.intersects(box)), None):
            box = Rect2(Vector2(box.position.x, under.position.y - box.size.y), box.size)
        taken.append(box)
        plate.stack.position = Vector2(0, box.end.y - plate.position.y)


def span_text(span: Span) -> str:
    return str(span.low) if span.low == span.high else f"{span.low}–{span.high}"
