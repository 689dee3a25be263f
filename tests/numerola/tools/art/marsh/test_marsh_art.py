import numpy as np
import pytest

from numerola.tools.art.marsh.catalogue import marsh_sheets
from numerola.tools.art.palette import CLEAR, PALETTE
from numerola.tools.art.voxel import SHADOW
from numerola.tools.art.world.tiles import DIAMOND


@pytest.fixture(scope="module")
def tiles():
    return [tile for sheet in marsh_sheets() for row in sheet.rows for tile in row]


def test_every_pixel_is_of_the_palette_clear_or_shadow(tiles):
    pixels = np.concatenate([frame[frame[..., 3] > 0] for tile in tiles for frame in tile.frames])
    assert set(map(tuple, pixels.tolist())) <= {*PALETTE, CLEAR, SHADOW}


def test_every_frame_of_ground_and_water_covers_its_cell_exactly(tiles):
    frames = [(tile.label, frame) for tile in tiles if tile.traits.ground for frame in tile.frames]
    assert len(frames) > 100
    assert [label for label, frame in frames if ((frame[..., 3] == 255) != DIAMOND).any()] == []


def test_no_two_tiles_share_a_label(tiles):
    assert len({tile.label for tile in tiles}) == len(tiles)
