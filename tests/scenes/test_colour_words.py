"""A player who cannot tell colours apart must be able to follow every instruction."""

import re
from pathlib import Path

TEMPLATE = Path(__file__).parents[2] / "locale" / "messages.pot"
BY_COLOUR = re.compile(
    r"\b(?:red|green|blue|yellow|violet|purple|orange|coloured) (?:button|tile|part|row|column|key)"
)


def test_no_text_points_at_something_by_its_colour_alone():
    assert BY_COLOUR.findall(TEMPLATE.read_text(encoding="utf-8")) == []
