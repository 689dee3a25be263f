from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from numerola.services.scene_files import read_scene_file
from numerola.tools.art.canvas import blank, stamp
from numerola.tools.art.palette import CLEAR, PALETTE
from numerola.tools.art.voxel import SHADOW
from numerola.tools.art.world import generate, houses
from numerola.tools.art.world.ground import ground_rows
from numerola.tools.art.world.tile_set import write_tile_set
from numerola.tools.art.world.tiles import DIAMOND, TALL, Sheet, TileArt, cut

PROJECT = Path(__file__).parents[5]
TILE_SET = "assets/tilesets/meadow.tres"


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    root = tmp_path_factory.mktemp("world")
    generate(root)
    return root


def test_every_pixel_is_of_the_palette_clear_or_shadow(drawn):
    pictures = [Image.open(file) for file in drawn.rglob("*.png")]
    colours = {colour for picture in pictures for _, colour in picture.getcolors(4096)}
    assert colours - set(PALETTE) == {CLEAR, SHADOW}


def test_the_generator_gives_each_tile_the_address_that_maps_know_it_by(drawn):
    def labels(root):
        atlases = read_scene_file(root / TILE_SET).tagged("sub_resource")
        return {
            (atlas.properties["resource_name"], key): label
            for atlas in atlases
            for key, label in atlas.properties.items()
            if key.endswith("/custom_data_3")
        }

    assert len(labels(drawn)) > 100
    assert labels(drawn).items() <= labels(PROJECT).items()


def test_ground_tiles_cover_their_cell_exactly():
    tiles = [tile for row in ground_rows() for tile in row]
    assert [
        tile.label for tile in tiles if ((tile.frames[0][..., 3] == 255) != DIAMOND).any()
    ] == []
    assert DIAMOND.sum() == 32 * 16 / 2


def test_the_pieces_of_a_building_add_up_to_the_whole():
    house = houses.log_house(3)
    whole = house.render().picture
    rebuilt = blank(whole.shape[1], len(whole))
    pieces = cut("sauna", TALL, house)
    for piece in pieces:
        stamp(rebuilt, piece.frames[0], 0, 0)
    assert len(pieces) == 9
    assert np.array_equal(rebuilt, whole)


def test_a_tile_too_large_for_its_slot_is_named(tmp_path):
    giant = TileArt("giant", (np.full((40, 8, 4), 255, np.uint8),))
    with pytest.raises(ValueError, match="giant needs 8×40 pixels"):
        write_tile_set([Sheet("props", (32, 32), [[giant]])], tmp_path, Path("a.tres"), Path())
