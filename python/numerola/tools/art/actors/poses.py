"""How a person stands in one frame, and the faces that they pull."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from numerola.tools.art.actors.layers import Spot, parts


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    FIERCE = auto()
    HAPPY = auto()
    OUCH = auto()
    DAZED = auto()


#: Drawn over a head's skin, from the chin up. The letter e is the colour of the eyes.
EXPRESSIONS = dict(
    zip(
        Mood,
        parts("""
            ....##...##. ............ ...##.....## ............ ....#.....#. ............
            ....*#...*#. ............ ....*#...#*. .....#....#. .....#...#.. ............
            ....ee...ee. ....##...##. ....ee...ee. ....#.#..#.# ....#.....#. ...###...###
            ..++..S..S.+ ..++..S..S.+ ............ ..++.......+ .......==... ............
            .......--... .......--... .......==... .......==... .......==... .......=....
            ............ ............ ............ ............ ............ ............
        """),
        strict=True,
    )
)


@dataclass(frozen=True)
class Pose:
    """Distances are pixels. Hands are (forward, up) from the shoulder, and feet from their rest.

    The lead side is the one that points the way; its hand holds the weapon or tool.
    """

    lead: Spot = (2, -3)
    trail: Spot = (-1, -4)
    lead_foot: Spot = (0, 0)
    trail_foot: Spot = (0, 0)
    #: Degrees forward from upright, of whatever is held.
    tilt: float = 0
    step: int = 0
    jump: int = 0
    crouch: int = 0
    lean: int = 0
    nod: int = 0
    mood: Mood = Mood.CALM
    #: From 0, where scarves and plaits hang, to 1, where they stream out behind.
    wind: float = 0
    #: The tilt that a swing came from, which leaves a streak in the air.
    swung_from: float | None = None
    #: The size, 1 to 3, of a flash at the tip of whatever is held.
    flash: int = 0
    gathering: bool = False
    lying: bool = False
