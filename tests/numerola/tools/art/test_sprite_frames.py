import pytest
from PIL import Image

from numerola.tools.art.canvas import blank
from numerola.tools.art.sprite_frames import Animation, save_animations

FRAME = blank(8, 6)


def test_each_animation_gets_a_row_of_the_sheet(tmp_path):
    animations = [Animation("glow", [FRAME] * 3, 0.5, loop=True), Animation("pop", [FRAME], 0.1)]
    save_animations(tmp_path, "art/spark", animations)
    resource = (tmp_path / "art/spark.tres").read_text()
    with Image.open(tmp_path / "art/spark.png") as image:
        assert image.size == (24, 12)
    assert 'path="res://art/spark.png"' in resource
    assert "Rect2(16, 0, 8, 6)" in resource
    assert "Rect2(0, 6, 8, 6)" in resource
    assert '"loop": true,\n"name": &"glow",\n"speed": 6.0' in resource
    assert '"loop": false,\n"name": &"pop",\n"speed": 10.0' in resource


@pytest.mark.parametrize(
    ("animations", "cause"),
    [
        ([], "one size"),
        ([Animation("pop", [FRAME, blank(4, 4)], 1)], "one size"),
        ([Animation("pop", [], 1)], "pop needs a frame"),
        ([Animation("pop", [FRAME], 0)], "positive length"),
        ([Animation("pop", [FRAME], 1)] * 2, "two animations are named pop"),
    ],
)
def test_a_sheet_that_cannot_play_is_refused(tmp_path, animations, cause):
    with pytest.raises(ValueError, match=cause):
        save_animations(tmp_path, "spark", animations)


def test_redrawing_keeps_the_uid_that_the_editor_gave(tmp_path):
    heading = '[gd_resource type="SpriteFrames" format=3 uid="uid://bgl08lv3g3ib7"]\n'
    (tmp_path / "spark.tres").write_text(heading)
    save_animations(tmp_path, "spark", [Animation("pop", [FRAME], 0.1)])
    resource = (tmp_path / "spark.tres").read_text()
    assert resource.startswith(heading) and '"pop"' in resource
