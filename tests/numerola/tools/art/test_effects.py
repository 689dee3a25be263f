import numpy as np
import pytest

from numerola.services.paths import project_root
from numerola.tools.art.effects import seals

EFFECTS = sorted(path.stem for path in (project_root() / "assets/art/effects").glob("*.tres"))


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_has_a_scene_that_plays_it(name):
    scene = (project_root() / f"scenes/effects/{name}.tscn").read_text(encoding="utf-8")
    assert f"res://assets/art/effects/{name}.tres" in scene


def test_the_seal_leaves_the_face_and_chest_of_its_boss_in_view():
    assert not np.array(seals.seal())[:, :36, 28:76].any()
