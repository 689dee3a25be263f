"""The signal tower's circuit. Its wires show their power only after a try."""

from __future__ import annotations

import math

from godot import (
    Color,
    Control,
    Vector2,
    exposed,
)
from numerola.nodes.devlandia.locks import inks
from numerola.nodes.devlandia.locks.window import LockWindow
from numerola.rules.devlandia.locks.circuit import LEGEND, SWITCHES, CircuitLock, Logic

_COLUMN = 126
_HALF = Vector2(30, 18)
_BEACON = 540
_ARC = [step / 8 for step in range(-8, 9)]


def _back(bulge: float, shift: float = 0) -> list[Vector2]:
    return [Vector2(-_HALF.x + shift + bulge * (1 - t * t), -t * _HALF.y) for t in _ARC]


def _outline(logic: Logic) -> list[Vector2]:
    """The gate's usual symbol, about its middle."""
    x, y = _HALF
    if logic is Logic.NOT:
        return [Vector2(-x, -y - 2), Vector2(x - 5, 0), Vector2(-x, y + 2)]
    if logic is Logic.AND:
        return [
            Vector2(x - y + y * math.cos(t * math.pi / 2), y * math.sin(t * math.pi / 2))
            for t in _ARC
        ] + _back(0)
    return [Vector2(x - 32 * (0.4 * abs(t) + 0.6 * abs(t) ** 4), t * y) for t in _ARC] + _back(7)


@exposed
class CircuitWindow(LockWindow[CircuitLock]):
    def wire(self) -> Control:
        self.switches = self.buttons("Switches", lambda at: self.edit(self.lock.flip(at), "switch"))
        self._remark(LEGEND, "Aside")
        return self.switches[0]

    def refresh(self) -> None:
        for switch, on in zip(self.switches, self.lock.switches, strict=True):
            switch.text = "1" if on else "0"
            switch.theme_type_variation = "PrimaryButton" if on else "Button"

    def paint(self, toy: Control) -> None:
        spots = [self.box_of(switch).get_center() for switch in self.switches]
        for gate in self.lock.gates:
            feeds = [spots[wire] for wire in gate.inputs]
            spots.append(Vector2(feeds[0].x + _COLUMN, sum(feed.y for feed in feeds) / len(feeds)))
        reach = self.reveal * toy.size.x if self.verdict else 0
        lit = [on and spot.x < reach for on, spot in zip(self.lock.wires(), spots, strict=True)]
        for gate, spot in zip(self.lock.gates, spots[SWITCHES:], strict=True):
            for order, wire in enumerate(gate.inputs):
                pin = spot + Vector2(-_HALF.x + 6, (order * 2 + 1 - len(gate.inputs)) * 7)
                self._paint_wire(toy, spots[wire], pin, lit[wire])
        beacon = Vector2(_BEACON, spots[-1].y)
        self._paint_wire(toy, spots[-1], beacon, lit[-1])
        toy.draw_colored_polygon(
            [beacon, beacon + Vector2(18, 70), beacon + Vector2(-18, 70)], inks.WOOD
        )
        inks.glow(toy, beacon, 17, lit[-1])
        culprit = self.lock.culprit() if self.verdict else None
        for index, gate in enumerate(self.lock.gates):
            edge = inks.GOLD if lit[SWITCHES + index] else inks.SKY
            self._paint_gate(toy, gate.logic, spots[SWITCHES + index], edge, index == culprit)

    def _paint_wire(self, toy: Control, start: Vector2, end: Vector2, lit: bool) -> None:
        bend = end.x - 26
        points = [start, Vector2(bend, start.y), Vector2(bend, end.y), end]
        toy.draw_polyline(points, inks.GOLD if lit else inks.DIM, 3 if lit else 1)

    def _paint_gate(
        self, toy: Control, logic: Logic, spot: Vector2, edge: Color, blamed: bool
    ) -> None:
        points = [spot + point for point in _outline(logic)]
        toy.draw_colored_polygon(points, inks.RED if blamed else inks.PANEL)
        toy.draw_polyline([*points, points[0]], edge, 1.5)
        if blamed:
            inks.cross(toy, spot + Vector2(_HALF.x, -_HALF.y))
        if logic is Logic.XOR:
            toy.draw_polyline([spot + point for point in _back(7, -5)], edge, 1.5)
        if logic is Logic.NOT:
            toy.draw_circle(spot + Vector2(_HALF.x - 2, 0), 3.5, edge)
        inks.write(
            toy, logic.value, spot - Vector2(11 if logic is Logic.NOT else 0, 0), inks.WHITE, 13
        )
