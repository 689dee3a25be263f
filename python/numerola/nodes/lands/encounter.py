"""A battle as a designer lays it out: this outline, enemies as children, and the heroes' places."""

from __future__ import annotations

from collections.abc import Mapping

from godot import Color, Marker2D, Polygon2D, Rect2, Vector2, export, exposed
from numerola.nodes.resources import children_of
from numerola.nodes.world.actor import Actor
from numerola.rules import isometry
from numerola.rules.combat.arena import Arena, ArenaError, lay_out
from numerola.rules.combat.kinds import Fighter
from numerola.rules.isometry import Point
from numerola.rules.terrain import Terrain
from numerola.services.yaml_reader import unknown


@exposed
class Encounter(Polygon2D):
    stage = export(str, default="")
    """The id of its stage in the land's content file."""

    arena: Arena

    def settle(self, terrain: Terrain, fighters: Mapping[str, Fighter]) -> None:
        """Read the layout, and stand the enemies on their tiles."""
        self.self_modulate = Color.TRANSPARENT
        self.z_index = 0  # The scene raises it so that the editor shows it above the ground.
        self.foes = {foe.name: foe for foe in children_of(self, Actor)}
        try:
            for foe in self.foes.values():
                if foe.id not in fighters:
                    raise ArenaError(f"{foe.name}: {unknown('fighter', foe.id, fighters)}")
            self.arena = lay_out(
                terrain,
                (_point(self.to_global(corner)) for corner in self.polygon),
                ((spot.name, _point(spot.global_position)) for spot in children_of(self, Marker2D)),
                ((name, fighters[foe.id], foe.seen_at) for name, foe in self.foes.items()),
            )
        except ArenaError as error:
            raise ArenaError(f"the encounter {self.name}: {error}") from None
        self.reset(terrain)

    def reset(self, terrain: Terrain) -> None:
        for unit in self.arena.foes:
            foe = self.foes[unit.id]
            foe.size = unit.kind.size
            foe.place(terrain, unit.cell)
            foe.modulate = Color.WHITE
            foe.rest()
            foe.face(self.arena.hero_cells[0])

    @property
    def extent(self) -> Rect2:
        """The part of the world that the tops of its tiles cover."""
        terrain = self.arena.terrain
        tops = [Vector2(*isometry.centre(cell, terrain.height(cell))) for cell in terrain.tiles]
        extent = Rect2(tops[0], Vector2.ZERO)
        for top in tops:
            extent = extent.expand(top)
        return extent


def _point(position: Vector2) -> Point:
    return Point(position.x, position.y)
