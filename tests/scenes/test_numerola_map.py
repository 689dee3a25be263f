"""What the game relies on in Numerola's painted map, checked from the scene file."""

from pathlib import Path

import pytest

from numerola.rules.isometry import LEVEL_HEIGHT, Point, centre, pick
from numerola.services.maps import read_terrain
from numerola.services.scene_files import read_scene_file

MAP = Path(__file__).parents[2] / "scenes/lands/numerola/map.tscn"
ARENA_SIDE = 11


@pytest.fixture(scope="module")
def scene():
    return read_scene_file(MAP)


@pytest.fixture(scope="module")
def terrain():
    return read_terrain(MAP)


@pytest.fixture(scope="module")
def spots(scene, terrain):
    return {
        node.attributes["name"]: pick(terrain, Point(*scene.position(node)))
        for node in scene.children("Spots")
    }


@pytest.fixture(scope="module")
def arena(terrain, spots):
    return terrain.within(spots["ArenaCorner"], ARENA_SIDE, ARENA_SIDE)


@pytest.fixture(scope="module")
def bounds(scene):
    sides = ("left", "top", "right", "bottom")
    return [int(scene.get(scene.node("Bounds"), f"offset_{side}", 0.0)) for side in sides]


def steps_from(terrain, start, avoiding=()):
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for neighbour, _ in terrain.steps(cell):
            if neighbour not in steps and neighbour not in avoiding:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


def test_every_spot_can_be_walked_to_from_the_start(terrain, spots):
    reached = steps_from(terrain, spots["Start"])
    assert [name for name, cell in spots.items() if cell not in reached] == []


def test_the_three_teachers_are_a_short_walk_away(terrain, spots):
    steps = steps_from(terrain, spots["Start"])
    assert all(6 <= steps[spots[name]] <= 12 for name in ("Vesa", "Ren", "Lumi"))


def test_the_playable_part_keeps_well_inside_the_bounds(terrain, spots, bounds):
    left, top, right, bottom = bounds
    reached = steps_from(terrain, spots["Start"])
    xs, ys = zip(*(centre(cell, terrain.height(cell)) for cell in reached), strict=True)
    assert min(min(xs) - left, right - max(xs)) >= 200
    assert min(min(ys) - top, bottom - max(ys)) >= 110


def test_ground_fills_the_bounds(terrain, bounds):
    left, top, right, bottom = bounds
    points = (Point(x, y) for x in range(left, right + 1, 16) for y in range(top + 4, bottom, 8))
    assert [point for point in points if pick(terrain, point) is None] == []


def test_the_only_way_onward_leads_through_the_arena(terrain, spots, arena):
    assert spots["Onward"] not in steps_from(terrain, spots["Start"], avoiding=arena.tiles)


def test_the_slimes_start_six_to_eight_steps_from_both_heroes(spots, arena):
    for hero in ("Kai", "Aino"):
        steps = steps_from(arena, spots[hero])
        assert all(6 <= steps[spots[f"Slime{n}"]] <= 8 for n in (1, 2, 3))


def test_the_arena_has_three_heights_and_no_cell_cut_off_or_hidden(terrain, spots, arena):
    open_cells = {cell for cell in arena.tiles if arena.walkable(cell)}
    assert set(steps_from(arena, spots["Kai"])) == open_cells
    assert len({arena.height(cell) for cell in open_cells}) == 3
    assert {pick(terrain, centre(cell, arena.height(cell))) for cell in open_cells} == open_cells


def test_scenery_sorts_at_the_middle_of_its_cell_and_flat_layers_before_it(scene):
    for layer in scene.nodes("TileMapLayer"):
        kind, level = layer.node_path[:-1], int(layer.node_path[-1])
        assert scene.position(layer) == (0, -LEVEL_HEIGHT * level)
        early = 0 if kind == "Scenery" else 7
        assert scene.get(layer, "y_sort_origin", 0) == LEVEL_HEIGHT * level - early
