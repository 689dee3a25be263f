"""Where the drone points: to the quest's next thing, or to the road that leads there."""

from __future__ import annotations

from numerola.rules.devlandia.state import Feat, Game, Region

TOWARDS_THE_PEAKS = {
    Region.VILLAGE: Region.PEAKS,
    Region.HALL: Region.VILLAGE,
    Region.FOREST: Region.PEAKS,
    Region.DESERT: Region.FOREST,
    Region.BEACH: Region.FOREST,
    Region.ISLAND: Region.BEACH,
}
"""The roads between the zones, which make no loop."""

_PLACES = {
    Feat.GATE: (Region.PEAKS, "Gate"),
    Feat.TOWER: (Region.PEAKS, "Tower"),
    Feat.SURVEY: (Region.PEAKS, "RiverSurvey"),
    Feat.CACHE: (Region.FOREST, "Cache"),
    Feat.CIPHER: (Region.FOREST, "Cache"),
    Feat.SEMICOLON: (Region.ISLAND, None),  # Only the scroll tells where to dig.
}


def bearing(game: Game) -> str | Region | None:
    """Name a thing in the explorer's zone, or the neighbouring zone to walk into."""
    if (step := game.shared.next_step) is None:
        return None
    here, (region, thing) = game.explorer.region, _PLACES[step]
    if here is region:
        return thing
    while nearer := TOWARDS_THE_PEAKS.get(region):
        if nearer is here:
            return region
        region = nearer
    return TOWARDS_THE_PEAKS[here]
