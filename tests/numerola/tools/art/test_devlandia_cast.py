"""Devlandia's figures can be told apart, and its hand-edited theme can be read."""

import re

import numpy as np
import pytest

from numerola.services.paths import project_root
from numerola.tools.art.devlandia_cast.badges import badges
from numerola.tools.art.devlandia_cast.explorers import explorer
from numerola.tools.art.devlandia_cast.outfits import OUTFITS

THEME = (project_root() / "assets/themes/devlandia.tres").read_text(encoding="utf-8")
STATES = {
    "normal": "font_color",
    "hover": "font_hover_color",
    "pressed": "font_pressed_color",
    "hover_pressed": "font_hover_pressed_color",
}
TEXT_ON_STYLE = [
    *(
        (f"{button}/colors/{text}", f"{button}/styles/{state}")
        for button in ("Button", "PrimaryButton", "KeyButton", "CheckBox", "CheckButton")
        for state, text in STATES.items()
    ),
    *(
        (f"{label}/colors/font_color", f"{panel}/styles/panel")
        for label in ("Label", "Code", "Heading", "Gold", "Good", "Bad", "Aside")
        for panel in ("PanelContainer", "HudPanel", "Inset")
    ),
    ("Button/colors/font_disabled_color", "Button/styles/disabled"),
    ("LineEdit/colors/font_color", "LineEdit/styles/normal"),
    ("LineEdit/colors/font_placeholder_color", "LineEdit/styles/normal"),
]


def found(pattern):
    return re.search(pattern, THEME, re.MULTILINE)[1]


def luminance(channels):
    """As WCAG 2 defines it, over white: the worst case for a translucent dark panel."""
    *colour, alpha = map(float, channels.split(","))
    seen = np.array(colour) * alpha + 1 - alpha
    linear = np.where(seen <= 0.04045, seen / 12.92, ((seen + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize(("text", "style"), TEXT_ON_STYLE)
def test_text_has_a_contrast_of_at_least_four_and_a_half(text, style):
    box = found(rf'^{style} = SubResource\("(\w+)"\)')
    behind = found(rf'^\[sub_resource .* id="{box}"\]\n(?:.+\n)*?bg_color = Color\((.*)\)')
    dark, light = sorted(map(luminance, (found(rf"^{text} = Color\((.*)\)"), behind)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("name", OUTFITS)
def test_an_explorer_strides_in_four_directions(name):
    walks = [each for each in explorer(OUTFITS[name]) if each.name.startswith("walk_")]
    assert [each.name for each in walks] == ["walk_down", "walk_up", "walk_left", "walk_right"]
    assert [len({frame.tobytes() for frame in each.frames}) for each in walks] == [3, 3, 4, 4]


def test_every_class_has_its_own_silhouette():
    standing = [explorer(outfit)[0].frames[0] for outfit in OUTFITS.values()]
    assert len({frame[..., 3].tobytes() for frame in standing}) == 6


def test_the_eleven_badges_differ():
    assert len({picture.tobytes() for picture in badges().values()}) == 11
