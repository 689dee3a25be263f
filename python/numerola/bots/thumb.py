"""A bot's two thumbs on the on-screen kit."""

from __future__ import annotations

from godot import Vector2
from numerola.bots.hands import BotError, Hands
from numerola.nodes.touch.stick import REACH
from numerola.nodes.touch.touch_controls import TouchControls

_STEERING_FINGER = 2
"""Apart from the two that `Hands` taps and pinches with."""


class Thumb:
    def __init__(self, hands: Hands, controls: TouchControls) -> None:
        self._hands, self._controls = hands, controls

    async def steer(self, direction: Vector2) -> None:
        """Hold the stick over to one side until `release`. It takes one frame."""
        stick = self._controls.stick
        if not stick.is_visible_in_tree():
            raise BotError("the stick is hidden")
        place = stick.get_global_rect().get_center() + direction.limit_length(1) * REACH
        if stick.finger == _STEERING_FINGER:
            self._hands.slide(place, _STEERING_FINGER)
        else:
            self._hands.lift(_STEERING_FINGER)
            self._hands.touch(place, _STEERING_FINGER)
        await self._hands.wait()

    async def release(self) -> None:
        self._hands.lift(_STEERING_FINGER)
        await self._hands.wait()

    async def act(self) -> None:
        """Tap the action button, with the other thumb."""
        action = self._controls.action
        if not action.is_visible_in_tree():
            raise BotError("the action button is hidden")
        await self._hands.tap(action.get_global_rect().get_center())
