"""Every font that a theme writes with can draw every character of every catalogue."""

import re

import pytest
from fontTools.ttLib import TTFont

from numerola.services.catalogues import PLACEHOLDER, entries_of, forms_of, read_catalogue
from numerola.services.paths import project_root
from numerola.services.text import languages, locale_dir
from numerola.tools.setup.fonts import supply_fonts

ROOT = project_root()
REFERENCE = r'(?:Ext|Sub)Resource\("([^"]+)"\)'


def characters_of(source, font):
    """Give what a font of a resource file draws, with its fallbacks."""
    if external := re.search(rf'path="res://([^"]+)" id="{font}"', source):
        path = ROOT / external[1]
        if path.suffix == ".ttf":
            return set(map(chr, TTFont(path).getBestCmap()))
        source = path.read_text(encoding="utf-8")
        section = source.partition("[resource]")[2]
    else:
        section = source.partition(f'id="{font}"]')[2].partition("\n[")[0]
    return set().union(*(characters_of(source, it) for it in re.findall(REFERENCE, section)))


@pytest.fixture(scope="module")
def fonts():
    supply_fonts(ROOT)
    found = {}
    for theme in (ROOT / "assets/themes").glob("*.tres"):
        source = theme.read_text(encoding="utf-8")
        for font in set(re.findall(rf"(?:fonts/\w+|default_font) = {REFERENCE}", source)):
            found[f"{font} in {theme.name}"] = characters_of(source, font)
    assert len(found) >= 5
    return found


def lacking(fonts, text):
    wanted = set(text) - {"\n"}
    return {name: "".join(sorted(wanted - has)) for name, has in fonts.items() if wanted - has}


@pytest.mark.parametrize("code", [language.code for language in languages()])
def test_the_fonts_cover_the_catalogue(fonts, code):
    entries = entries_of(read_catalogue(locale_dir() / f"{code}.po")).values()
    text = "".join(form for entry in entries for form in forms_of(entry))
    assert lacking(fonts, PLACEHOLDER.sub("", text)) == {}


def test_a_character_that_no_font_has_is_noticed(fonts):
    assert lacking(fonts, "Åäö 数") == dict.fromkeys(fonts, "数")
