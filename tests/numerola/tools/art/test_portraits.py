import numpy as np
import pytest
from PIL import Image

from numerola.services.paths import project_root
from numerola.tools.art.actors.materials import FAIR_SKIN, NAVY
from numerola.tools.art.palette import CLEAR, PALETTE
from numerola.tools.art.portraits.curves import area, line
from numerola.tools.art.portraits.easel import Easel

SPEAKERS = {"kai", "aino", "vesa", "ren", "lumi", "helmi", "pekka", "child", "cat"}
SPEAKERS |= {"ferryman", "riddle_golem", "rune_gate"}
FIGHTERS = {"kai", "aino", "slime_three", "slime_four", "slime_five", "tongue_frog"}
FIGHTERS |= {"splitter_slime", "droplet", "shell_beetle", "cave_shade", "riddle_golem"}


@pytest.mark.parametrize(
    ("folder", "names", "size"), [("portraits", SPEAKERS, 64), ("faces", FIGHTERS, 24)]
)
def test_pictures_are_square_in_palette_colours_on_a_clear_ground(folder, names, size):
    paths = list((project_root() / "assets/art" / folder).glob("*.png"))
    assert {path.stem for path in paths} >= names
    for path in paths:
        with Image.open(path) as image:
            assert image.size == (size, size)
            assert image.getpixel((0, 0)) == CLEAR
            assert {colour for _, colour in image.getcolors()} <= {CLEAR, *PALETTE}


def test_corners_make_a_straight_sided_area():
    box = area("2,3! 6,3! 6,5! 2,5!")
    assert box[3:5, 2:6].all()
    assert box.sum() == 8


def test_a_sloping_line_has_one_pixel_in_each_column():
    assert line("0,0 20,9").sum(axis=0)[:21].tolist() == [1] * 21


def test_a_mistyped_point_is_named():
    with pytest.raises(ValueError, match="'4;5' is not a point"):
        area("1,2 4;5 9,9")


def test_a_form_casts_its_shadow_downward():
    easel = Easel()
    easel.form("5,5! 40,5! 40,40! 5,40!", FAIR_SKIN)
    easel.form("15,15! 25,15! 25,20! 15,20!", NAVY, edge=None)
    picture = easel.finished()
    assert np.array_equal(picture[14, 20], FAIR_SKIN.base)
    assert np.array_equal(picture[20, 20], FAIR_SKIN.shade)
