"""Finnish words that only look like numbers: `kuusi` is also a spruce, and `sataa` is `it rains`.

The words around must show the other meaning. In doubt, it is a number.
"""

from __future__ import annotations

import re

_WEATHER = "vettä|lunta|räntää|rakeita|tihkua|kaatamalla|rankasti|kovasti|ulkona|siellä|täällä"
_WHEN = (
    "tänään|huomenna|ylihuomenna|aamulla|illalla|yöllä|päivällä|usein|harvoin|joskus|taas"
    "|kesällä|syksyllä|talvella|keväällä|(?:maanan|tiis|tors|perjan|lauan|sunnun)taina|keskiviikkona"
)
_RAIN = "sataa(?:ko|kin|han)?"
_LOOKS = "iso|suuri|pieni|korkea|matala|pitkä|vanha|nuori|vihreä|luminen|tuuhea|kaatunut"
_WOODS = "mänty|koivu|tammi|haapa|kataja|pihlaja"
_GROUNDS = "metsässä|pihalla|rannalla|mäellä|polulla"
_NOTHING_COUNTED = r"(?! \w+[aä]\b)"
"""What a number counts follows it in the partitive: `kuusi omenaa`."""

_OTHER_MEANINGS = [
    re.compile(rf"\b(?:{pattern})\b")
    for pattern in (
        rf"({_RAIN}) (?:{_WEATHER}|{_WHEN})",
        rf"(?:{_WEATHER}|{_WHEN}|jos|kun|että|alkaa|alkoi|voi|saattaa) ({_RAIN}){_NOTHING_COUNTED}",
        rf"(?:ei|ettei|jollei|ellei) (sata)(?: (?:{_WEATHER}|{_WHEN})|(?! ?\w| ?[-+*/]))",
        rf"(?:{_LOOKS}) (kuusi)",
        rf"(?:{_WOODS})(?:,| ja| tai| vai) (kuusi){_NOTHING_COUNTED}",
        rf"(?:{_GROUNDS}) (?:kasvaa|seisoo) (kuusi){_NOTHING_COUNTED}",
        rf"(kuusi) (?:seisoo|kaatuu|huojuu|varjostaa|kasvaa (?:{_GROUNDS}))",
        rf"(kuusi) (?:ja|tai|vai) (?:{_WOODS})",
        r"(kuusi) on (?:(?:havu)?puu|(?:\S+ \w+ )?(?:korkea|korkeampi|vihreä))",
        r"(viis) (?:siitä|veisa\w+)",
    )
]


def homonyms(text: str) -> set[int]:
    """Find where such words begin in a text in lower case."""
    if not re.search("sata|kuusi|viis ", text):
        return set()
    return {found.start(1) for pattern in _OTHER_MEANINGS for found in pattern.finditer(text)}
