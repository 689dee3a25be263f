from boards import terrain
from hypothesis import given, settings
from hypothesis import strategies as st

from numerola.rules.isometry import Point, cell_at, centre, pick
from numerola.rules.routes import find_routes, path_between, routes_from
from numerola.rules.sight import in_sight
from numerola.rules.terrain import Cell

ORIGIN = Cell(0, 0)
seeded = settings(derandomize=True, max_examples=100, deadline=None)
grounds = st.lists(st.text(".012#~", min_size=6, max_size=6), min_size=6, max_size=6).map(" ".join)
cells = st.builds(Cell, st.integers(0, 5), st.integers(0, 5))


def test_going_up_costs_one_tile_more_and_going_down_does_not():
    assert find_routes(terrain("0100"), [ORIGIN]).costs[Cell(3, 0)] == 4


def test_a_step_cannot_climb_two_levels():
    assert Cell(1, 0) not in find_routes(terrain("02"), [ORIGIN]).costs


def test_a_diagonal_is_one_tile_but_cannot_cut_a_corner():
    assert find_routes(terrain(".. .."), [ORIGIN]).path(Cell(1, 1)) == (Cell(1, 1),)
    assert find_routes(terrain(".# .."), [ORIGIN]).path(Cell(1, 1)) == (Cell(0, 1), Cell(1, 1))


def test_the_straighter_of_two_equal_ways_is_taken():
    path = find_routes(terrain("... ... ..."), [Cell(0, 1)]).path(Cell(2, 1))
    assert path == (Cell(1, 1), Cell(2, 1))


def test_a_search_stops_at_its_limit():
    assert set(find_routes(terrain("...."), [ORIGIN], limit=1).costs) == {ORIGIN, Cell(1, 0)}


@seeded
@given(grounds, cells, cells)
def test_a_search_for_one_cell_finds_the_path_that_a_whole_search_does(ground, start, end):
    land = terrain(ground)
    assert path_between(land, start, end) == find_routes(land, [start]).path(end)


@seeded
@given(grounds, cells)
def test_a_step_crosses_only_open_tiles_within_a_level_of_both_its_ends(ground, start):
    land = terrain(ground)
    for end in set(start.square(1)) - {start}:
        crossed = {end, Cell(start.x, end.y), Cell(end.x, start.y)} - {start}
        rises = [abs(land.height(a) - land.height(b)) for a in crossed for b in (start, end)]
        assert land.can_step(start, end) == (all(map(land.walkable, crossed)) and max(rises) <= 1)


def test_boulders_and_high_ridges_block_sight_but_water_and_low_ridges_do_not():
    seen = {mark: in_sight(terrain(f".{mark}."), ORIGIN, Cell(2, 0)) for mark in "#2~1"}
    assert seen == {"#": False, "2": False, "~": True, "1": True}


def test_high_ground_sees_over_a_boulder():
    assert in_sight(terrain("2#.."), ORIGIN, Cell(3, 0))


@seeded
@given(grounds, cells, cells)
def test_sight_goes_both_ways(ground, one, other):
    assert in_sight(terrain(ground), one, other) == in_sight(terrain(ground), other, one)


@seeded
@given(cells, st.integers(0, 4))
def test_a_cells_centre_is_in_that_cell(cell, height):
    assert cell_at(centre(cell, height), height) == cell


def test_a_raised_tile_is_picked_in_place_of_the_ground_that_it_hides():
    assert pick(terrain("00 02"), centre(ORIGIN)) == Cell(1, 1)


def test_a_cliff_face_belongs_to_the_tile_above_it():
    top = centre(ORIGIN, 3)
    assert pick(terrain("30 00"), Point(top.x + 4, top.y + 14)) == ORIGIN


def test_nothing_is_picked_off_the_map():
    assert pick(terrain("0"), Point(200, 0)) is None


def test_a_remembered_search_is_only_ever_the_same_search():
    field = terrain(".... .... .... ....")
    searches = [
        (start, blocked, limit)
        for start in Cell(0, 0).block(2)
        for blocked in ((), (Cell(2, 2),), (Cell(2, 2), Cell(2, 1)))
        for limit in (1, 2, 9)
    ]
    for start, blocked, limit in searches + searches[::-1]:
        found = routes_from(field, start, blocked, limit)
        assert found == find_routes(field, [start], blocked, limit)
        assert routes_from(field, start, blocked[::-1], limit) is found
    assert len(field.known_routes) < len(searches)
