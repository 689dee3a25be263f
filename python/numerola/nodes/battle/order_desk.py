"""Turns the player's pointer, taps and keys into an order, and first shows what it would do."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial

from godot import (
    InputEvent,
    InputEventMouse,
    InputEventMouseMotion,
    Node,
    Signal,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.battle_hud import ITEM_SLOTS, SKILL_SLOTS, BattleHud
from numerola.nodes.battle.foresight import Foresight
from numerola.nodes.battle.preview import Preview
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.pad.events import is_pad
from numerola.nodes.touch.device import Device
from numerola.nodes.touch.events import is_emulated
from numerola.rules.combat import aim as aiming
from numerola.rules.combat.aim import Aim
from numerola.rules.combat.briefing import Briefing, describe_item, describe_skill
from numerola.rules.combat.coach import Lesson, advice
from numerola.rules.combat.commands import Command, EndTurn, Refusal, UndoMove, UseItem
from numerola.rules.combat.orders import Order, order_at
from numerola.rules.combat.reach import refuse_item
from numerola.rules.combat.state import Battle
from numerola.rules.isometry import Point, centre, pick
from numerola.rules.terrain import Cell

_ACROSS_A_TILE = (-11, 0, 11)
_TO_A_CORNER = 10
_ARROWS: Mapping[str, tuple[int, int]] = {
    "ui_left": (-1, 0),
    "ui_right": (1, 0),
    "ui_up": (0, -1),
    "ui_down": (0, 1),
}


class Handover(Enum):
    AUTO = "auto"
    """The player leaves the rest of the turn to Auto."""


@exposed
class OrderDesk(Node):
    decided: Signal[tuple[Command, ...] | Handover] = signal(object)

    sound = onready(Sound, "/root/Sound")
    device = onready(Device, "/root/Device")
    hud = onready(BattleHud, "%BattleHud")
    troupe = onready(Troupe, "%Troupe")

    def __init__(self) -> None:
        self.battle: Battle | None = None
        """The battle that is waiting for the player."""
        self.aim = Aim()
        self._item_shown: UseItem | None = None
        """The item that has been tapped once, or that a gamepad has stepped to."""
        self.slot: int | None = None
        """How far along the skills, and then the items, a gamepad has stepped."""

    def _ready(self) -> None:
        self.hud.focus.pressed.connect(self._on_focus_pressed)
        self.hud.undo.pressed.connect(self._on_undo_pressed)
        self.hud.auto.pressed.connect(self._on_auto_pressed)
        self.hud.end_turn.pressed.connect(self._on_end_turn_pressed)

    async def ask(
        self, battle: Battle, known: frozenset[Lesson], foresight: Foresight | None = None
    ) -> tuple[Command, ...] | Handover:
        self.battle, self._known, self.slot = battle, known, None
        self._preview = Preview(battle, self.troupe, self.hud, foresight)
        # A cursor left from the last order would let one tap give the next.
        self._take_aim(Aim(None if self.device.touch else self.aim.cursor))
        self._reveal(battle.active.cell)
        decision: tuple[Command, ...] | Handover = await self.decided
        self.battle = None
        self._preview.clear()
        return decision

    def tap(self, screen: Vector2) -> None:
        """A finger cannot hover, so its first tap on a tile previews and its second confirms."""
        if not self.battle:
            return
        cell = self._cell_under(screen)
        if cell == self.aim.cursor:
            self._confirm()
        else:
            self.sound.play("hover")
            self._take_aim(replace(self.aim, cursor=cell))

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_emulated(event):
            return
        if self.battle and isinstance(event, InputEventMouse):
            self._on_pointer(event)
        elif self.battle and self._on_key(self.battle, event):
            self.get_viewport().set_input_as_handled()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        """Escape puts the skill down before the screen would take it to mean pause."""
        if self.battle and self.aim.skill and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._put_skill_down()

    def _on_pointer(self, event: InputEventMouse) -> None:
        pointing = event.is_action_pressed("point")
        if pointing or isinstance(event, InputEventMouseMotion):
            cell = self._cell_under(event.position)
            if cell != self.aim.cursor:
                self._take_aim(replace(self.aim, cursor=cell))
        if pointing:
            self._confirm()
        elif event.is_action_pressed("put_down"):
            self._put_skill_down()

    def _on_key(self, battle: Battle, event: InputEvent) -> bool:
        for action, (right, down) in _ARROWS.items():
            if event.is_action_pressed(action, True):
                cell = aiming.nudged(
                    battle.terrain, self.aim.cursor or battle.active.cell, right, down
                )
                self._step_to(cell)
                return True
        keys: dict[str, Callable[[], None]] = {
            "confirm": self._confirm,
            "next_foe": self._aim_at_next_foe,
            "put_down": self._put_skill_down,
            "next_slot": partial(self._step_along_the_bar, 1),
            "previous_slot": partial(self._step_along_the_bar, -1),
            "focus": self._on_focus_pressed,
            "auto": self._on_auto_pressed,
            "end_turn": self._on_end_turn_pressed,
            "undo": self._on_undo_pressed,
        }
        if is_pad(event) and (self.aim.skill or self.slot is not None):
            keys["ui_cancel"] = self._put_skill_down
        for slot in range(SKILL_SLOTS):
            keys[f"skill_{slot + 1}"] = partial(self._on_skill_pressed, slot)
        for slot in range(ITEM_SLOTS):
            keys[f"item_{slot + 1}"] = partial(self._on_item_pressed, slot)
        for action, respond in keys.items():
            if event.is_action_pressed(action):
                respond()
                return True
        return False

    def _cell_under(self, screen: Vector2) -> Cell | None:
        """Pick a target by its figure too, the one in front first, and the rest by their tiles."""
        assert self.battle
        point = self.troupe.view.to_world(screen)
        cell = pick(self.troupe.board.terrain, point)
        targets = aiming.targets(self.battle, self.aim)
        if cell and (self.battle.unit_at(cell) in targets or self._is_crowded_out(cell, point)):
            return cell
        for unit in sorted(targets, key=lambda unit: -sum(unit.cell)):
            if self.troupe.actors[unit.id].covers(point):
                return unit.cell
        return cell if cell in self.battle.terrain.tiles else None

    def _is_crowded_out(self, cell: Cell, point: Point) -> bool:
        """Tell whether `point` is on a side corner of a free tile that figures hide altogether.

        The corners let it be walked to. The rest belongs to the figure, such as a giant's chest.
        """
        assert self.battle
        if self.aim.skill or not self.battle.is_free(cell):
            return False
        figures = [self.troupe.actors[unit.id] for unit in aiming.targets(self.battle, self.aim)]
        x, y = centre(cell, self.battle.terrain.height(cell))
        hidden = (any(f.covers(Point(x + aside, y)) for f in figures) for aside in _ACROSS_A_TILE)
        return abs(point.x - x) >= _TO_A_CORNER and all(hidden)

    def _order(self) -> Order | Refusal | None:
        assert self.battle
        aim = self.aim
        return order_at(self.battle, aim.cursor, aim.skill, aim.focus) if aim.cursor else None

    def _take_aim(self, aim: Aim | Refusal) -> None:
        assert self.battle
        if not isinstance(aim, Refusal):
            self.aim = aim
        self._item_shown, order = None, self._order()
        self._preview.show(self.aim, order)
        self.hud.mark_item(None)
        self.hud.show_advice(advice(self.battle, self.aim, self._known))
        if isinstance(aim, Refusal):
            self.sound.play("refuse")
            self.hud.show_briefing(Briefing(warning=aim.reason))
        elif self.device.touch and isinstance(order, Order):
            self.hud.ask_for_second_tap()

    def _step_to(self, cell: Cell) -> None:
        self.sound.play("hover")
        self._take_aim(replace(self.aim, cursor=cell))
        self._reveal(cell)

    def _reveal(self, cell: Cell) -> None:
        self.troupe.view.reveal(self.troupe.board.top_of(cell))

    def _put_skill_down(self) -> None:
        self.slot = None
        self._take_aim(Aim(self.aim.cursor))

    def _step_along_the_bar(self, way: int) -> None:
        """Take up the next skill or item. Between the last and the first, the hand is empty."""
        assert self.battle
        skills, bag = self.battle.active.skills, self.battle.bag
        stops = [None, *range(len(skills) + len(bag))]
        here = skills.index(self.aim.skill) if self.aim.skill else self.slot
        slot = stops[(stops.index(here) + way) % len(stops)]
        self._put_skill_down()
        self.slot = slot
        if slot is not None and slot < len(skills):
            self._on_skill_pressed(slot)
        elif slot is not None:
            item = bag[slot - len(skills)][0]
            self.sound.play("select")
            self._item_shown = UseItem(item.id)
            self.hud.show_briefing(describe_item(item))
            self.hud.mark_item(slot - len(skills))

    def _confirm(self) -> None:
        assert self.battle
        order = self._order()
        if self._item_shown and self.device.pad:
            self._on_item_pressed([it.id for it, _ in self.battle.bag].index(self._item_shown.item))
        elif isinstance(order, Order):
            self.decided.emit(order.commands)
        elif order:
            self._take_aim(order)

    def _aim_at_next_foe(self) -> None:
        assert self.battle
        self._step_to(aiming.next_target(self.battle, self.aim))

    def _on_skill_pressed(self, slot: int) -> None:
        if self.battle:
            self.sound.play("select")
            self._take_aim(aiming.choose_skill(self.aim, self.battle.active, slot))

    def _on_skill_hovered(self, slot: int) -> None:
        if self.battle and not self.device.touch:
            hero = self.battle.active
            self.hud.show_briefing(describe_skill(hero, hero.skills[slot]))

    def _on_item_pressed(self, slot: int) -> None:
        if self.battle and slot < len(self.battle.bag):
            use = UseItem(self.battle.bag[slot][0].id)
            if refusal := refuse_item(self.battle, use):
                self._take_aim(refusal)
            elif self.device.touch and use != self._item_shown:
                self._take_aim(Aim())
                self._item_shown = use
                self.hud.show_briefing(describe_item(self.battle.bag[slot][0]))
                self.hud.ask_for_second_tap()
            else:
                self.decided.emit((use,))

    def _on_item_hovered(self, slot: int) -> None:
        if self.battle and not self.device.touch:
            self.hud.show_briefing(describe_item(self.battle.bag[slot][0]))

    def _on_focus_pressed(self) -> None:
        if self.battle:
            self.sound.play("select")
            self._take_aim(aiming.toggle_focus(self.aim, self.battle.active))

    def _on_undo_pressed(self) -> None:
        if self.battle and self.battle.trail:
            self.decided.emit((UndoMove(),))
        elif self.battle:
            self._take_aim(Refusal.NOTHING_TO_UNDO)

    def _on_auto_pressed(self) -> None:
        if self.battle and all(foe.seal for foe in self.battle.opponents(self.battle.active)):
            self._take_aim(Refusal.NEEDS_A_MIND)
        else:
            self.decided.emit(Handover.AUTO)

    def _on_end_turn_pressed(self) -> None:
        self.decided.emit((EndTurn(),))
