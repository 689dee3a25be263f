"""A fighter's tags: health and armour at its feet, and what is foreseen over its head."""

from __future__ import annotations

from godot import (
    Color,
    Control,
    Label,
    Line2D,
    Node2D,
    ProgressBar,
    Rect2,
    StyleBox,
    TextureRect,
    Vector2,
    export,
    exposed,
    onready,
)
from numerola.nodes.battle.badge_row import BadgeRow
from numerola.nodes.motion import eased
from numerola.nodes.resources import picture
from numerola.rules.combat.conditions import conditions, side_effects
from numerola.rules.combat.forecast import Forecast
from numerola.rules.combat.intents import Intent
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.state import Side, Unit

_BAR = Vector2(24, 10)
_ICON = 12
_BELOW_THE_FEET = 3


@exposed
class UnitPlate(Node2D):
    foe_fill = export(StyleBox)
    """It tells an enemy's health from a hero's in a crowd."""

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
    badges = onready(BadgeRow, "%Badges")
    effects = onready(BadgeRow, "%IntentEffects")
    leader = onready(Line2D, "%Leader")

    unit: Unit

    def __init__(self) -> None:
        self._arranged: tuple[float, Vector2, Vector2] | None = None

    @property
    def contents(self) -> tuple[bool, bool, Vector2, Vector2]:
        """What decides its room: whether two signs show, and the sizes of the badges and tag."""
        tag = self.foreseen if self.foreseen.visible else self.intent
        return self.charging.visible, self.armour.visible, _room(self.badges), _room(tag)

    @property
    def boxes(self) -> tuple[Rect2, Rect2]:
        """The room of the health bar, counted from the feet, and of the tag, from the head."""
        charging, armoured, badges, tag = self.contents
        left = max(_BAR.x / 2 + _ICON * charging, badges.x / 2)
        right = max(_BAR.x / 2 + 1.5 * _ICON * armoured, badges.x / 2)
        bar = Rect2(-left, _BELOW_THE_FEET, left + right, _BAR.y + badges.y)
        return bar, Rect2(-tag.x / 2, -tag.y, tag.x, tag.y)

    def show_unit(self, unit: Unit) -> None:
        earlier: Unit | None = getattr(self, "unit", None)
        self.unit = unit
        if unit is earlier:
            return
        self.health.max_value = unit.full_hp
        if earlier is None or unit.hp != earlier.hp:
            eased(self).tween_property(self.health, "value", float(unit.hp), 0.3)
        if earlier is None and unit.side is Side.FOES and self.foe_fill:
            self.health.add_theme_stylebox_override("fill", self.foe_fill)
        self.points.text = str(unit.hp)
        self.armour.visible = unit.armour > 0
        self.armour_points.text = str(unit.armour)
        self.badges.show_badges(conditions(unit))

    def arrange(self, tall: float, bar_nudge: Vector2, tag_nudge: Vector2) -> None:
        """Fit a figure that is `tall` on the screen. A bar that has moved points at its feet."""
        if self._arranged == (arrangement := (tall, bar_nudge, tag_nudge)):
            return
        self._arranged = arrangement
        top = Vector2(0, tall + _BELOW_THE_FEET) + bar_nudge
        self.health.position = top - Vector2(_BAR.x / 2, 0)
        self.leader.points = [Vector2(0, tall), top + Vector2(0, _BAR.y / 2)]
        self.leader.visible = bar_nudge.length() > _ICON / 2
        self.stack.position = tag_nudge

    def step_back(self, bystander: bool) -> None:
        """A bystander to the blow being aimed shows only its health."""
        self.armour.modulate = self.badges.modulate = Color(1, 1, 1, 0 if bystander else 1)

    def show_intent(self, intent: Intent | None) -> None:
        self.intent.visible = intent is not None
        if intent is None:
            return
        self.intent_icon.texture = picture("icons", _icon(intent))
        self.effects.show_badges(side_effects(intent.skill) if intent.skill else ())
        self.intent_victim.visible = bool(intent.hits)
        self.intent_damage.visible = bool(
            intent.healing or (intent.skill and intent.skill.damage.high)
        )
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


def _room(part: Control) -> Vector2:
    return part.get_combined_minimum_size() if part.visible else Vector2.ZERO


def _icon(intent: Intent) -> str:
    if intent.skill is None:
        return "boot"
    return "heal" if intent.healing else "sword"


def _amount(damage: Span, healing: int) -> str:
    if healing and not damage.high:
        return f"+{healing}"
    return str(damage.low) if damage.low == damage.high else f"{damage.low}–{damage.high}"
