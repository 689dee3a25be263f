"""The panels round a battle. They keep to the corners, which a diamond-shaped arena leaves free."""

from __future__ import annotations

from functools import partial

from godot import (
    Button,
    Color,
    Control,
    Label,
    ProgressBar,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.battle.card_fit import CardFit
from numerola.nodes.battle.item_button import ItemButton
from numerola.nodes.battle.odds_chart import OddsChart
from numerola.nodes.battle.skill_button import SKILL_SLOTS as SKILL_SLOTS
from numerola.nodes.battle.skill_button import SkillButton
from numerola.nodes.battle.tide_chart import TideChart
from numerola.nodes.battle.turn_chip import TurnChip
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.resources import children_of, fill, picture
from numerola.nodes.ui.icon_row import IconRow
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.combat.aim import Aim
from numerola.rules.combat.briefing import Briefing
from numerola.rules.combat.commands import UseItem
from numerola.rules.combat.damage import tide_factor
from numerola.rules.combat.reach import refuse_item
from numerola.rules.combat.state import Battle, Side
from numerola.rules.text import Maths, Message, msg, msg_plural

ITEM_SLOTS = 2
_CARD_REACH = Vector2(230, 130)
"""From the top right corner, how far a long card and half a fighter extend."""


@exposed
class BattleHud(Control):
    skill_pressed = signal(int)
    skill_hovered = signal(int)
    item_pressed = signal(int)
    item_hovered = signal(int)

    session = onready(Session, "/root/Session")
    corner = onready(Control, "%Corner")
    far_corner = onready(Control, "%FarCorner")
    order = onready(Control, "%Order")
    status = onready(MessageLabel, "%Status")
    seal_panel = onready(Control, "%SealPanel")
    seal = onready(MessageLabel, "%Seal")
    seal_formula = onready(FormulaView, "%SealFormula")
    tide_panel = onready(Control, "%TidePanel")
    tide = onready(TideChart, "%Tide")
    tide_factor = onready(MessageLabel, "%TideFactor")
    chances = onready(Control, "%Chances")
    odds_title = onready(MessageLabel, "%OddsTitle")
    odds = onready(OddsChart, "%Odds")
    clue = onready(MessageLabel, "%Clue")
    coach_panel = onready(Control, "%CoachPanel")
    coach = onready(MessageLabel, "%Coach")
    card = onready(Control, "%Card")
    card_fit = onready(CardFit, "%CardFit")
    card_title = onready(MessageLabel, "%CardTitle")
    card_text = onready(MessageLabel, "%CardText")
    card_warning = onready(MessageLabel, "%CardWarning")
    hero_panel = onready(Control, "%HeroPanel")
    turn_panel = onready(Control, "%TurnPanel")
    face = onready(TextureRect, "%Face")
    hero = onready(MessageLabel, "%Hero")
    health = onready(ProgressBar, "%Health")
    health_points = onready(Label, "%HealthPoints")
    points = onready(IconRow, "%Points")
    skills = onready(Control, "%Skills")
    focus = onready(Button, "%Focus")
    items = onready(Control, "%Items")
    notebook = onready(Button, "%Notebook")
    next_target = onready(Button, "%NextTarget")
    put_down = onready(Button, "%PutDown")
    tap_again = onready(Label, "%TapAgain")
    undo = onready(Button, "%Undo")
    auto = onready(Button, "%Auto")
    end_turn = onready(Button, "%EndTurn")

    def show_battle(self, battle: Battle) -> None:
        standing = battle.standing()
        chips = fill(self.order, "battle/turn_chip", TurnChip, len(standing))
        for chip, unit in zip(chips, standing, strict=True):
            chip.show_unit(unit, unit.id == battle.active.id)
        foes = len(battle.standing(Side.FOES))
        self.status.say(
            msg_plural(
                "Round {round}: {count} enemy left",
                "Round {round}: {count} enemies left",
                foes,
                round=battle.round,
            )
        )
        seal = next((unit.seal for unit in standing if unit.seal), None)
        self.seal_panel.visible = seal is not None
        if seal:
            formula = getattr(seal, "formula", None)
            self.seal_formula.show_formula(formula)
            self.seal.say(None if formula else seal.label)
            self.clue.say(seal.clue)
        self.tide_panel.visible = any(unit.kind.tidal for unit in standing)
        self.tide.show_round(battle.round)
        factor = Maths(f"{float(tide_factor(battle.round)):g}")
        self.tide_factor.say(msg("Tide"), msg("×{power}", power=factor))
        heroes_turn = battle.active.side is Side.HEROES and not battle.riddle
        self.notebook.visible = not battle.riddle
        self.hero_panel.visible = self.turn_panel.visible = heroes_turn
        if heroes_turn:
            self.show_hand(battle, Aim())
            self._show_bag(battle)
        self.show_briefing(None)
        self.show_advice(None)

    def show_hand(self, battle: Battle, aim: Aim, spending: int = 0) -> None:
        """Show the active hero, and mark the action points that an order would spend."""
        unit = battle.active
        self.face.texture = picture("faces", unit.kind.id)
        self.hero.say(unit.kind.name)
        self.health.max_value = unit.full_hp
        self.health.value = unit.hp
        self.health_points.text = f"{unit.hp}/{unit.full_hp}"
        kept, empty = unit.ap - spending, unit.kind.ap_limit - unit.ap
        self.points.show_icons(["ap"] * kept + ["ap_spend"] * spending + ["ap_empty"] * empty)
        known = self.skills.get_child_count()
        buttons = fill(self.skills, "battle/skill_button", SkillButton, len(unit.skills))
        for slot, (button, skill) in enumerate(zip(buttons, unit.skills, strict=True)):
            if slot >= known:
                button.pressed.connect(partial(self.skill_pressed.emit, slot))
                button.mouse_entered.connect(partial(self.skill_hovered.emit, slot))
            button.show_skill(slot, skill, unit, aim)
        self.focus.visible = any(skill.focus for skill in unit.skills)
        self.focus.set_pressed_no_signal(aim.focus)
        self.put_down.visible = aim.skill is not None
        self.undo.disabled = not battle.trail

    def show_briefing(self, briefing: Briefing | None, about: Vector2 | None = None) -> None:
        """Fill the card, and keep it off the point of the screen that it is `about`."""
        self._move_card(briefing is not None and about is not None and self._is_under_card(about))
        self.card.visible = briefing is not None
        briefing = briefing or Briefing()
        self.card_title.say(briefing.title)
        self.card_text.say(*briefing.lines)
        self.chances.visible = briefing.chances is not None
        if briefing.chances:
            self.odds_title.say(briefing.chances.title)
            self.odds.show_odds(briefing.chances.odds)
        self.card_warning.say(briefing.warning)
        self.tap_again.hide()
        self.card_fit.start_over()

    def mark_item(self, slot: int | None) -> None:
        for index, button in enumerate(children_of(self.items, ItemButton)):
            button.mark(index == slot)

    def ask_for_second_tap(self) -> None:
        """Add the prompt to the briefing that is showing, until the next one."""
        self.card.show()
        self.tap_again.show()

    def show_advice(self, advice: Message | None) -> None:
        self.coach_panel.visible = advice is not None
        self.coach.say(advice)

    def _is_under_card(self, point: Vector2) -> bool:
        reach = _CARD_REACH * self.session.settings.text_scale
        return point.x > max(self.size.x - reach.x, self.size.x / 2) and point.y < reach.y

    def _move_card(self, far: bool) -> None:
        """In the far corner it takes the place of the order of turns and the coach."""
        holder = self.far_corner if far else self.corner
        if self.card.get_parent() is not holder:
            self.card.reparent(holder, False)
            holder.move_child(self.card, 0)
            self.order.get_parent_control().modulate = Color.TRANSPARENT if far else Color.WHITE

    def _show_bag(self, battle: Battle) -> None:
        known = self.items.get_child_count()
        buttons = fill(self.items, "battle/item_button", ItemButton, len(battle.bag))
        for slot, (button, (item, left)) in enumerate(zip(buttons, battle.bag, strict=True)):
            if slot >= known:
                button.pressed.connect(partial(self.item_pressed.emit, slot))
                button.mouse_entered.connect(partial(self.item_hovered.emit, slot))
            usable = not refuse_item(battle, UseItem(item.id))
            button.show_item(SKILL_SLOTS + slot + 1, item, left, usable)
