"""The heroes on the map: one leads, and each of the others steps where the one ahead has been."""

from __future__ import annotations

from collections.abc import Container, Sequence, Set
from functools import partial
from itertools import pairwise

from godot import Node2D, Vector2, exposed, onready, spawn
from numerola.nodes.app.sound import Sound
from numerola.nodes.resources import add_scene
from numerola.nodes.world.actor import Actor
from numerola.rules.combat.kinds import Fighter
from numerola.rules.journey.walking import making_room
from numerola.rules.routes import find_routes, path_between
from numerola.rules.terrain import Cell, Terrain

EYE_LINE = Vector2(0, -12)
"""Where the view looks, from a figure's feet."""
UNDER_A_NOTICE = Vector2(0, -64)


@exposed
class Party(Node2D):
    sound = onready(Sound, "/root/Sound")

    def __init__(self) -> None:
        self.heroes: list[Actor] = []
        self.in_file = True
        """Whether the others follow the leader. In battle they do not."""
        self._listening = False
        """From the start of a talk until the leader's next step."""

    @property
    def leader(self) -> Actor:
        return self.heroes[0]

    def muster(self, members: Sequence[Fighter]) -> None:
        self.heroes = [add_scene(self, f"actors/{hero.id}", Actor) for hero in members]
        for hero in self.heroes:
            hero.show_through()
        self.leader.step_began.connect(self._on_leader_stepped)
        for ahead, behind in pairwise(self.heroes):
            ahead.step_began.connect(partial(self._follow, behind))

    def place(self, terrain: Terrain, cell: Cell, blocked: Container[Cell]) -> None:
        """Stand the leader on `cell`, and the others beside."""
        costs = find_routes(terrain, [cell], blocked, limit=len(self.heroes) + 1).costs
        places = sorted(costs, key=lambda near: (costs[near], abs(sum(near) - sum(cell)), near))
        for hero, place in zip(self.heroes, [*places, *[cell] * len(self.heroes)], strict=False):
            hero.rest()
            hero.place(terrain, place)

    async def go_to(self, cells: Sequence[Cell]) -> None:
        """Walk each hero to a place of their own."""
        await self.halt()
        in_file, self.in_file = self.in_file, False
        for hero, cell in zip(self.heroes, cells, strict=False):
            hero.walk(path_between(hero.terrain, hero.cell, cell))
        await self.halt()
        self.in_file = in_file

    def gather_round(self, person: Actor, blocked: Set[Cell]) -> None:
        """Turn everybody to a person. Companions who would hide somebody step aside first."""
        self._listening = True
        self.leader.face(person.cell)
        companions = self.heroes[1:]
        speakers = (self.leader.cell, *person.cell.block(person.size))
        paths = making_room(person.terrain, [hero.cell for hero in companions], speakers, blocked)
        for hero, path in zip(companions, paths, strict=True):
            hero.walk(path)
            spawn(self._turn_on_arrival(hero, person.cell))

    async def _turn_on_arrival(self, hero: Actor, cell: Cell) -> None:
        await hero.halt()
        if self._listening:
            hero.face(cell)

    async def halt(self) -> None:
        for hero in self.heroes:
            await hero.halt()

    def _on_leader_stepped(self, _left: Cell) -> None:
        self._listening = False
        if self.in_file:
            self.sound.play("step")

    def _follow(self, hero: Actor, cell: Cell) -> None:
        if self._listening or not self.in_file:
            return
        last = hero.path[-1] if hero.path else hero.cell
        if last.distance(cell) > 1:  # A battle has left the party scattered.
            hero.walk(path_between(hero.terrain, hero.cell, cell))
        elif last != cell:
            hero.walk([*hero.path, cell])
