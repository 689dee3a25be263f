import pytest

from numerola.rules.terrain import Cell
from numerola.services.maps import read_terrain
from numerola.tools.cli import main

SCENE = """\
[gd_scene format=3]

[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0/custom_data_0 = true
0:0/0/custom_data_3 = "grass"
1:0/0/custom_data_1 = true
1:0/0/custom_data_3 = "oak"

[sub_resource type="TileSet" id="tiles"]
custom_data_layer_0/name = "ground"
custom_data_layer_1/name = "solid"
custom_data_layer_2/name = "blocks_sight"
custom_data_layer_3/name = "label"
sources/0 = SubResource("atlas")

[node name="Map" type="Node2D"]

[node name="Ground" type="TileMapLayer" parent="."]
tile_map_data = PackedByteArray(0,0, 1,0,2,0,0,0,0,0,0,0,0,0, 2,0,4,0,0,0,0,0,0,0,0,16)
tile_set = SubResource("tiles")

[node name="Scenery" type="TileMapLayer" parent="."]
tile_set = SubResource("tiles")

[node name="Start" type="Marker2D" parent="."]
"""
DRAFT = """\
aa = @0,0,0,4096
ab = grass

[Ground] at 1,2
ab
..
.. aa

[Scenery] at 0,0
"""


@pytest.fixture
def scene(tmp_path):
    (tmp_path / "map.tscn").write_bytes(SCENE.encode())
    return tmp_path / "map.tscn"


def apply(scene, text):
    (scene.parent / "draft.txt").write_text(text)
    return main(["draft", "apply", str(scene), str(scene.parent / "draft.txt")])


def test_layers_are_shown_as_grids_with_a_key(scene, capsys):
    assert main(["draft", "show", str(scene)]) == 0
    assert capsys.readouterr().out == DRAFT


def test_only_the_named_layers_are_shown(scene, capsys):
    main(["draft", "show", str(scene), "Scenery"])
    assert capsys.readouterr().out.strip() == "[Scenery] at 0,0"


def test_an_unedited_draft_leaves_the_scene_as_it_was(scene):
    assert apply(scene, DRAFT) == 0
    assert scene.read_text() == SCENE


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_draft_changes_the_terrain_and_no_other_line(scene, newline):
    scene.write_bytes(SCENE.replace("\n", newline).encode())
    apply(scene, "g = grass\nT = oak\n[Ground] at -1,0\ng g\n# A tree.\n[Scenery] at 0,0\nT")
    walkable = {cell: tile.walkable for cell, tile in read_terrain(scene).tiles.items()}
    assert walkable == {Cell(-1, 0): True, Cell(0, 0): False}
    before, after = SCENE.split("\n"), scene.read_bytes().decode().split(newline)
    assert [line for line in after if not line.startswith("tile_map_data")] == [
        line for line in before if not line.startswith("tile_map_data")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no `[Layer] at x,y` heading"),
        ("g g", "line 1: expected `symbol = tile` or `[Layer] at x,y`"),
        ("[Ground] at 0,0\ng", "line 2: the symbol g is not in the key"),
        ("g = grass\ng = oak", "line 2: the symbol g already has a meaning"),
        ("[Ground] at 0,0\n[Ground] at 0,0", "line 2: the layer Ground appears twice"),
        ("g = gras\n[Ground] at 0,0\ng", "no tile 'gras'; did you mean 'grass'?"),
        ("g = @0,7,0,0\n[Ground] at 0,0\ng", "the TileSet has no TileRef(source=0, atlas_x=7"),
        ("g = grass\n[Ground] at 40000,0\ng", "line 3: the cell 40000,0 is more than 32767"),
        ("[Ground] at 0,0\n[Start] at 0,0", "there is no TileMapLayer Start"),
    ],
)
def test_a_faulty_draft_names_its_fault_and_changes_nothing(scene, capsys, text, cause):
    assert apply(scene, text) == 2
    assert cause in capsys.readouterr().err
    assert scene.read_text() == SCENE


def test_a_missing_draft_is_named(scene, capsys):
    assert main(["draft", "apply", str(scene), str(scene.parent / "gone.txt")]) == 2
    assert "gone.txt: No such file" in capsys.readouterr().err
