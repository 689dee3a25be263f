"""What the game relies on in every painted map, checked from the scene files."""

from pathlib import Path

import pytest

from numerola.rules.isometry import LEVEL_HEIGHT, Point, centre, pick
from numerola.services.maps import read_terrain
from numerola.services.scene_files import read_scene_file

LANDS = Path(__file__).parents[2] / "scenes/lands"
MAPS = [path.relative_to(LANDS).as_posix() for path in sorted(LANDS.glob("*/*map.tscn"))]
ARENA_SIDE = 11

in_the_village = pytest.mark.parametrize("path", ["numerola/map.tscn"], indirect=True)
in_the_marsh = pytest.mark.parametrize("path", ["numerola/marsh_map.tscn"], indirect=True)


@pytest.fixture(scope="module", params=MAPS)
def path(request):
    return LANDS / request.param


@pytest.fixture(scope="module")
def scene(path):
    return read_scene_file(path)


@pytest.fixture(scope="module")
def terrain(path):
    return read_terrain(path)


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


def test_every_spot_can_be_walked_to(terrain, spots):
    reached = steps_from(terrain, spots["Kai"])
    assert {name for name, cell in spots.items() if cell not in reached} <= {"ArenaCorner"}


def test_every_exit_has_a_place_to_arrive_a_few_steps_from_it(terrain, spots):
    for place in (name.removeprefix("To") for name in spots if name.startswith("To")):
        assert 2 <= steps_from(terrain, spots[f"To{place}"])[spots[f"From{place}"]] <= 4


def test_the_playable_part_keeps_well_inside_the_bounds(terrain, spots, bounds):
    left, top, right, bottom = bounds
    reached = steps_from(terrain, spots["Kai"])
    xs, ys = zip(*(centre(cell, terrain.height(cell)) for cell in reached), strict=True)
    assert min(min(xs) - left, right - max(xs)) >= 200
    assert min(min(ys) - top, bottom - max(ys)) >= 110


def test_ground_fills_the_bounds(terrain, bounds):
    left, top, right, bottom = bounds
    points = (Point(x, y) for x in range(left, right + 1, 16) for y in range(top + 4, bottom, 8))
    assert [point for point in points if pick(terrain, point) is None] == []


def test_the_only_way_onward_leads_through_the_arena(terrain, spots, arena):
    ends = {cell for name, cell in spots.items() if name.startswith(("To", "Start"))}
    for end in ends:
        assert ends & set(steps_from(terrain, end, avoiding=arena.tiles)) == {end}


def test_the_arena_has_no_cell_cut_off_or_hidden(terrain, spots, arena):
    open_cells = {cell for cell in arena.tiles if arena.walkable(cell)}
    assert set(steps_from(arena, spots["Kai"])) == open_cells
    assert {pick(terrain, centre(cell, arena.height(cell))) for cell in open_cells} == open_cells


def test_the_fighters_start_in_the_arena_on_cells_of_their_own(spots, arena):
    fighters = ("Kai", "Aino", "Slime", "Foe", "Golem")
    cells = [cell for name, cell in spots.items() if name.startswith(fighters)]
    assert all(arena.walkable(cell) for cell in cells)
    assert len(set(cells)) == len(cells) > 2


def test_scenery_sorts_at_the_middle_of_its_cell_and_flat_layers_before_it(scene):
    for layer in scene.nodes("TileMapLayer"):
        kind, level = layer.node_path[:-1], int(layer.node_path[-1])
        assert scene.position(layer) == (0, -LEVEL_HEIGHT * level)
        early = 0 if kind == "Scenery" else 7
        assert scene.get(layer, "y_sort_origin", 0) == LEVEL_HEIGHT * level - early


@in_the_village
def test_the_three_teachers_are_a_short_walk_away(terrain, spots):
    steps = steps_from(terrain, spots["Start"])
    assert all(6 <= steps[spots[name]] <= 12 for name in ("Vesa", "Ren", "Lumi"))


@in_the_village
def test_the_slimes_start_six_to_eight_steps_from_both_heroes(spots, arena):
    for hero in ("Kai", "Aino"):
        steps = steps_from(arena, spots[hero])
        assert all(6 <= steps[spots[f"Slime{n}"]] <= 8 for n in (1, 2, 3))


@in_the_village
def test_the_forest_clearing_has_three_heights(arena):
    assert len({arena.height(cell) for cell in arena.tiles if arena.walkable(cell)}) == 3


@in_the_marsh
def test_the_frogs_sit_apart_on_hummocks(spots, arena):
    assert spots["Foe1"].distance(spots["Foe2"]) >= 8
    assert all(arena.height(spots[frog]) > arena.height(spots["Kai"]) for frog in ("Foe1", "Foe2"))


@in_the_marsh
def test_the_splitters_have_open_ground_for_their_droplets(spots, arena):
    assert all(arena.walkable(cell) for foe in ("Foe3", "Foe4") for cell in spots[foe].square(1))
    assert sum(map(arena.walkable, arena.tiles)) >= 85


@in_the_marsh
def test_the_ferryman_is_in_nobodys_way(terrain, spots):
    reached = steps_from(terrain, spots["FromVillage"], avoiding=[spots["Ferryman"]])
    assert spots["ToCaves"] in reached
