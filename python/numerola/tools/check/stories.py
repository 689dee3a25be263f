"""Plays a land's story in every order, to find the goals that no player can complete."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from numerola.rules.journey.progress import Journey, conversation_with, is_open
from numerola.rules.journey.story import Goal, Land
from numerola.rules.journey.walking import talking_place
from numerola.rules.routes import find_routes
from numerola.rules.terrain import Cell
from numerola.tools.check.areas import AreaScene, Resident

Marks = frozenset[str]


def out_of_reach(land: Land, areas: Mapping[str, AreaScene]) -> list[Goal]:
    goals = (*land.goals, *land.side_goals)
    wanted = {mark for goal in goals for mark in (goal.until, goal.after) if mark}
    story = _Story(land, areas)
    # Marks that nothing waits for would only multiply the orders to try.
    heeded = story.heeded_marks()
    waiting: list[Marks] = [frozenset()]
    seen = set(waiting)
    while waiting and wanted:
        marks = waiting.pop()
        for gained in story.next_steps(marks):
            wanted -= gained
            if (onward := marks | (gained & heeded)) not in seen:
                seen.add(onward)
                waiting.append(onward)
    return [goal for goal in goals if wanted & {goal.until, goal.after}]


class _Reach(NamedTuple):
    """What can be walked to in an area."""

    people: list[Resident]
    stages: list[str]
    areas: list[str]


class _Story:
    def __init__(self, land: Land, areas: Mapping[str, AreaScene]) -> None:
        self._land, self._areas = land, areas
        self._reaches: dict[tuple[str, Cell, Marks], _Reach] = {}

    def heeded_marks(self) -> set[str]:
        marks = {mark for talk in self._land.conversations for mark in talk.after + talk.before}
        for stage in self._land.stages:
            marks.update([stage.id], stage.needs_any)
        for person in (person for area in self._areas.values() for person in area.people):
            marks.update(filter(None, (person.opens_at, person.appears_at)))
        return marks

    def next_steps(self, marks: Marks) -> Iterator[set[str]]:
        """Yield the marks that each thing the party can do now would leave."""
        land, journey = self._land, Journey(0, marks)
        for area, reach in self._roam(marks):
            yield {land.area(area).mark}
            yield from ({it} for it in reach.stages if is_open(land.stage(it), journey))
            for person in reach.people:
                here = not person.appears_at or person.appears_at in marks
                if here and (talk := conversation_with(land, journey, person.id)):
                    said = {talk.mark} if talk.mark else set()
                    yield said  # The player may leave the trial or the errand undone.
                    yield from (said | {mark} for mark in talk.gives)
                    if talk.trial:
                        yield said | {talk.trial.id}

    def _roam(self, marks: Marks) -> Iterator[tuple[str, _Reach]]:
        arrivals: list[tuple[str, str | None]] = [(self._land.areas[0].id, None)]
        won = (stage for stage in self._land.stages if stage.id in marks)
        arrivals += [(stage.leads_to, None) for stage in won if stage.leads_to]
        for area, came_from in arrivals:
            reach = self._reach(area, came_from, marks)
            arrivals += [(to, area) for to in reach.areas if (to, area) not in arrivals]
            yield area, reach

    def _reach(self, area_id: str, came_from: str | None, marks: Marks) -> _Reach:
        area = self._areas[area_id]
        ways_in = (f"{way.node}/Arrival" for way in area.exits if way.to == came_from)
        start = area.entrances[next(ways_in, next(iter(area.entrances)))]
        cleared = marks.intersection((*area.arenas, *(person.opens_at for person in area.people)))
        if (area_id, start, cleared) not in self._reaches:
            self._reaches[area_id, start, cleared] = _walk(area, start, cleared)
        return self._reaches[area_id, start, cleared]


def _walk(area: AreaScene, start: Cell, cleared: Marks) -> _Reach:
    """Go everywhere but through a shut gate or a battle that is not yet won."""
    people = [person for person in area.people if person.opens_at not in cleared]
    battles = {stage: it.terrain.tiles for stage, it in area.arenas.items() if stage not in cleared}
    gates = (person.cell.block(person.size) for person in people if person.opens_at)
    routes = find_routes(area.terrain, [start], set().union(*gates, *battles.values()))
    edge = {end for cell in routes.costs for end, _ in area.terrain.steps(cell)}
    return _Reach(
        [it for it in people if talking_place(area.terrain, routes, it.cell, it.size)],
        [stage for stage, tiles in battles.items() if not edge.isdisjoint(tiles)],
        [way.to for way in area.exits if any(it in routes.costs for it in way.cell.square(1))],
    )
