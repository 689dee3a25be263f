"""Walks the party by pointer, keys or stick, until it comes to a person, a battle or a way out."""

from __future__ import annotations

from typing import TypeAlias

from godot import (
    Input,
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
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.exit import Exit
from numerola.nodes.lands.land_scene import LandScene
from numerola.nodes.lands.party import EYE_LINE, Party
from numerola.nodes.touch.events import is_emulated
from numerola.nodes.touch.stick import nearest_of_eight
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board, Layer
from numerola.nodes.world.world_view import WorldView
from numerola.rules.isometry import pick
from numerola.rules.journey import walking
from numerola.rules.routes import Routes, find_routes
from numerola.rules.terrain import Cell

Discovery: TypeAlias = Actor | Encounter | Exit


@exposed
class Explorer(Node):
    stopped: Signal[Discovery] = signal(object)
    attention_moved: Signal[Actor | None] = signal(object)
    """The person whom a click or the talk key would now address, or None."""

    sound = onready(Sound, "/root/Sound")
    view = onready(WorldView, "%WorldView")
    board = onready(Board, "%WorldView/%Board")

    party: Party
    land: LandScene

    def __init__(self) -> None:
        self.active = False
        self._errand: Actor | None = None
        self._faced: Cell | None = None
        """The tile that the leader has turned to without stepping on it."""
        self._routes: Routes | None = None

    def _ready(self) -> None:
        self.view.gestures.tapped.connect(self._on_tapped)

    @property
    def can_talk(self) -> bool:
        return self.active and self.neighbour() is not None

    async def explore(self, land: LandScene, party: Party) -> Discovery:
        """Let the player roam, and return whom or what they came to."""
        self.land, self.party = land, party
        self._errand = self._routes = self.view.leash = None
        self._encounters = [encounter for encounter in land.encounters if encounter.visible]
        leader = self.party.leader
        leader.step_ended.connect(self._on_step_ended)
        self.active = True
        self.attention_moved.emit(self.neighbour())
        found = await self.stopped
        self.active = False
        self._follow_leader()
        leader.step_ended.disconnect(self._on_step_ended)
        leader.walk(())
        self.board.clear(Layer.PATH)
        self.attention_moved.emit(None)
        await self.party.halt()
        return found

    def _process(self, _delta: float) -> None:
        if self.active and not self.party.leader.walking:
            self._steer()

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self.active or is_emulated(event):
            return
        if isinstance(event, InputEventMouseMotion) and not self.party.leader.walking:
            person, path = self._plan(event.position)
            self._show_path(path or ())
            self.attention_moved.emit(person or self.neighbour())
        elif isinstance(event, InputEventMouse) and event.is_action_pressed("point"):
            self._set_off(*self._plan(event.position))
        elif event.is_action_pressed("interact") and (person := self.neighbour()):
            self.get_viewport().set_input_as_handled()
            self.stopped.emit(person)

    def _on_tapped(self, screen: Vector2) -> None:
        if self.active:
            self._set_off(*self._plan(screen))

    def _follow_leader(self) -> None:
        """Bring back a view that has been dragged away."""
        if not self.view.following:
            self.view.look_at(self.party.leader.body, EYE_LINE)

    def _set_off(self, person: Actor | None, path: tuple[Cell, ...] | None) -> None:
        if path is None:
            self.sound.play("refuse")
            return
        self.sound.play("select")
        self._follow_leader()
        self._errand = person
        self._show_path(path)
        self.party.leader.walk(path)
        if person and not self.party.leader.walking:
            self.stopped.emit(person)

    def _plan(self, screen: Vector2) -> tuple[Actor | None, tuple[Cell, ...] | None]:
        """Work out whom a click at `screen` means, and the way there if there is one."""
        point, terrain = self.view.to_world(screen), self.land.terrain
        cell = pick(terrain, point)
        person = next((p for p in self.land.people if p.covers(point) or p.cell == cell), None)
        start = self.party.leader.cell
        if self._routes is None or self._routes.costs.get(start) != 0:
            self._routes = find_routes(terrain, [start], self.land.occupied)
        if person:
            end = walking.talking_place(terrain, self._routes, person.cell, person.size)
        else:
            end = walking.nearest_reachable(self._routes, cell) if cell else None
        return person, self._routes.path(end) if end else None

    def _steer(self) -> None:
        tilt = Vector2(
            _held("walk_right") - _held("walk_left"), _held("walk_down") - _held("walk_up")
        )
        if not tilt:
            return
        right, down = map(int, nearest_of_eight(tilt))
        self._follow_leader()
        leader = self.party.leader
        step = walking.step_towards(self.land.terrain, leader.cell, right, down, self.land.occupied)
        self._errand = None
        leader.walk([step] if step else [])
        if not leader.walking:
            self._faced = leader.cell.shifted(*walking.grid_direction(right, down))
            leader.face(self._faced)
            self.attention_moved.emit(self.neighbour())
        self._show_path(())

    def _on_step_ended(self) -> None:
        leader, self._faced = self.party.leader, None
        battles = (fight for fight in self._encounters if leader.cell in fight.arena.terrain.tiles)
        ways_out = (way for way in self.land.exits if way.covers(leader.cell))
        if found := next(battles, None) or next(ways_out, None):
            self.stopped.emit(found)
            return
        self._show_path(tuple(leader.path))
        self._steer()
        self.attention_moved.emit(self._errand or self.neighbour())
        if self._errand and not leader.path:
            self.stopped.emit(self._errand)

    def _show_path(self, path: tuple[Cell, ...]) -> None:
        self.board.paint(Layer.PATH, dict.fromkeys(path, "dot") | dict.fromkeys(path[-1:], "goal"))

    def neighbour(self) -> Actor | None:
        """Find whom the talk key would address: the one who is faced, or else the nearest."""
        cell, terrain = self.party.leader.cell, self.land.terrain
        near = [
            person
            for person in self.land.people
            if walking.within_earshot(
                terrain, cell, person.cell.nearest_in_block(person.size, cell)
            )
        ]
        faced = (person for person in near if self._faced in person.cell.block(person.size))
        nearest = min(near, key=lambda person: cell.distance(person.cell), default=None)
        return next(faced, nearest)


def _held(action: str) -> float:
    """Count a tap that began and ended within one frame too."""
    return Input.get_action_strength(action) or float(Input.is_action_just_pressed(action))
