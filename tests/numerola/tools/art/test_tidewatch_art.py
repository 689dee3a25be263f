"""Tidewatch's tiles and the Beacon Gate's frames."""

import numpy as np
import pytest

from numerola.tools.art.palette import CLEAR, PALETTE
from numerola.tools.art.tidewatch.catalogue import coast_sheets
from numerola.tools.art.tidewatch.gate import gate_animations
from numerola.tools.art.voxel import SHADOW
from numerola.tools.art.world.tiles import DIAMOND


@pytest.fixture(scope="module")
def tiles():
    return [tile for sheet in coast_sheets() for row in sheet.rows for tile in row]


def test_every_tile_has_a_label_of_its_own(tiles):
    assert len({tile.label for tile in tiles}) == len(tiles)


def test_every_pixel_is_of_the_palette_clear_or_shadow(tiles):
    pixels = np.vstack([frame.reshape(-1, 4) for tile in tiles for frame in tile.frames])
    allowed = np.array([*PALETTE, CLEAR, SHADOW], np.uint8)
    assert np.isin(pixels.view(np.uint32), allowed.view(np.uint32)).all()


def test_water_covers_its_cell_in_every_frame(tiles):
    water = [tile for tile in tiles if tile.traits.ground and tile.traits.solid]
    frames = [frame for tile in water for frame in tile.frames]
    assert frames
    assert all(np.array_equal(frame[..., 3] == 255, DIAMOND) for frame in frames)


def test_the_open_gate_can_be_seen_through():
    solid = {
        animation.name: np.count_nonzero(animation.frames[0][..., 3] == 255)
        for animation in gate_animations()
    }
    assert solid["idle_sw"] - solid["open_sw"] > 150
