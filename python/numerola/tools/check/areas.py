"""Reads who and what stands where in an area of a land, as the game would place them."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from numerola.rules.combat.arena import Arena
from numerola.rules.isometry import Point, pick_block
from numerola.rules.terrain import Cell, Terrain
from numerola.services.arenas import read_arenas
from numerola.services.content import Content
from numerola.services.maps import read_terrain
from numerola.services.scene_files import SceneFile, Section, read_scene_file
from numerola.services.yaml_reader import unknown


class Resident(NamedTuple):
    node: str
    id: str
    cell: Cell
    size: int
    opens_at: str | None
    appears_at: str


class Way(NamedTuple):
    node: str
    cell: Cell
    to: str


@dataclass
class AreaScene:
    path: Path
    terrain: Terrain
    arenas: dict[str, Arena]
    encounters: dict[str, str]
    """The node of each stage."""
    residents: list[str] = field(default_factory=list)
    """The ids of all its people, well placed or not."""
    neighbours: list[str] = field(default_factory=list)
    """The areas that its exits lead to, well placed or not."""
    people: list[Resident] = field(default_factory=list)
    exits: list[Way] = field(default_factory=list)
    entrances: dict[str, Cell] = field(default_factory=dict)
    """Where the party can appear, by the node's path. The usual place is first."""
    misplaced: list[str] = field(default_factory=list)
    """The nodes that are not on open ground, which are left out of the three above."""


def read_area(path: Path, content: Content) -> AreaScene:
    """Raises `SceneFileError`."""
    scene, arenas = read_scene_file(path), read_arenas(path, content.fighters)
    painted = scene.instanced(scene.node("Map"))
    assert painted  # Reading the arenas has made sure.
    encounters = {scene.get(it, "stage", ""): it.node_path for it in scene.children("Encounters")}
    area = AreaScene(path, read_terrain(painted), arenas, encounters)

    def cell_under(node: Section, size: int = 1) -> Cell | None:
        cell = pick_block(area.terrain, Point(*scene.scene_position(node)), size)
        if cell is None or not area.terrain.walkable(cell):
            area.misplaced.append(node.node_path)
            return None
        return cell

    for node in scene.children(scene.node("People").node_path):
        person = _person(scene, node, content)
        area.residents.append(person)
        size = content.fighters[person].size if person in content.fighters else 1
        if cell := cell_under(node, size):
            marks = content.people[person].opens_at, scene.get(node, "appears_at", "")
            area.people.append(Resident(node.node_path, person, cell, size, *marks))
    entrances = [node for node in scene.children(".") if node.node_path == "Start"]
    for node in scene.children(scene.node("Exits").node_path):
        area.neighbours.append(to := scene.get(node, "to", ""))
        entrances.append(scene.node(f"{node.node_path}/Arrival"))
        if cell := cell_under(node):
            area.exits.append(Way(node.node_path, cell, to))
    area.entrances = {node.node_path: cell for node in entrances if (cell := cell_under(node))}
    return area


def _person(scene: SceneFile, node: Section, content: Content) -> str:
    if (source := scene.instanced(node)) is None:
        raise scene.error(f"{node.node_path} must be an instance of an actor's scene")
    actor = read_scene_file(source)
    person = scene.get(node, "id", actor.get(actor.node("."), "id", ""))
    if person not in content.people:
        raise scene.error(f"{node.node_path}: {unknown('person', person, content.people)}")
    return person
