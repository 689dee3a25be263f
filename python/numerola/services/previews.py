"""Where in the game a scene is seen, so that the editor's F6 can go straight there.

It goes by the content files and the scenes' folders, so a new place needs nothing here.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from numerola.rules.journey.profile import FIRST_LAND, Profile
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.shortcuts import dev_profile
from numerola.rules.journey.story import Area, Land
from numerola.services.content import load_content
from numerola.services.paths import project_root
from numerola.services.places import load_atlas
from numerola.services.scene_files import read_scene_file


def fresh_profile(seed: int) -> Profile:
    return dev_profile(load_content().lands[FIRST_LAND], None, seed)


def profile_at(scene: Path, seed: int) -> Profile | None:
    """Make a profile that stands where `scene` is seen, or return None if it is of no place."""
    scenes, lands = project_root() / "scenes", load_content().lands
    for land in lands.values():
        if scene.parent == scenes / "lands" / land.id and (area := _area_with(land, scene)):
            return _in_area(land, area, seed)
    if scene.parent == scenes / "errands":
        return _at_errand(scene.stem, seed)
    for place in load_atlas().places.values():
        if place.screen and (scenes / place.screen).parent in scene.parents:
            return replace(fresh_profile(seed), place=place.id)
    if scene.parent == scenes / "battle":
        return _at_first_battle(lands[FIRST_LAND], seed)
    return fresh_profile(seed) if scene.parent == scenes / "lands" else None


def _area_with(land: Land, scene: Path) -> Area | None:
    """Find the first area that is this scene, or has an instance of it."""
    for area in land.areas:
        file = read_scene_file(project_root() / "scenes" / "lands" / land.id / f"{area.id}.tscn")
        if scene in (file.path, *map(file.instanced, file.nodes())):
            return area
    return None


def _in_area(land: Land, area: Area, seed: int) -> Profile:
    """Unlock every skill, and complete the goals that come before the area's first."""
    profile = dev_profile(land, None, seed)
    first = next((index for index, goal in enumerate(land.goals) if goal.area == area.id), 0)
    marks = profile.journeys[land.id].marks | {area.mark, *(it.until for it in land.goals[:first])}
    return profile.with_journey(land.id, Journey(seed, marks, area=area.id))


def _at_errand(errand: str, seed: int) -> Profile | None:
    lands = load_content().lands
    for land in (lands[FIRST_LAND], *lands.values()):
        for talk in (talk for talk in land.conversations if talk.opens == errand):
            actor = project_root() / "scenes" / "actors" / f"{talk.person.id}.tscn"
            if area := _area_with(land, actor):
                # Any mark that ends an earlier conversation of theirs lets this one be heard.
                earlier = land.conversations[: land.conversations.index(talk)]
                ended = (it.before for it in earlier if it.person == talk.person)
                marks = frozenset({area.mark}).union(talk.after, *ended)
                journey = Journey(seed, marks, area=area.id, talking_to=talk.person.id)
                return dev_profile(land, None, seed).with_journey(land.id, journey)
    return None


def _at_first_battle(land: Land, seed: int) -> Profile:
    stage = land.stages[0].id
    profile = dev_profile(land, stage, seed)
    return profile.with_journey(land.id, replace(profile.journeys[land.id], stage=stage))
