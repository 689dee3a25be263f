from functools import cache

import pytest

from numerola.rules.topdown.plan import Spot, middle
from numerola.rules.topdown.reach import stands
from numerola.services.paths import project_root
from numerola.services.topdown_maps import read_map

THINGS = {
    "peaks": "Gate Tower RiverSurvey Keeper ChestHtml ChestCss",
    "village": "Ada Matcher Keypad ArchiveDoor ChestCsharp ChestPhp ChestSql Carrot",
    "forest": "Ranger Cache Mushroom1 Mushroom2 Mushroom3 Herb ChestJavascript",
    "desert": "Nomad Jar1 Jar2 Jar3 CactusFruit ChestJava ChestPython2",
    "beach": "Lemonade Sandcastle Lamp Bridge ChestCpp1 ChestCpp2",
    "island": "ChestPython1 DigPalm DigRock DigWell DigStatue",
}
BARRIERS = {"peaks": "Gate", "village": "ArchiveDoor", "beach": "Bridge"}


@cache
def zone(name):
    return read_map(project_root() / f"scenes/devlandia/zones/{name}.tscn")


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


def exit_at(name, spot: Spot):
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
