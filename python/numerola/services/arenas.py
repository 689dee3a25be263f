"""Reads a land's battles from its scenes without the engine, for tests and simulations."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from numerola.rules.combat.arena import Arena, ArenaError, lay_out
from numerola.rules.combat.kinds import Fighter
from numerola.rules.isometry import Point
from numerola.rules.journey.story import Land
from numerola.rules.terrain import Terrain
from numerola.services.maps import read_terrain
from numerola.services.paths import project_root
from numerola.services.scene_files import (
    Constructed,
    SceneFile,
    SceneFileError,
    Section,
    read_scene_file,
)
from numerola.services.yaml_reader import unknown


def land_arenas(land: Land, fighters: Mapping[str, Fighter]) -> dict[str, Arena]:
    """Read the arena of every stage from the land's areas. Raises `SceneFileError`."""
    folder = project_root() / "scenes" / "lands" / land.id
    arenas: dict[str, Arena] = {}
    for area in land.areas:
        arenas |= read_arenas(folder / f"{area.id}.tscn", fighters)
    for stage in land.stages:
        if stage.id not in arenas:
            raise SceneFileError(f"{folder}: no area has an encounter for the stage '{stage.id}'")
    return arenas


def read_arenas(land_scene: Path, fighters: Mapping[str, Fighter]) -> dict[str, Arena]:
    """Map each stage's id to its arena. Raises `SceneFileError`."""
    scene = read_scene_file(land_scene)
    painted = scene.instanced(scene.node("Map"))
    if painted is None:
        raise scene.error("Map must be an instance of the painted map's scene")
    terrain = read_terrain(painted)
    arenas = {}
    for encounter in scene.children("Encounters"):
        try:
            arenas[scene.get(encounter, "stage", "")] = _arena(scene, encounter, terrain, fighters)
        except ArenaError as error:
            raise scene.error(f"{encounter.node_path}: {error}") from None
    return arenas


def _arena(
    scene: SceneFile, encounter: Section, terrain: Terrain, fighters: Mapping[str, Fighter]
) -> Arena:
    polygon = scene.get(encounter, "polygon", Constructed("PackedVector2Array", ()))
    numbers = [float(str(number)) for number in polygon.arguments]
    origin = _position(scene, encounter)
    corners = zip(numbers[::2], numbers[1::2], strict=True)
    places, foes = [], []
    for node in scene.children(encounter.node_path):
        name = str(node.attributes["name"])
        if node.attributes.get("type") == "Marker2D":
            places.append((name, _position(scene, node)))
        elif source := scene.instanced(node):
            actor = read_scene_file(source)
            kind = scene.get(node, "id", actor.get(actor.node("."), "id", ""))
            if kind not in fighters:
                raise ArenaError(f"{name}: {unknown('fighter', kind, fighters)}")
            foes.append((name, fighters[kind], _position(scene, node)))
    return lay_out(terrain, [Point(origin.x + x, origin.y + y) for x, y in corners], places, foes)


def _position(scene: SceneFile, node: Section) -> Point:
    return Point(*scene.scene_position(node))
