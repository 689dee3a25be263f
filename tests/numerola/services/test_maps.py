import pytest

from numerola.rules.terrain import Cell, Tile
from numerola.services.maps import (
    MapError,
    PaintedLayer,
    TileRef,
    TileTraits,
    build_terrain,
    decode_cells,
    encode_cells,
    read_terrain,
)
from numerola.services.scene_files import SceneFileError

GRASS, WATER, TREE, FLOWER = (TileRef(0, x, 0) for x in range(4))
TRAITS = {
    GRASS: TileTraits(ground=True),
    WATER: TileTraits(ground=True, solid=True),
    TREE: TileTraits(solid=True, blocks_sight=True),
    FLOWER: TileTraits(),
}
SCENE = """\
[gd_scene format=3]

[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
0:0/0/custom_data_2 = true
0:0/1 = 1
0:0/1/custom_data_0 = true
0:0/1/custom_data_2 = true

[sub_resource type="TileSet" id="tiles"]
custom_data_layer_0/name = "solid"
custom_data_layer_1/name = "blocks_sight"
custom_data_layer_2/name = "ground"
sources/0 = SubResource("atlas")

[node name="Map" type="Node2D"]

[node name="Hill" type="TileMapLayer" parent="."]
position = Vector2(0, -16)
tile_map_data = PackedByteArray(0, 0, 255, 255, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0)
tile_set = SubResource("tiles")
"""


def stacked(*tiles):
    layers = [PaintedLayer(level, encode_cells({Cell(0, 0): tile})) for level, tile in tiles]
    return build_terrain(layers, TRAITS.__getitem__).tiles.get(Cell(0, 0))


def test_the_highest_ground_gives_the_height_in_any_layer_order():
    assert stacked((3, GRASS), (1, GRASS), (5, FLOWER)) == Tile(height=3)


def test_a_tree_blocks_walking_and_sight_and_water_only_walking():
    assert stacked((1, GRASS), (1, TREE)) == Tile(1, walkable=False, blocks_sight=True)
    assert stacked((0, WATER)) == Tile(0, walkable=False)


def test_a_bridge_can_be_walked_over_the_water_below_it():
    assert stacked((0, WATER), (1, GRASS)) == Tile(height=1)


def test_scenery_without_ground_makes_no_cell():
    assert stacked((0, TREE)) is None


def test_traits_are_asked_once_for_a_tile_however_it_is_flipped():
    asked = []
    cells = {Cell(0, 0): GRASS, Cell(1, 0): GRASS._replace(alternative=1 << 12)}
    layers = [PaintedLayer(level, encode_cells(cells)) for level in (0, 1)]
    build_terrain(layers, lambda tile: asked.append(tile) or TRAITS[tile])
    assert asked == [GRASS]


def test_cells_are_packed_as_godot_packs_them():
    data = bytes([0, 0, 254, 255, 3, 0, 1, 0, 4, 0, 5, 0, 0, 16])
    cells = {Cell(-2, 3): TileRef(1, 4, 5, 4096)}
    assert (decode_cells(data), encode_cells(cells)) == (cells, data)
    assert decode_cells(b"") == {}


def test_data_of_an_unknown_version_is_refused():
    with pytest.raises(MapError, match="unknown format version"):
        decode_cells(b"\x01\x00")


def test_a_scene_is_read_by_the_names_of_its_custom_data(tmp_path):
    (tmp_path / "map.tscn").write_text(SCENE)
    assert read_terrain(tmp_path / "map.tscn").tiles == {Cell(-1, 2): Tile(2, walkable=False)}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0, -16", "0, -12", r"layer Hill is at \(0, -12\)"),
        ("0, -16", "4, -16", r"layer Hill is at \(4, -16\)"),
        (", 1, 0)", ")", "layer Hill: tile_map_data ends in the middle of a cell"),
        (", 1, 0)", ", 9, 0)", "the TileSet has no .*alternative=9"),
        ('"solid"', '"firm"', "the TileSet lacks the custom data solid"),
        ('tile_set = SubResource("tiles")', "", "layer Hill lacks the TileSet"),
        ('id="tiles"', 'id="other"', r"no \[sub_resource\] has the id 'tiles'"),
        ("TileMapLayer", "Node2D", "there is no TileMapLayer"),
    ],
)
def test_a_faulty_map_is_reported_with_its_file_and_cause(tmp_path, old, new, cause):
    (tmp_path / "map.tscn").write_text(SCENE.replace(old, new))
    with pytest.raises(SceneFileError, match=rf"map\.tscn: {cause}"):
        read_terrain(tmp_path / "map.tscn")
