"""In every area of every land, all that the story needs is there and can be walked to."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from numerola.rules.journey.story import Land
from numerola.rules.journey.walking import talking_place
from numerola.rules.routes import find_routes
from numerola.services.content import load_content
from numerola.services.scene_files import SceneFileError
from numerola.tools.check.areas import AreaScene, read_area


def faults(root: Path) -> Iterator[str]:
    content = load_content(root / "assets" / "content")
    for land in content.lands.values():
        areas = {}
        for area in land.areas:
            path = root / "scenes" / "lands" / land.id / f"{area.id}.tscn"
            try:
                if path.is_file():  # The check of the content reports one that is missing.
                    areas[area.id] = read_area(path, content)
            except SceneFileError as error:
                yield str(error)
        for area_id, scene in areas.items():
            for fault in (*_on_the_ground(scene), *_in_the_story(land, area_id, areas)):
                yield f"{scene.path}: {fault}"
        if len(areas) == len(land.areas):
            for fault in _in_the_land(land, areas):
                yield f"assets/content/lands/{land.id}.yaml: {fault}"


def _on_the_ground(area: AreaScene) -> Iterator[str]:
    yield from (f"{node} is not on open ground" for node in area.misplaced)
    if not area.entrances:
        if not area.misplaced:
            yield "there is neither a Start nor an exit to arrive by"
        return
    origin, start = next(iter(area.entrances.items()))
    # A gate opens in the end, but everyone else stays in the way.
    taken = {cell for it in area.people if not it.is_gate for cell in it.cell.block(it.size)}
    routes = find_routes(area.terrain, [start], taken)
    reached = {node: cell in routes.costs for node, cell in area.entrances.items()}
    for person in area.people:
        reached[person.node] = bool(talking_place(area.terrain, routes, person.cell, person.size))
    for way in area.exits:
        reached[way.node] = any(cell in routes.costs for cell in way.cell.square(1))
    for stage, arena in area.arenas.items():
        reached[f"the arena of '{stage}'"] = any(it in routes.costs for it in arena.terrain.tiles)
    yield from (f"{it} cannot be reached from {origin}" for it in reached if not reached[it])


def _in_the_story(land: Land, area_id: str, areas: dict[str, AreaScene]) -> Iterator[str]:
    area = areas[area_id]
    for way in area.exits:
        if way.to not in (other.id for other in land.areas):
            yield f"{way.node} leads to '{way.to}', which is not an area of the land"
        elif way.to in areas and area_id not in areas[way.to].neighbours:
            yield f"{way.node} leads to '{way.to}', which has no exit back"
    for stage in sorted(area.arenas.keys() - {stage.id for stage in land.stages}):
        yield f"an encounter is for '{stage}', which is not a stage of the land"
    for goal in (*land.goals, *land.side_goals):
        if goal.area == area_id and goal.at not in (*area.residents, *area.arenas):
            yield f"the goal '{goal.until}' points at '{goal.at}', who is not in this area"


def _in_the_land(land: Land, areas: dict[str, AreaScene]) -> Iterator[str]:
    for stage in land.stages:
        if not any(stage.id in area.arenas for area in areas.values()):
            yield f"no area has an encounter for the stage '{stage.id}'"
    for here in (visited := [land.areas[0].id]):
        onward = [stage.leads_to for stage in land.stages if stage.id in areas[here].arenas]
        visited += [
            it for it in areas if it in (*areas[here].neighbours, *onward) and it not in visited
        ]
    yield from (f"no way leads to the area '{it}'" for it in areas if it not in visited)
