from functools import cache
from math import dist

import pytest

from numerola.rules.devlandia.bearings import TOWARDS_THE_PEAKS
from numerola.rules.topdown.plan import middle
from numerola.rules.topdown.reach import stands
from numerola.services.maps import decode_cells, read_tile_set
from numerola.services.paths import project_root
from numerola.services.scene_files import read_scene_file
from numerola.services.topdown_maps import read_map

THINGS = {
    "peaks": "Gate Tower RiverSurvey Keeper ChestHtml ChestCss",
    "village": "Ada Matcher Keypad ArchiveDoor ChestCsharp ChestPhp ChestSql Carrot",
    "forest": "Ranger Cache Mushroom1 Mushroom2 Mushroom3 Herb ChestJavascript",
    "desert": "Nomad Jar1 Jar2 Jar3 CactusFruit ChestJava ChestPython2",
    "beach": "Lemonade Sandcastle Lamp Bridge ChestCpp1 ChestCpp2",
    "island": "ChestPython1 DigPalm DigRock DigWell DigStatue",
    "hall": "Signpost " + " ".join(f"Figure{place}" for place in range(1, 11)),
}
BARRIERS = {"peaks": "Gate", "village": "ArchiveDoor", "beach": "Bridge"}
ZONES = project_root() / "scenes/devlandia/zones"


@cache
def zone(name):
    return read_map(ZONES / f"{name}.tscn")


def labels(name, layer):
    scene = read_scene_file(ZONES / f"{name}.tscn")
    tiles = read_tile_set(scene).tiles
    cells = decode_cells(scene.node(layer).properties["tile_map_data"])
    return {cell: tiles[tile]["label"] for cell, tile in cells.items()}


def flood(plan, start):
    reached, frontier = set(), {start.cell} & plan.open
    while frontier:
        reached |= frontier
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
        frontier = {cell.shifted(*step) for cell in frontier for step in steps} & plan.open
        frontier -= reached
    return reached


def out_of_reach(name, plan):
    cells, things = flood(plan, zone(name).markers["Start"]), THINGS[name].split()
    missed = {it for it in things if not cells & stands(plan, plan.fixture(it), things).keys()}
    return missed | (zone(name).rooms.keys() - {exit_at(name, middle(cell)) for cell in cells})


def exit_at(name, spot):
    return zone(name).room_at(spot) if zone(name).is_indoors(spot) else None


@pytest.mark.parametrize("name", THINGS)
def test_every_thing_and_exit_can_be_reached_once_the_way_is_open(name):
    plan = zone(name).plan
    assert out_of_reach(name, plan.opened(BARRIERS[name]) if name in BARRIERS else plan) == set()


@pytest.mark.parametrize(
    ("name", "beyond"),
    [("peaks", {"Tower", "RiverSurvey"}), ("village", {"ChestCsharp"}), ("beach", {"island"})],
)
def test_a_shut_way_bars_only_what_lies_beyond_it(name, beyond):
    assert out_of_reach(name, zone(name).plan) == beyond


@pytest.mark.parametrize("name", THINGS)
def test_exits_lead_both_ways_and_nobody_arrives_in_one(name):
    here = zone(name)
    cells = flood(here.plan, here.markers["Start"])
    for other in here.rooms:
        assert f"Exits/{name}/Arrival" in zone(other).markers
    for spot in here.markers.values():
        assert spot.cell in cells
        assert exit_at(name, spot) is None


@pytest.mark.parametrize("name", THINGS)
def test_only_the_things_can_be_used(name):
    usable = {fixture.id for fixture in zone(name).plan.fixtures if fixture.searchable}
    assert usable == set(THINGS[name].split())


@pytest.mark.parametrize("name", THINGS)
def test_the_edge_of_a_map_is_reached_only_at_its_exits(name):
    painted = labels(name, "Ground")
    plan = zone(name).plan.opened(BARRIERS[name]) if name in BARRIERS else zone(name).plan
    reached = flood(plan, zone(name).markers["Start"])
    edge = {cell for cell in reached if not painted.keys() >= set(cell.square(1))}
    assert {cell for cell in edge if exit_at(name, middle(cell)) is None} == set()


def test_the_survey_is_far_out_on_the_ice():
    plan, painted = zone("peaks").plan, labels("peaks", "Ground")
    survey = plan.fixture("RiverSurvey").corner
    assert min(dist(cell, survey) for cell in plan.open if painted[cell] != "river") >= 5


def test_the_drone_knows_the_roads_that_the_zones_have():
    known = {frozenset((here.id, there.id)) for here, there in TOWARDS_THE_PEAKS.items()}
    assert known == {frozenset((name, other)) for name in THINGS for other in zone(name).rooms}
