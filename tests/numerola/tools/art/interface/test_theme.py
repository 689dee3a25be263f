"""The theme is edited by hand, so these tests read the file that designers save."""

import re

import numpy as np
import pytest
from PIL import Image

from numerola.services.paths import project_root

THEME = (project_root() / "assets/themes/numerola.tres").read_text(encoding="utf-8")

BUTTONS = ("Button", "PrimaryButton", "FocusButton", "KeyButton", "OptionButton")
STATES = {"normal": "font_color", "hover": "font_hover_color", "pressed": "font_pressed_color"}
ON_DARK = ("Label", "Title", "Hud", "HudGold", "Small")
ON_PAPER = ("Ink", "InkSmall", "InkHeading", "InkMaths", "InkRight", "InkWrong")
TEXT_ON_STYLE = [
    *(
        (f"{button}/colors/{text}", f"{button}/styles/{state}")
        for button in BUTTONS
        for state, text in STATES.items()
    ),
    *(
        (f"{label}/colors/font_color", f"{panel}/styles/panel")
        for labels, panels in (
            (ON_DARK, ("PanelContainer", "HudPanel", "Plaque")),
            (ON_PAPER, ("Parchment", "Inset")),
        )
        for label in labels
        for panel in panels
    ),
    ("Button/colors/font_disabled_color", "Button/styles/disabled"),
    ("KeyButton/colors/font_disabled_color", "KeyButton/styles/disabled"),
    ("LineEdit/colors/font_color", "LineEdit/styles/normal"),
    ("LineEdit/colors/font_placeholder_color", "LineEdit/styles/normal"),
    ("LineEdit/colors/font_uneditable_color", "LineEdit/styles/read_only"),
    ("PopupMenu/colors/font_color", "PopupMenu/styles/panel"),
    ("RichTextLabel/colors/default_color", "PanelContainer/styles/panel"),
    ("TooltipLabel/colors/font_color", "TooltipPanel/styles/panel"),
]


def found(pattern):
    return re.search(pattern, THEME, re.MULTILINE)[1]


def text_colour(key):
    return np.array(found(rf"^{key} = Color\((.*)\)").split(",")[:3], float)


def background(key):
    """The middle of a style's texture, over white: the worst case for a translucent dark panel."""
    style = found(rf'^{key} = SubResource\("(\w+)"\)')
    texture = found(rf'^\[sub_resource .* id="{style}"\]\n(?:.+\n)*?texture = ExtResource\("(.+)"')
    path = found(rf'path="res://(.+)" id="{texture}"')
    with Image.open(project_root() / path) as image:
        *colour, alpha = np.array(image.getpixel((image.width // 2, image.height // 2))) / 255
    return np.array(colour) * alpha + 1 - alpha


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize(("text", "style"), TEXT_ON_STYLE)
def test_text_has_a_contrast_of_at_least_four_and_a_half(text, style):
    dark, light = sorted([luminance(text_colour(text)), luminance(background(style))])
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_every_texture_of_the_theme_exists():
    paths = re.findall(r'path="res://(.+\.png)"', THEME)
    assert paths
    assert [path for path in paths if not (project_root() / path).is_file()] == []
