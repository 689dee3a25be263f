import pytest

from numerola.tools.art.mansion import figures
from numerola.tools.art.mansion.catalogue import furniture, tile_sheets
from numerola.tools.art.mansion.sketch import Sketch


def distinct(animation):
    return len({frame.tobytes() for frame in animation.frames})


def test_the_adventurer_has_a_stride_for_every_facing():
    walks = {it.name: distinct(it) for it in figures.adventurer() if it.name.startswith("walk")}
    assert set(walks) == {"walk_down", "walk_up", "walk_left", "walk_right"}
    assert min(walks.values()) >= 3


@pytest.mark.parametrize("name", ["fireplace", "kitchen_fireplace", "cauldron"])
def test_fires_keep_moving(name):
    (animation,) = furniture()[name]
    assert animation.loop
    assert distinct(animation) == 4


def test_the_sparkle_is_always_a_bright_star_in_a_wider_shade():
    (animation,) = figures.sparkle()
    for frame in animation.frames:
        seen, bright = frame[..., 3] > 0, frame[..., 0] > 200
        assert (seen & bright).sum() >= 15
        assert (seen & ~bright).sum() > 2 * (seen & bright).sum()


def test_floors_and_walls_leave_no_gaps():
    tiles = [tile for sheet in tile_sheets().values() for tile in sheet]
    whole = [tile for tile in tiles if tile.ground or tile.blocks_sight]
    assert whole
    assert [tile.label for tile in whole if tile.picture[..., 3].min() < 255] == []


def test_a_box_is_clipped_at_the_edge_of_a_sketch():
    sketch = Sketch(3, 1)
    sketch.box(-2, 0, 3, 5, "k")
    assert sketch.picture[0, :, 3].tolist() == [255, 0, 0]
