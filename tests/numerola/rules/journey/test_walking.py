import pytest
from boards import terrain

from numerola.rules.isometry import centre
from numerola.rules.journey.walking import (
    making_room,
    nearest_reachable,
    step_towards,
    talking_place,
)
from numerola.rules.routes import find_routes
from numerola.rules.terrain import DIRECTIONS, Cell

MIDDLE = Cell(1, 1)


@pytest.mark.parametrize(("right", "down"), DIRECTIONS)
def test_the_keys_walk_in_screen_directions(right, down):
    here, there = centre(MIDDLE), centre(step_towards(terrain("... ... ..."), MIDDLE, right, down))
    signs = [(b > a) - (b < a) for a, b in zip(here, there, strict=True)]
    assert signs == [right, down]


def test_walking_into_a_wall_slides_along_it():
    assert step_towards(terrain("### ... ..."), MIDDLE, 0, -1) == Cell(0, 1)


def test_walking_into_a_person_stops():
    assert step_towards(terrain("... ... ..."), MIDDLE, 0, -1, {Cell(0, 0)}) is None


def test_a_click_on_a_tree_walks_up_to_it():
    assert nearest_reachable(find_routes(terrain("...#"), [Cell(0, 0)]), Cell(3, 0)) == Cell(2, 0)


def test_the_party_does_not_stand_in_front_of_whom_it_talks_to():
    ground = terrain("... ... ...")
    assert talking_place(ground, find_routes(ground, [Cell(2, 2)]), MIDDLE) != Cell(2, 2)


def test_companions_step_out_from_behind_those_who_talk():
    ground, leader, person = terrain("....... " * 7), Cell(2, 4), Cell(3, 3)
    behind, clear = Cell(2, 2), Cell(1, 5)
    moved, stayed = making_room(ground, [behind, clear], [leader, person], {person})
    assert (len(moved), stayed) == (1, ())
    for other in (leader, person, clear):
        here, there = centre(moved[-1]), centre(other)
        assert abs(here.x - there.x) >= 32 or abs(here.y - there.y) >= 24


def test_a_companion_with_nowhere_to_go_stays():
    assert making_room(terrain("..."), [Cell(0, 0)], [Cell(1, 0), Cell(2, 0)], set()) == [()]
