import pytest
from boards import terrain

from numerola.rules.isometry import centre
from numerola.rules.journey.walking import nearest_reachable, step_towards, talking_place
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
