from dataclasses import replace
from fractions import Fraction

import pytest
from boards import terrain

from numerola.rules.combat.arena import Arena
from numerola.rules.combat.state import Side, Unit
from numerola.rules.journey import fighting
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.shortcuts import dev_profile, dev_stops
from numerola.rules.terrain import Cell
from numerola.services.content import load_content

CONTENT = load_content()
LAND = CONTENT.lands["numerola"]
FOREST = LAND.stage("forest")
SLIME = Unit.fresh("slime", CONTENT.fighters["slime_four"], Side.FOES, Cell(3, 0))
ARENA = Arena(terrain("...."), (Cell(0, 0), Cell(1, 0)), (SLIME,))
LEARNED = Journey(1, frozenset({"flurry", "fireball", "shadow_step"}))


def begun(journey):
    return fighting.begin_battle(LAND, journey, FOREST, ARENA, CONTENT.items.values())[0]


def test_a_victory_pays_and_keeps_what_is_left_in_the_bag():
    journey = begun(LEARNED.with_items("seed_bag", 3))
    end = replace(journey.battle, bag=((CONTENT.items["tonic"], 1),), right_focuses=("flurry",))
    won = fighting.after_victory(journey, FOREST, end)
    assert (won.gold, won.items, won.battle) == (40 + 15 + 2, {"tonic": 1, "seed_bag": 3}, None)
    assert won.rust == {"fireball": 1}


def test_a_skill_fades_a_tenth_a_battle_down_to_three_fifths():
    journey, powers = LEARNED, []
    for _ in range(6):
        journey = begun(journey)
        powers.append(journey.battle.unit("kai").power(CONTENT.skills["flurry"]))
        journey = fighting.after_victory(journey, FOREST, journey.battle)
    assert powers == [Fraction(tenths, 10) for tenths in (10, 9, 8, 7, 6, 6)]


def test_a_defeat_costs_nothing():
    assert fighting.after_defeat(begun(LEARNED)) == replace(LEARNED, battles_begun=1)


@pytest.mark.parametrize(
    ("stop", "area"), [("forest", "village"), ("caves", "caves"), ("gate", "ruins")]
)
def test_a_shortcut_knows_every_skill_and_stops_short_of_its_stage(stop, area):
    journey = dev_profile(LAND, stop, 1).journeys["numerola"]
    assert (journey.area, stop in journey.marks, "unbind" in journey.marks) == (area, False, True)


def test_the_shortcuts_are_the_stages_and_the_gate():
    assert dev_stops(LAND) == ["forest", "marsh", "caves", "gate", "boss"]


@pytest.mark.parametrize(
    ("land", "stops"),
    [
        ("chancewood", ["glade", "hollow", "maze", "gate", "boss"]),
        ("tidewatch", ["pools", "cliffs", "reef", "gate", "boss"]),
        ("eigenvale", ["plains", "mines", "glacier", "door", "boss"]),
    ],
)
def test_every_stage_and_gate_of_a_later_land_has_a_shortcut(land, stops):
    assert dev_stops(load_content().lands[land]) == stops
