from math import dist, inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numerola.rules.terrain import Cell
from numerola.rules.topdown.movement import HALF_BODY, Facing, fits, move
from numerola.rules.topdown.plan import Fixture, FloorPlan, Spot, middle
from numerola.rules.topdown.reach import in_reach, stands
from numerola.rules.topdown.routes import follow, route_to, route_towards
from numerola.rules.topdown.sight import brightness, off_the_wall, pool, sees, wall_edges

SIDE = 7
CELLS = Cell(-3, -3).block(SIDE)
quick = settings(max_examples=150, derandomize=True, deadline=None)


def drawn(*rows):
    """`#` is a wall, and a letter is a solid prop."""
    marks = {Cell(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    walls = frozenset(cell for cell, mark in marks.items() if mark == "#")
    props = tuple(Fixture(mark, cell) for cell, mark in marks.items() if mark.isalpha())
    return FloorPlan(frozenset(marks) - walls, walls, props)


@st.composite
def mazes(draw):
    """A plan, and a spot where the body fits."""
    home = draw(st.sampled_from(CELLS))
    walls = draw(st.frozensets(st.sampled_from(CELLS), min_size=8, max_size=24)) - {home}
    plan = FloorPlan(frozenset(CELLS) - walls, walls)
    spot = Spot(*(edge + draw(st.floats(0, 0.999)) for edge in home))
    return plan, spot if fits(plan, spot) else middle(home)


def joined_to(plan, start):
    for x, y in (found := [start]):
        sides = {Cell(x + 1, y), Cell(x - 1, y), Cell(x, y + 1), Cell(x, y - 1)}
        found += (sides & plan.open).difference(found)
    return found


lengths = st.floats(-0.3, 0.3) | st.floats(-30, 30)


@quick
@given(mazes(), st.lists(st.builds(Spot, lengths, lengths), max_size=8))
def test_no_move_enters_or_crosses_a_wall(maze, moves):
    plan, at = maze
    room = joined_to(plan, at.cell)
    for by in moves:
        before, at = at, move(plan, at, by)
        assert fits(plan, at)
        assert at.cell in room
        assert dist(before, at) <= abs(by.x) + abs(by.y) + 1e-4


@quick
@given(mazes(), st.sampled_from(CELLS), st.sampled_from([0.02, 0.083, 0.5, inf]))
def test_a_route_exists_just_where_the_floor_is_joined_and_leads_there(maze, goal, stride):
    plan, at = maze
    route = route_to(plan, at, [goal])
    assert (route is not None) == (goal in joined_to(plan, at.cell))
    if route:
        for _ in range(2000):
            at, route = follow(plan, at, route, stride)
        assert route == ()
        assert at == pytest.approx(middle(goal), abs=1e-3)


@quick
@given(mazes(), st.sampled_from(CELLS), st.sampled_from(Facing))
def test_what_is_in_reach_has_a_place_to_stand_on_this_side_of_the_walls(maze, cell, facing):
    bare, at = maze
    plan = FloorPlan(bare.floor, bare.walls, (prop := Fixture("a", cell, solid=False),))
    if in_reach(plan, at, facing, "a"):
        assert at.cell in stands(plan, prop, "a")
        assert any(cell.distance(near) <= 1 for near in joined_to(plan, at.cell))


@quick
@given(mazes())
def test_a_pool_holds_only_what_its_light_sees(maze):
    plan, at = maze
    for rim in pool(plan, at, 3)[1::2]:
        assert dist(rim, (0, 0)) <= 3 + 1e-9
        if dist(rim, (0, 0)) > 0.01:
            assert sees(plan, at, Spot(at.x + rim.x * 0.99, at.y + rim.y * 0.99))


def test_a_walker_slides_along_a_wall():
    plan = drawn("####", "....")
    assert move(plan, Spot(0.5, 1.5), Spot(2, -2)) == pytest.approx((2.5, 1 + HALF_BODY))


@pytest.mark.parametrize("frames", [1, 7, 200])
@pytest.mark.parametrize("x", [0.75, 1.1, 1.9, 2.25])
def test_a_walker_who_is_nearly_in_line_eases_into_a_gap(x, frames):
    plan, at = drawn("...", "#.#", "...", "..."), Spot(x, 0.5)
    for _ in range(frames):
        at = move(plan, at, Spot(0, 3 / frames))
    assert at.y > 2.5


def test_a_walker_who_faces_a_wall_squarely_stays_put():
    assert move(drawn("...", "#.#"), Spot(0.5, 0.5), Spot(0, 3)) == pytest.approx((0.5, 0.7))


def test_a_diagonal_along_a_wall_turns_into_its_doorway():
    assert move(drawn(".....", "##.##", "....."), Spot(0.5, 0.5), Spot(4, 4)).y > 2


def test_facing_holds_on_a_diagonal_and_turns_beyond_it():
    assert Facing.UP.turned(Spot(1, -0.9)) == Facing.UP
    assert Facing.UP.turned(Spot(1, -0.5)) == Facing.RIGHT
    assert Facing.UP.turned(Spot(0, 0)) == Facing.UP


def test_the_prop_that_is_faced_is_chosen_among_the_usable():
    plan, at = drawn("a.b"), Spot(1.4, 0.5)
    assert in_reach(plan, at, Facing.RIGHT, "ab").id == "b"
    assert in_reach(plan, at, Facing.UP, "ab").id == "a"
    assert in_reach(plan, at, Facing.RIGHT, "a").id == "a"


def test_nothing_is_reached_through_a_wall_or_a_crack():
    assert in_reach(drawn(".#a"), Spot(0.7, 0.5), Facing.RIGHT, "a") is None
    assert in_reach(drawn(".#", "#a"), Spot(0.7, 0.7), Facing.RIGHT, "a") is None
    assert in_reach(drawn("..", "#a"), Spot(0.7, 0.7), Facing.RIGHT, "a").id == "a"


def test_a_route_across_open_floor_is_one_leg():
    assert route_to(drawn(*["......"] * 3), Spot(0.5, 0.5), [Cell(5, 2)]) == (Spot(5.5, 2.5),)


def test_a_click_beyond_a_wall_leads_up_to_it():
    assert route_towards(drawn("...#."), Spot(0.5, 0.5), Spot(4.5, 0.5)) == (Spot(2.5, 0.5),)


def test_an_opened_door_lets_feet_and_light_through():
    door = Fixture("door", Cell(1, 0), blocks_sight=True)
    shut, here, there = FloorPlan(drawn("...").floor, frozenset(), (door,)), (0.5, 0.5), (2.5, 0.5)
    for plan, through in ((shut, False), (shut.opened("door"), True)):
        assert bool(route_to(plan, Spot(*here), [Cell(2, 0)])) == through
        assert sees(plan, Spot(*here), Spot(*there)) == through


def test_light_fades_falls_on_a_wall_and_stops_behind_it():
    plan, lamp = drawn("..#.."), Spot(0.5, 0.5)
    assert [brightness(plan, lamp, 4, Spot(x + 0.5, 0.5)) for x in range(4)] == [1, 0.9375, 0.75, 0]


def test_a_light_on_a_wall_shines_into_the_room_below():
    assert off_the_wall(drawn(".", "#", "#", "."), Spot(0.5, 1.5)) == (0.5, 3.1)


def test_a_straight_wall_has_four_edges():
    assert {edge.outward: edge[:2] for edge in wall_edges(drawn("###"))} == {
        Facing.UP: ((0, 0), (3, 0)),
        Facing.DOWN: ((0, 1), (3, 1)),
        Facing.LEFT: ((0, 0), (0, 1)),
        Facing.RIGHT: ((3, 0), (3, 1)),
    }
