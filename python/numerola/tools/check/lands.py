"""In every area of every land, all that the story needs is there and can be walked to."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from numerola.rules.journey.story import Goal, Land
from numerola.rules.journey.walking import talking_place
from numerola.rules.routes import find_routes
from numerola.services.content import load_content
from numerola.services.scene_files import SceneFileError
from numerola.services.yaml_reader import locate, unknown
from numerola.tools.check.areas import AreaScene, read_area
from numerola.tools.check.stories import out_of_reach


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
        found = [
            f"{scene.path}: {fault}"
            for area_id, scene in areas.items()
            for fault in (*_on_the_ground(scene), *_in_the_story(land, area_id, areas))
        ]
        if len(areas) == len(land.areas):
            story = root / "assets" / "content" / "lands" / f"{land.id}.yaml"
            found += _in_the_land(story, land, areas)
            # Any of those would put goals out of reach, and says better why.
            found = found or list(_in_any_order(story, land, areas))
        yield from found


def _on_the_ground(area: AreaScene) -> Iterator[str]:
    yield from (f"{node} is not on open ground" for node in area.misplaced)
    if not area.entrances:
        if not area.misplaced:
            yield "there is neither a Start nor an exit to arrive by"
        return
    origin, start = next(iter(area.entrances.items()))
    # A gate opens in the end, but everyone else stays in the way.
    taken = {cell for it in area.people if not it.opens_at for cell in it.cell.block(it.size)}
    routes = find_routes(area.terrain, [start], taken)
    reached = {node: cell in routes.costs for node, cell in area.entrances.items()}
    for person in area.people:
        reached[person.node] = bool(talking_place(area.terrain, routes, person.cell, person.size))
    for way in area.exits:
        reached[way.node] = any(cell in routes.costs for cell in way.cell.square(1))
    for stage, arena in area.arenas.items():
        reached[area.encounters[stage]] = any(it in routes.costs for it in arena.terrain.tiles)
    yield from (f"{it} cannot be reached from {origin}" for it in reached if not reached[it])


def _in_the_story(land: Land, area_id: str, areas: dict[str, AreaScene]) -> Iterator[str]:
    area = areas[area_id]
    for way in area.exits:
        if way.to not in (other.id for other in land.areas):
            yield f"{way.node} leads to '{way.to}', which is not an area of the land"
        elif way.to in areas and area_id not in areas[way.to].neighbours:
            yield f"{way.node} leads to '{way.to}', which has no exit back"
    for stage in sorted(area.arenas.keys() - {stage.id for stage in land.stages}):
        yield f"{area.encounters[stage]} is for '{stage}', which is not a stage of the land"
    for person in area.people:
        for field, mark in (("appears_at", person.appears_at), ("opens_at", person.opens_at)):
            if mark and mark not in land.marks:
                yield f"{person.node}: {field}: {unknown('mark', mark, land.marks)}"


def _in_the_land(story: Path, land: Land, areas: dict[str, AreaScene]) -> Iterator[str]:
    for goal in (*land.goals, *land.side_goals):
        area = areas[goal.area]
        if goal.at not in (*area.residents, *area.arenas):
            yield f"{_line_of(story, land, goal)}: points at '{goal.at}', who is not in {area.path}"
    for stage in land.stages:
        if not any(stage.id in area.arenas for area in areas.values()):
            where = locate(story, "stages.id", stage.id)
            yield f"{where}: no area has an encounter for the stage '{stage.id}'"
    for here in (visited := [land.areas[0].id]):
        onward = [stage.leads_to for stage in land.stages if stage.id in areas[here].arenas]
        visited += [
            it for it in areas if it in (*areas[here].neighbours, *onward) and it not in visited
        ]
    for lost in (it for it in areas if it not in visited):
        yield f"{locate(story, 'areas.id', lost)}: no way leads to the area '{lost}'"


def _in_any_order(story: Path, land: Land, areas: dict[str, AreaScene]) -> Iterator[str]:
    lost = out_of_reach(land, areas)
    # The goals after a lost one are most often lost only for its sake.
    for goal in [it for it in land.goals if it in lost][:1] or lost:
        where = _line_of(story, land, goal)
        yield f"{where}: no order of conversations and battles leaves the mark '{goal.until}'"


def _line_of(story: Path, land: Land, goal: Goal) -> str:
    return locate(story, "goals.until" if goal in land.goals else "side_goals.until", goal.until)
