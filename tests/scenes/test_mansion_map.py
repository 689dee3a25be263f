"""What the game relies on in the mansion's map and furniture, checked from the scene files."""

from pathlib import Path

import pytest

from numerola.rules.topdown.reach import stands
from numerola.services.maps import decode_cells
from numerola.services.scene_files import Constructed, read_scene_file
from numerola.services.topdown_maps import read_map
from numerola.tools.art.mansion.catalogue import furniture

SCENES = Path(__file__).parents[2] / "scenes/mansion"
ROOMS = {
    *("Foyer", "DiningHall", "Parlour", "Gallery", "Kitchen", "SittingRoom", "Study"),
    *("Cellar", "GrandHall", "Library", "Crypt", "Laboratory", "ExitHall"),
}
HOLDERS = {"table", "desk", "shelf", "barrel", "crate", "sarcophagus", "fireplace", "cauldron"}


@pytest.fixture(scope="module")
def mansion():
    return read_map(SCENES / "map.tscn")


@pytest.fixture(scope="module")
def holders(mansion):
    return [fixture for fixture in mansion.plan.fixtures if fixture.searchable]


def walkable(plan, start):
    found = [start.cell]
    for cell in found:
        beside = {cell.shifted(*step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        found.extend((beside & plan.open).difference(found))
    return set(found)


def test_the_walk_starts_in_the_foyer_of_thirteen_rooms(mansion):
    assert set(mansion.rooms) == ROOMS
    assert mansion.room_at(mansion.markers["Start"]) == "Foyer"


def test_every_kind_of_furniture_is_there(mansion, holders):
    assert {holder.kind for holder in holders} == HOLDERS
    assert {fixture.kind for fixture in mansion.plan.fixtures} >= {"sofa", "statue", "sink", "door"}


def test_clues_can_be_hidden_all_over_the_house(mansion, holders):
    assert len(holders) >= 24
    assert {mansion.room_at(holder.corner) for holder in holders} == ROOMS


def test_every_holder_can_be_searched_while_all_its_neighbours_hold_clues(mansion, holders):
    indoors = walkable(mansion.plan, mansion.markers["Start"])
    ids = {holder.id for holder in holders}
    assert [it.id for it in holders if indoors.isdisjoint(stands(mansion.plan, it, ids))] == []


def test_the_door_is_the_only_way_out(mansion):
    door, start = mansion.plan.fixture("Door"), mansion.markers["Start"]
    assert door.width == 2
    assert max(cell.y for cell in walkable(mansion.plan, start)) == door.corner.y - 1
    assert door.corner.shifted(0, door.height + 2) in walkable(mansion.plan.opened("Door"), start)


def test_furniture_stands_on_the_floor_and_never_overlaps(mansion):
    cells = [cell for fixture in mansion.plan.fixtures for cell in fixture.cells]
    assert len(cells) == len(set(cells))
    assert set(cells) <= mansion.plan.floor


def test_there_is_no_void():
    scene = read_scene_file(SCENES / "map.tscn")
    layers = (scene.node(name).properties["tile_map_data"] for name in ("Floor", "Walls"))
    painted = {cell for data in layers for cell in decode_cells(data)}
    assert painted == {(x, y) for x in range(42) for y in range(36)}


def test_each_picture_is_as_wide_as_its_footprint_and_stands_on_it():
    for name, (default, *_) in furniture().items():
        scene = read_scene_file(SCENES / f"furniture/{name}.tscn")
        height, width = default.frames[0].shape[:2]
        footprint = scene.get(scene.node("."), "footprint", Constructed("Vector2i", (1, 1)))
        assert footprint.arguments[0] * 12 == width, name
        assert scene.node("Sprite").properties["offset"].arguments == (0, -height), name
