"""The tiles of the Echo Caves and the Ruins, and the rune gate's frames."""

import numpy as np
import pytest

from numerola.tools.art.caves.catalogue import cave_sheets
from numerola.tools.art.landforms import recoloured
from numerola.tools.art.palette import CLEAR, LEAF, PALETTE
from numerola.tools.art.ruins.catalogue import ruin_sheets
from numerola.tools.art.ruins.gate import gate_animations
from numerola.tools.art.voxel import SHADOW
from numerola.tools.art.world.tiles import DIAMOND, TileArt


@pytest.fixture(scope="module", params=[cave_sheets, ruin_sheets])
def tiles(request):
    return [tile for sheet in request.param() for row in sheet.rows for tile in row]


@pytest.fixture(scope="module")
def gate():
    return {animation.name: animation for animation in gate_animations()}


def test_every_tile_has_a_label_of_its_own(tiles):
    assert len({tile.label for tile in tiles}) == len(tiles)


def test_every_pixel_is_of_the_palette_clear_or_shadow(tiles):
    pixels = np.vstack([frame.reshape(-1, 4) for tile in tiles for frame in tile.frames])
    allowed = np.array([*PALETTE, CLEAR, SHADOW], np.uint8)
    assert np.isin(pixels.view(np.uint32), allowed.view(np.uint32)).all()


def test_level_ground_covers_its_cell_exactly(tiles):
    level = [tile for tile in tiles if tile.traits.ground and "steps" not in tile.label]
    assert level
    assert all(np.array_equal(tile.frames[0][..., 3] == 255, DIAMOND) for tile in level)


def test_recolouring_swaps_each_colour_once():
    tile = TileArt("leaf", (np.array([LEAF[:2]], np.uint8),))
    assert np.array_equal(recoloured(tile, LEAF[:2], LEAF[1:3]).frames[0], [LEAF[1:3]])


@pytest.mark.parametrize("facing", ["se", "sw", "ne", "nw"])
def test_the_closed_gate_pulses_and_the_open_one_can_be_seen_through(gate, facing):
    closed, opened = gate[f"idle_{facing}"], gate[f"open_{facing}"]
    doorway = 50, 30, 3
    assert closed.loop
    assert opened.loop
    assert not np.array_equal(closed.frames[0], closed.frames[3])
    assert {frame[doorway] for frame in closed.frames} == {255}
    assert {frame[doorway] for frame in opened.frames} == {0}
