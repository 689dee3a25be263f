"""What the Stagehand and its specialists share."""

from __future__ import annotations

from godot import Color, Node, Rect2, Vector2, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.crowding import way_out
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.resources import children_of
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.floater import Floater, float_text
from numerola.nodes.world.world_view import WorldView
from numerola.rules.text import Message

_RISE = Vector2(0, 22)


class Performer(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    troupe = onready(Troupe, "%Troupe")

    @property
    def view(self) -> WorldView:
        return self.troupe.view

    @property
    def board(self) -> Board:
        return self.troupe.board

    @property
    def actors(self) -> dict[str, Actor]:
        return self.troupe.actors

    def remark(
        self,
        unit_id: str,
        message: Message,
        rise: int = 6,
        style: str = "Hud",
        colour: Color = Color.WHITE,
    ) -> None:
        at = self.actors[unit_id].head.global_position - Vector2(0, rise)
        self.pop_up(at, self.session.text(message), style, colour)

    def pop_up(
        self, at: Vector2, text: str, style: str, colour: Color, scale: float = 1
    ) -> Floater:
        """Float a text from a point of the world, or from the nearest where all of it shows."""
        taken = [other.room for other in children_of(self.view.overlay, Floater)]
        floater = float_text(self.view, at, text, style, colour)
        floater.scale = Vector2.ONE * scale
        half, frame = floater.room.size / 2, Rect2(_RISE * scale, self.view.size - _RISE * scale)
        floater.position = floater.position.clamp(frame.position + half, frame.end - half)
        floater.position += way_out(floater.room, taken, frame)
        return floater
