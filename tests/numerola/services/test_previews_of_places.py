import pytest

from numerola.rules.journey.progress import current_goal
from numerola.services.content import load_content
from numerola.services.paths import project_root
from numerola.services.places import load_atlas
from numerola.services.previews import profile_at

SCENES = project_root() / "scenes"


@pytest.mark.parametrize("land", load_content().lands.values(), ids=lambda land: land.id)
def test_every_area_opens_with_its_first_goal_still_to_come(land):
    for area in land.areas:
        profile = profile_at(SCENES / "lands" / land.id / f"{area.id}.tscn", 1)
        journey = profile.journeys[profile.place]
        assert (profile.place, journey.area) == (land.id, area.id)
        assert current_goal(land, journey).area == area.id


def test_every_other_place_opens_from_its_screen():
    for place in (place for place in load_atlas().places.values() if place.screen):
        assert profile_at(SCENES / f"{place.screen}.tscn", 1).place == place.id


def test_a_scene_of_no_place_has_no_profile_of_its_own():
    assert profile_at(SCENES / "ui/settings_window.tscn", 1) is None
