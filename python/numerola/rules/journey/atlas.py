"""The places of the world map, the road that joins them, and travel from one to another."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from numerola.rules.journey.profile import FIRST_LAND, Profile
from numerola.rules.text import Message, msg


@dataclass(frozen=True)
class Place:
    id: str
    name: Message
    description: Message
    after: str | None = None
    """The place that the recommended road clears before this one."""
    fogged: bool = False
    screen: str | None = None
    """For a place that is not an isometric land, its scene's path under `scenes/`."""
    stages: tuple[str, ...] = ()
    """For such a place, the points at which a playthrough can stop."""


class Standing(Enum):
    """What a place is to one player."""

    FOGGED = auto()
    UNBUILT = auto()
    EARLY = auto()
    """The road recommends another place first, but the player may travel anyway."""
    OPEN = auto()
    CLEARED = auto()

    @property
    def offered(self) -> bool:
        return self not in (Standing.FOGGED, Standing.UNBUILT)


@dataclass(frozen=True)
class Atlas:
    places: Mapping[str, Place]
    built: frozenset[str]
    """The places that can be played."""

    def standing(self, profile: Profile, place: str) -> Standing:
        if self.places[place].fogged:
            return Standing.FOGGED
        if place not in self.built:
            return Standing.UNBUILT
        if place in profile.cleared:
            return Standing.CLEARED
        return Standing.EARLY if self.recommended_first(profile, place) else Standing.OPEN

    def recommended_first(self, profile: Profile, place: str) -> Place | None:
        """Find where the player should join the road to `place`, unless all of it is clear."""
        first = None
        while (before := self.places[place].after) and before not in profile.cleared:
            if before in self.built:
                first = self.places[before]
            place = before
        return first

    def advice(self, profile: Profile, place: str) -> Message | None:
        match self.standing(profile, place), self.recommended_first(profile, place):
            case Standing.FOGGED, _:
                return msg("No ship has found a way through the fog.")
            case Standing.UNBUILT, _:
                return msg("This place is not open yet.")
            case Standing.CLEARED, _:
                return msg("Cleared! You are always welcome back.")
            case Standing.EARLY, Place(name=name):
                return msg("It is best to clear {place} first.", place=name)
        return None

    def travel(self, profile: Profile, place: str) -> Profile | None:
        """Take the party to a place, or return None if the place is not offered."""
        if not self.standing(profile, place).offered:
            return None
        # The sort is stable, and moves this journey to the end for `whereabouts`.
        journeys = sorted(profile.journeys.items(), key=lambda entry: entry[0] == place)
        return replace(profile, place=place, journeys=dict(journeys))

    def whereabouts(self, profile: Profile) -> str:
        """Name the place where the party is, or where it last was."""
        trail = (profile.place, *reversed(list(profile.journeys)))
        return next((place for place in trail if place and place in self.places), FIRST_LAND)
