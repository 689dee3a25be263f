"""Drives the player's walker, by the `walk_*` actions or along a route, and uses props."""

from __future__ import annotations

from collections.abc import Iterable
from math import dist

from godot import Input, InputEvent, Node, Signal, Vector2, exposed, signal
from numerola.nodes.topdown.prop import Prop
from numerola.nodes.topdown.walker import Walker
from numerola.rules.terrain import Cell
from numerola.rules.topdown.movement import Facing, move
from numerola.rules.topdown.plan import Spot
from numerola.rules.topdown.reach import in_reach, stands
from numerola.rules.topdown.routes import Route, follow, route_to, route_towards

_LONGEST_FRAME = 0.1
"""After a stall, the walker goes on from where the player last saw it."""
_LONGEST_STEP = 2
"""Legs of a route. More would be a way round a wall."""


@exposed
class Pilot(Node):
    interacted = signal(Prop)
    reach_changed: Signal[Prop | None] = signal(object)
    route_changed = signal()

    walker: Walker

    def __init__(self) -> None:
        self.in_reach: Prop | None = None
        self.route: Route = ()
        self._usable: frozenset[str] = frozenset()
        self._errand: tuple[Prop, Facing] | None = None
        self._frozen = False
        self._step: tuple[Spot, Cell] | None = None

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        if self._frozen:
            return
        walker, delta = self.walker, min(delta, _LONGEST_FRAME)
        plan, stride = walker.zone.plan, walker.speed * delta
        if push := Input.get_vector("walk_left", "walk_right", "walk_up", "walk_down"):
            self._set_route(())
            to = move(plan, walker.spot, Spot(push.x * stride, push.y * stride))
            walker.walk(to, Spot(*push), delta)
        elif self._step:
            self._finish_step(*self._step)
        elif self.route:
            to, self.route = follow(plan, walker.spot, self.route, stride)
            arrived = not self.route
            walker.walk(to, walker.spot.to(to), delta)
            if arrived:
                self._arrive()
        elif walker.walking:
            walker.stand()
        else:
            return
        self._look_around()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("interact") and self.in_reach and not self._frozen:
            self.get_viewport().set_input_as_handled()
            self.use(self.in_reach)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED and self.is_processing():
            self.walker.stand()

    @property
    def frozen(self) -> bool:
        return self._frozen

    @frozen.setter
    def frozen(self, frozen: bool) -> None:
        self._frozen = frozen
        if frozen and self.is_processing():
            self._set_route(())
            self.walker.stand()

    def start_afresh(self, walker: Walker) -> None:
        """Drive a walker that has just been placed."""
        self.walker, self._step = walker, None
        self.set_process(True)
        self._set_route(())
        self._look_around()

    @property
    def usable(self) -> frozenset[str]:
        """The ids of the props that can be in reach."""
        return self._usable

    def allow(self, props: Iterable[Prop]) -> None:
        """Make these props, and no others, usable."""
        self._usable = frozenset(map(self.walker.zone.id_of, props))
        self._look_around()

    def point_at(self, point: Vector2) -> None:
        """Walk to a point of the world. If it is on a usable prop, use that on arrival."""
        if self._frozen:
            return
        zone = self.walker.zone
        spot = zone.to_spot(point)
        hit = [it for it in sorted(self._usable) if zone.outline(it).has_point(point)]
        # A tall prop may hide the one behind it, but a footprint is always its own prop's.
        hit.sort(key=lambda it: (spot.cell in zone.plan.fixture(it).cells, zone.outline(it).end.y))
        if not (hit and self._go_and_use(hit[-1])):
            self._set_route(route_towards(zone.plan, self.walker.spot, spot))

    def step(self, heading: Vector2) -> None:
        """See that the push which begins now, however short, ends on the next tile."""
        at = self.walker.spot
        self._step = at, at.cell.shifted(int(heading.x), int(heading.y))

    def use(self, prop: Prop) -> None:
        """Turn to a prop, and say that it is used."""
        zone, at = self.walker.zone, self.walker.spot
        self._set_route(())
        way = at.to(zone.plan.fixture(zone.id_of(prop)).nearest(at))
        self.walker.stand(self.walker.facing.turned(way))
        self.interacted.emit(prop)

    def _go_and_use(self, prop_id: str) -> bool:
        zone, at = self.walker.zone, self.walker.spot
        prop, fixture = zone.props[prop_id], zone.plan.fixture(prop_id)
        if prop is self.in_reach:
            self.use(prop)
            return True
        places = stands(zone.plan, fixture, self._usable)
        square_on = [it for it in places if any(it.x == x or it.y == y for x, y in fixture.cells)]
        route = route_to(zone.plan, at, square_on) or route_to(zone.plan, at, places)
        if route:
            self._set_route(route)
            self._errand = prop, places[route[-1].cell]
        return route is not None

    def _finish_step(self, start: Spot, goal: Cell) -> None:
        self._step, at = None, self.walker.spot
        route = route_to(self.walker.zone.plan, at, [goal]) if dist(start, at) < 1 else None
        if route and len(route) <= _LONGEST_STEP:
            self._set_route(route)

    def _arrive(self) -> None:
        errand, self._errand = self._errand, None
        self.route_changed.emit()
        self.walker.stand(errand[1] if errand else None)
        self._look_around()
        if errand and errand[0] is self.in_reach:
            self.interacted.emit(errand[0])

    def _set_route(self, route: Route) -> None:
        self._errand = None
        if route != self.route:
            self.route = route
            self.route_changed.emit()

    def _look_around(self) -> None:
        walker = self.walker
        fixture = in_reach(walker.zone.plan, walker.spot, walker.facing, self._usable)
        prop = walker.zone.props[fixture.id] if fixture else None
        if prop is not self.in_reach:
            self.in_reach = prop
            self.reach_changed.emit(prop)
