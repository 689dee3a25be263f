"""An enemy that is modelled in clay, and the eyes that such enemies share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Picture
from numerola.tools.art.sprite_frames import Animation

SIDES = (-1, 1)
EYES = dict(
    zip(
        Mood,
        parts("""
            .## ... ### ... #.. ...
            *## ... *## .#. .## #.#
            ### ### .## #.# .## .#.
            .#. ... ... #.# #.. #.#
        """),
        strict=True,
    )
)


@dataclass(frozen=True)
class Creature:
    #: Adds the body to the clay, given the pose and the frame's number.
    model: Callable[[Clay, Wobble, int], None]
    moves: Mapping[str, Move[Wobble]]
    stand: Stand = field(default_factory=Stand)

    def animations(self) -> list[Animation]:
        return in_every_facing(self.moves, self.draw)

    def draw(self, pose: Wobble, facing: Facing, beat: int) -> Picture:
        clay = Clay(self.stand, facing, pose)
        self.model(clay, pose, beat)
        return clay.finished()
