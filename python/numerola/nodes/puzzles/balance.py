"""Draws a balance scale with bags and weights on its pans, and lets its beam swing."""

from __future__ import annotations

from dataclasses import dataclass
from math import asin, copysign

from godot import (
    InputEvent,
    Rect2,
    Sprite2D,
    Tween,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import eased
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.drawing import Drawing, tapped_at
from numerola.nodes.resources import picture
from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.puzzles.weighing import Move

_ARM = 82
_PIVOT_HEIGHT = 30
_LEAST_DIP, _MOST_DIP = 6, 11
_BAG, _WEIGHT = Vector2(22, 26), Vector2(11, 10)
_BAGS_IN_A_ROW, _WEIGHTS_IN_A_TOWER = 3, 5
_TAKING = (
    (Move.TAKE_LEFT_BAG, Move.TAKE_LEFT_WEIGHT),
    (Move.TAKE_RIGHT_BAG, Move.TAKE_RIGHT_WEIGHT),
)


@dataclass(frozen=True)
class Load:
    """One thing on a pan, and the move that takes one like it off."""

    name: str
    area: Rect2
    move: Move


@exposed
class Balance(Drawing):
    touched = signal(Move)

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")

    def __init__(self) -> None:
        self.dip = 0.0
        """How far the right pan hangs below level, in pixels."""
        self._start: Equation | None = None
        self._pans = (Side(0, 0), Side(0, 0))
        self._lean = 0
        self._bag_label = ""
        self._swing: Tween | None = None

    @property
    def loads(self) -> list[Load]:
        """Each thing keeps the place that it had at the start, so that nothing shifts."""
        if not self._start:
            return []
        loads = []
        for index, full in enumerate((self._start.left, self._start.right)):
            pan, (take_bag, take_weight) = self._pans[index], _TAKING[index]
            bags_width = min(full.bags, _BAGS_IN_A_ROW) * _BAG.x + 2 * bool(full.bags)
            towers = -(-full.weights // _WEIGHTS_IN_A_TOWER)
            corner = self._pan_top(index) - Vector2((bags_width + towers * _WEIGHT.x) // 2, -1)
            for bag in range(pan.bags):
                row, column = divmod(bag, _BAGS_IN_A_ROW)
                offset = Vector2((column + row / 2) * _BAG.x, -_BAG.y - row * 19)
                loads.append(Load("bag", Rect2(corner + offset, _BAG), take_bag))
            for weight in range(pan.weights):
                tower, level = divmod(weight, _WEIGHTS_IN_A_TOWER)
                offset = Vector2(bags_width + tower * _WEIGHT.x, -(level + 1) * _WEIGHT.y)
                loads.append(Load("weight", Rect2(corner + offset, _WEIGHT), take_weight))
        return loads

    def show_pans(
        self, start: Equation, pans: tuple[Side, Side], lean: int, bag_label: str
    ) -> None:
        """Show what is left of `start`. After the first time, the change is seen and heard."""
        first, before = self._start is None, self.loads
        self._start, self._pans, self._bag_label = start, pans, bag_label
        dip = copysign(min(_MOST_DIP, _LEAST_DIP + abs(lean)), lean) if lean else 0.0
        if first or self.session.settings.reduced_motion:
            self._set_dip(dip)
        else:
            for load in set(before) - set(self.loads):
                self._fly_off(load)
            if lean != self._lean:
                self._swing_to(dip)
        if not first and lean != self._lean:
            self.sound.play("scale", 0.8 if lean else 1.25)
        self._lean = lean
        self.queue_redraw()

    def _gui_input(self, event: InputEvent) -> None:
        if (point := tapped_at(event)) is not None:
            # A finger is wider than a weight, and a tower shrinks under it.
            near = [load for load in self.loads if load.area.grow(20).has_point(point)]
            if near:
                self.touched.emit(min(near, key=lambda load: _reach(load, point)).move)

    def _draw(self) -> None:
        pivot, stand, pan = self._pivot, picture("puzzles", "stand"), picture("puzzles", "pan")
        self.draw_texture(
            stand, Vector2(pivot.x - stand.get_width() / 2, self.size.y - stand.get_height())
        )
        for index in (0, 1):
            self.draw_texture(pan, self._pan_top(index) - Vector2(pan.get_width() / 2, 0))
        self._draw_beam()
        # The upper bags lie behind the lower ones.
        for load in reversed(self.loads):
            self.draw_texture(picture("puzzles", load.name), load.area.position)
            if load.name == "bag":
                size = 13 if len(self._bag_label) < 3 else 9
                self.write(
                    self._bag_label, load.area.get_center() + Vector2(0, 3), size, inks.PAPER
                )

    def _draw_beam(self) -> None:
        self.draw_set_transform(self._pivot, asin(self.dip / _ARM))
        needle = [Vector2(-3, 0), Vector2(0, -30), Vector2(3, 0)]
        self.draw_colored_polygon(needle, inks.RED.fill)
        self.draw_polyline(needle, inks.INK, 0.6, True)
        for y, width, colour in (
            (0, 5, inks.INK),
            (0, 3, inks.GOLD.fill),
            (-1, 0.6, inks.GOLD.pale),
        ):
            self.draw_line(Vector2(-_ARM, y), Vector2(_ARM, y), colour, width, True)
        for x, radius in ((-_ARM, 3.5), (0, 5), (_ARM, 3.5)):
            draw_disc(self, Vector2(x, 0), radius + 1, inks.INK)
            self.draw_counter(Vector2(x, 0), radius, inks.GOLD)
        self.draw_set_transform(Vector2.ZERO)

    @property
    def _pivot(self) -> Vector2:
        return Vector2(self.size.x // 2, self.size.y - _PIVOT_HEIGHT)

    def _pan_top(self, index: int) -> Vector2:
        return self._pivot + Vector2(_ARM, round(self.dip)) * (2 * index - 1) - Vector2(0, 21)

    def _swing_to(self, dip: float) -> None:
        if self._swing:
            self._swing.kill()
        self._swing = eased(self, Tween.TransitionType.TRANS_ELASTIC)
        self._swing.tween_method(self._set_dip, self.dip, float(dip), 1.1)

    def _set_dip(self, dip: float) -> None:
        self.dip = dip
        self.queue_redraw()

    def _fly_off(self, load: Load) -> None:
        ghost = Sprite2D()
        ghost.texture, ghost.position = picture("puzzles", load.name), load.area.get_center()
        self.add_child(ghost)
        flight = eased(ghost).set_parallel()
        flight.tween_property(ghost, "position:y", ghost.position.y - 24, 0.45)
        flight.tween_property(ghost, "modulate:a", 0.0, 0.45)
        flight.chain().tween_callback(ghost.queue_free)


def _reach(load: Load, point: Vector2) -> float:
    """Measure how far a point is from a thing's column, as that is what the player aims at."""
    return max(load.area.position.x - point.x, point.x - load.area.end.x, 0)
