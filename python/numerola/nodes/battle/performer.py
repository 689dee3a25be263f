"""What the Stagehand and its specialists share."""

from __future__ import annotations

from godot import Color, Node, Vector2, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.floater import float_text
from numerola.nodes.world.world_view import WorldView
from numerola.rules.text import Message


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
        float_text(self.view, at, self.session.text(message), style, colour)
