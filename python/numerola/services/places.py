"""Loads the places of the world map, and knows which of them are built."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from numerola.rules.journey.atlas import Atlas, Place
from numerola.services.content import load_content
from numerola.services.paths import project_root
from numerola.services.yaml_reader import ContentError, locate, read_by_id, unknown


@cache
def load_atlas() -> Atlas:
    """Raises `ContentError`."""
    places = read_places(project_root() / "assets" / "content" / "places.yaml")
    built = {place.id for place in places.values() if place.screen}
    return Atlas(places, frozenset(built.union(load_content().lands)))


def read_places(path: Path) -> dict[str, Place]:
    """Raises `ContentError`."""
    places = read_by_id(path, Place, {})
    for place in places.values():
        _check_road(path, place, places)
    return places


def _check_road(path: Path, place: Place, places: Mapping[str, Place]) -> None:
    """Follow the road back from a place, and refuse one that has no beginning."""
    road = [place.id]
    while before := places[road[-1]].after:
        if before not in places or before in road:
            circle = f"the road runs in a circle: {', '.join([*road, before])}"
            problem = circle if before in road else unknown("place", before, places)
            raise ContentError(f"{locate(path, f'{road[-1]}.after', before)}: {problem}")
        road.append(before)
