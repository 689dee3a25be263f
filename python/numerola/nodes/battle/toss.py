"""Dice or a coin, thrown over a fighter's head. They settle on what the rules have rolled."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, pi, sin

from godot import Label, Node2D, Sprite2D, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import fill, picture

_SPACING = 25
_TUMBLING = (1, 4, 2, 6, 3, 5)
_HALF_TURNS = 6


@exposed
class Toss(Node2D):
    session = onready(Session, "/root/Session")
    pieces = onready(Node2D, "%Pieces")
    result = onready(Label, "%Result")

    async def roll(self, faces: Sequence[int]) -> None:
        dice = fill(self.pieces, "battle/toss_piece", Sprite2D, len(faces))
        lively = not self.session.settings.reduced_motion

        def tumble(share: float) -> None:
            left = (1 - share) ** 2 * lively
            for number, (die, face) in enumerate(zip(dice, faces, strict=True)):
                x = _SPACING * (number - (len(dice) - 1) / 2) - 44 * left
                die.position = Vector2(x, -34 * left * abs(cos((3 + number / 2) * pi * share)))
                die.rotation = -left * (3 + number) * pi
                shown = _TUMBLING[(_TUMBLING.index(face) + int(left * (11 + number))) % 6]
                die.texture = picture("battle", f"die_{shown}")

        await self.create_tween().tween_method(tumble, 0.0, 1.0, 0.7).finished

    async def flip(self, heads: bool) -> None:
        (coin,) = fill(self.pieces, "battle/toss_piece", Sprite2D, 1)
        half_turns = 0 if self.session.settings.reduced_motion else _HALF_TURNS

        def spin(share: float) -> None:
            facing = cos(pi * half_turns * share)
            coin.position = Vector2(0, -26 * sin(pi * share))
            coin.scale = Vector2(1, max(0.15, abs(facing)))
            coin.texture = picture("battle", "heads" if heads == (facing > 0) else "tails")

        await self.create_tween().tween_method(spin, 0.0, 1.0, 0.45).finished

    def announce(self, text: str, seconds: float) -> None:
        """Write the result over the pieces, and leave after a while."""
        self.result.text = text
        self.result.show()
        tween = self.create_tween()
        tween.tween_property(self, "modulate:a", 0.0, 0.15).set_delay(seconds)
        tween.tween_callback(self.queue_free)
