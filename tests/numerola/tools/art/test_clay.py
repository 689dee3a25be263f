import numpy as np
import pytest

from numerola.tools.art.actors.acting import Facing
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import DENIM, GOLD
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import WHITE


def ball(facing):
    clay = Clay(Stand(), facing, Wobble())
    clay.ball((0, 0, 10), 10, DENIM)
    return clay


def columns_of(picture, colour):
    return np.nonzero((picture == colour).all(axis=-1))[1]


@pytest.mark.parametrize("facing", Facing)
def test_clay_is_lit_from_the_left_in_every_facing(facing):
    picture = ball(facing).finished()
    assert columns_of(picture, DENIM.light).mean() < 24 < columns_of(picture, DENIM.shade).mean()


@pytest.mark.parametrize(("facing", "pixels"), [(Facing.SE, 1), (Facing.NW, 0)])
def test_a_mark_on_the_front_is_hidden_from_behind(facing, pixels):
    clay = ball(facing)
    clay.mark(parts("*")[0], (10, 0, 10), {})
    assert len(columns_of(clay.finished(), WHITE)) == pixels


def test_a_shape_inside_another_is_hidden_though_added_later():
    clay = ball(Facing.SE)
    clay.boulder((0, 0, 10), (3, 3, 3), GOLD)
    assert np.array_equal(clay.finished(), ball(Facing.SE).finished())


def test_a_block_has_a_flat_front_that_reaches_nearly_to_its_edges():
    block = Clay(Stand(), Facing.SE, Wobble()).block((0, 0, 10), (8, 8, 8), DENIM)
    front = block.seen & (block.forward == 1)
    assert 0.7 < abs(block.side[front]).max() <= 0.82
    assert 0.7 < abs(block.up[front]).max() <= 0.82
