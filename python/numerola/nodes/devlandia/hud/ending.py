"""The end of the quest: the Golden Semicolon, the badges and the time that it took."""

from __future__ import annotations

from godot import Button, Color, Control, Node2D, TextureRect, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import children_of, picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.devlandia.command_line import badge_count
from numerola.rules.devlandia.state import CHESTS, Game
from numerola.rules.text import msg

_NOT_EARNED = Color(0.4, 0.45, 0.55, 0.7)
_RADIANS_A_SECOND = 0.25


@exposed
class DevlandiaEnding(Modal):
    session = onready(Session, "/root/Session")
    rays = onready(Node2D, "%Rays")
    badges = onready(Control, "%Badges")
    count = onready(MessageLabel, "%Count")
    time = onready(MessageLabel, "%Time")
    close_button = onready(Button, "%Close")

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self.rays.rotate(delta * _RADIANS_A_SECOND)

    async def show_ending(self, game: Game) -> None:
        """Return once the player chooses to go on exploring."""
        for chest, badge in zip(CHESTS, children_of(self.badges, TextureRect), strict=True):
            badge.texture = picture("devlandia_cast/badges", chest)
            badge.modulate = Color.WHITE if chest in game.explorer.badges else _NOT_EARNED
        minutes, seconds = divmod(int(game.clock.seconds), 60)
        self.count.say(badge_count(game))
        self.time.say(msg("Time: {minutes}:{seconds}", minutes=minutes, seconds=f"{seconds:02}"))
        self.set_process(not self.session.settings.reduced_motion)
        await self.run(self.close_button)
        self.set_process(False)
