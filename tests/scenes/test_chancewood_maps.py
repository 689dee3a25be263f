"""What Chancewood's battles and its gate rely on in the maps."""

from itertools import combinations
from pathlib import Path

import pytest

from numerola.rules.isometry import Point, pick
from numerola.rules.terrain import Cell
from numerola.services.maps import read_terrain
from numerola.services.scene_files import read_scene_file

LAND = Path(__file__).parents[2] / "scenes/lands/chancewood"


def read_map(area):
    path = LAND / f"{area}_map.tscn"
    scene, terrain = read_scene_file(path), read_terrain(path)
    return terrain, {
        node.attributes["name"]: pick(terrain, Point(*scene.position(node)))
        for node in scene.children("Spots")
    }


@pytest.mark.parametrize("area", ["camp", "hollow", "maze"])
def test_no_two_fighters_start_side_by_side(area):
    _, spots = read_map(area)
    names = ["Kai", "Aino", "Third", "Fourth", *(f"Foe{n}" for n in range(1, 6))]
    assert min(spots[a].distance(spots[b]) for a, b in combinations(names, 2)) >= 2


def test_the_middle_of_the_circus_ring_is_flat_and_clear():
    terrain, spots = read_map("carnival")
    corner = spots["ArenaCorner"]
    middle = list(Cell(corner.x + 5, corner.y + 5).square(3))
    assert all(map(terrain.walkable, middle))
    assert len(set(map(terrain.height, middle))) == 1


def test_the_wheel_gate_parts_the_trainers_from_the_ring():
    terrain, spots = read_map("carnival")
    reached = [spots["FromMaze"]]
    for cell in reached:
        reached += [to for to, _ in terrain.steps(cell) if to not in (*reached, spots["Gate"])]
    assert all(spots[f"Trainer{n}"] in reached for n in range(1, 5))
    assert spots["Kai"] not in reached
