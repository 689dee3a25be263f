from functools import cache

import numpy as np
import pytest
from committed_art import read_animations
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from numerola.tools.art import actors
from numerola.tools.art.actors.cast import CAST
from numerola.tools.art.actors.digits import DIGITS
from numerola.tools.art.actors.layers import FEET, lit, parts, stroke
from numerola.tools.art.actors.materials import NAVY
from numerola.tools.art.palette import PALETTE, WHITE

FACINGS = ("se", "sw", "ne", "nw")
VILLAGER = {"idle", "walk"}
ENEMY = VILLAGER | {"attack", "hurt", "down"}
HERO = ENEMY | {"cast", "charge", "cheer"}
LASTING = ("idle", "walk", "charge", "cheer", "kneel")
BOSSES = {"eigenwarden", "riddle_golem", "fortuna", "tide_serpent"}


@cache
def animations(name):
    return read_animations(f"assets/art/actors/{name}")


def frames(name):
    return np.array([frame for each in animations(name).values() for frame in each.frames])


@pytest.mark.parametrize(
    ("name", "actions"),
    [
        ("kai", HERO),
        ("aino", HERO),
        ("onni", HERO),
        ("coin_imp", ENEMY),
        ("dice_cube", ENEMY),
        ("lucky_mimic", ENEMY),
        ("odds_bandit", ENEMY | {"cast"}),
        ("joker", ENEMY | {"cast"}),
        ("fortuna", ENEMY | {"cast", "kneel"}),
        ("meri", HERO),
        ("siren", ENEMY | {"cast"}),
        ("tide_serpent", ENEMY | {"cast", "kneel"}),
        ("cat", VILLAGER),
        ("ferryman", VILLAGER),
        ("slime_four", ENEMY),
        ("tongue_frog", ENEMY),
        ("splitter_slime", ENEMY),
        ("droplet", ENEMY),
        ("shell_beetle", ENEMY),
        ("cave_shade", ENEMY | {"cast"}),
        ("riddle_golem", ENEMY | {"cast", "kneel"}),
        ("sana", HERO),
        ("otso", HERO),
        ("ilona", VILLAGER),
        ("kerttu", VILLAGER),
        ("vera", VILLAGER),
        ("scalar_slime", ENEMY),
        ("crystal_golem", ENEMY),
        ("shear_bat", ENEMY),
        ("vector_wisp", ENEMY | {"cast"}),
        ("ice_sentry", ENEMY | {"cast"}),
        ("frost_wraith", ENEMY | {"cast"}),
        ("frost_knight", ENEMY | {"cast"}),
        ("eigenwarden", ENEMY | {"cast", "kneel"}),
    ],
)
def test_an_actor_has_its_actions_in_four_facings(name, actions):
    assert set(animations(name)) == {f"{act}_{facing}" for act in actions for facing in FACINGS}


@pytest.mark.parametrize("name", CAST)
def test_only_lasting_actions_loop(name):
    for title, animation in animations(name).items():
        assert animation.loop == title.startswith(LASTING), title


@pytest.mark.parametrize("name", CAST)
def test_every_animation_moves(name):
    for title, animation in animations(name).items():
        assert len({frame.tobytes() for frame in animation.frames}) > 1, title


@pytest.mark.parametrize("name", CAST)
def test_frames_keep_to_the_palette_and_clear_of_their_edges(name):
    pixels = frames(name)
    assert pixels.shape[1:] == ((96, 96, 4) if name in BOSSES else (48, 48, 4))
    assert not pixels[:, [0, -1]].any()
    assert not pixels[:, :, [0, -1]].any()
    allowed = np.array(PALETTE, np.uint8).view(np.uint32)
    assert np.isin(pixels[pixels[..., 3] > 0].view(np.uint32), allowed).all()


@pytest.mark.parametrize("name", sorted(CAST.keys() - BOSSES))
def test_an_actor_stands_on_the_shared_spot(name):
    for facing in FACINGS:
        solid = animations(name)[f"idle_{facing}"].frames[0][..., 3] > 0
        assert solid[FEET[1] - 1, FEET[0] - 2 : FEET[0] + 2].any()
        assert not solid[FEET[1] + 4 :].any()


def test_the_golem_is_as_wide_as_its_four_tiles_and_lower_when_it_kneels():
    rows, columns = np.nonzero(animations("riddle_golem")["idle_se"].frames[0][..., 3])
    kneeling, _ = np.nonzero(animations("riddle_golem")["kneel_se"].frames[0][..., 3])
    assert 58 <= np.ptp(columns) <= 66
    assert kneeling.min() > rows.min() + 10


def test_no_two_actors_share_a_silhouette():
    outlines = {animations(name)["idle_se"].frames[0][..., 3].tobytes() for name in CAST}
    assert len(outlines) == len(CAST)


@pytest.mark.parametrize(
    ("name", "digit"), [("slime_three", 3), ("slime_four", 4), ("slime_five", 5)]
)
def test_a_standing_slime_shows_its_whole_digit_unmirrored(name, digit):
    glyph = np.array([list(row) for row in DIGITS[digit].rows]) == "*"
    for title, animation in animations(name).items():
        for frame in [] if title.startswith("down") else animation.frames:
            windows = sliding_window_view((frame == WHITE).all(axis=-1), glyph.shape)
            assert (windows == glyph).all(axis=(2, 3)).any(), title


def test_the_blow_lands_a_fifth_of_a_second_into_an_attack():
    attack = animations("kai")["attack_se"]
    reach = [np.nonzero(frame[..., 3])[1].max() for frame in attack.frames]
    assert np.argmax(reach) * attack.seconds / len(reach) == pytest.approx(0.2)


def test_a_mirrored_drawing_is_still_lit_from_the_left():
    post = stroke([(24, 10), (24, 20)], 4, "a")
    picture = lit([post[:, ::-1]], {"a": NAVY})
    row = [tuple(pixel) for pixel in picture[15, 21:27]]
    assert row == [NAVY.line, NAVY.light, NAVY.base, NAVY.base, NAVY.shade, NAVY.line]


def test_a_ragged_drawing_is_refused():
    with pytest.raises(ValueError, match=r"'aa b' should have widths \[2, 2\]"):
        parts("aa bb\naa b")


def test_a_letter_without_a_material_is_named():
    with pytest.raises(ValueError, match="no material for 'q'"):
        lit([parts("q")[0].at(FEET)], {})


def test_generating_writes_a_sheet_and_a_resource_for_everyone(tmp_path, monkeypatch):
    monkeypatch.setattr(actors, "CAST", {"cat": CAST["cat"]})
    actors.generate(tmp_path)
    folder = tmp_path / "assets/art/actors"
    assert {path.name for path in folder.iterdir()} == {
        "cat.png",
        "cat.tres",
        "shadow.png",
        "shadow_large.png",
    }
    with Image.open(folder / "shadow.png") as shadow:
        assert shadow.size == (16, 7)
        assert 0 < shadow.getpixel((8, 3))[3] < 255
