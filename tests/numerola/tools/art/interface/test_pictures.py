from itertools import combinations

import numpy as np

from numerola.tools.art.interface.controls import controls
from numerola.tools.art.interface.large_icons import large_icons
from numerola.tools.art.interface.markers import markers
from numerola.tools.art.interface.panels import panels
from numerola.tools.art.interface.small_icons import signs, small_icons
from numerola.tools.art.palette import PALETTE

TILES = [
    "grid", "reach", "reach_far", "range", "blast", "threat",
    "rune", "rune_second", "rune_lit", "rune_spill", "heal", "exit",
]  # fmt: skip


def test_the_interface_keeps_to_the_palette():
    allowed = {colour[:3] for colour in PALETTE}
    for group in (panels, controls, large_icons, small_icons, markers, signs):
        for name, picture in group().items():
            assert set(map(tuple, picture[picture[..., 3] > 0, :3].tolist())) <= allowed, name


def test_icons_come_in_two_sizes():
    assert {icon.shape[:2] for icon in large_icons().values()} == {(24, 24)}
    assert {icon.shape[:2] for icon in small_icons().values()} == {(12, 12)}


def test_runes_cover_the_board_with_no_gap_and_no_overlap():
    tile = (markers()["rune"][..., 3] > 0).astype(int)
    assert (tile + np.roll(tile, (8, 16), (0, 1)) == 1).all()


def test_no_tile_marker_reaches_into_a_neighbour():
    pictures = markers()
    outside = pictures["rune"][..., 3] == 0
    assert [name for name in TILES if pictures[name][outside, 3].any()] == []


def test_tile_markers_differ_in_pattern_and_not_only_in_colour():
    def edges(picture):
        return (picture != np.roll(picture, 1, axis=1)).any(axis=2)

    pictures = markers()
    for one, other in combinations(TILES, 2):
        assert (edges(pictures[one]) != edges(pictures[other])).sum() >= 12, (one, other)
