"""A bot's only way of acting on the game: the same events that a mouse and a keyboard send."""

from __future__ import annotations

from godot import (
    Control,
    Engine,
    Input,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Key,
    MouseButton,
    SceneTree,
    Vector2,
)

_MOST_TABS = 12
_MOST_FRAMES = 60 * 60 * 40
"""Forty minutes of the game's time."""


class BotError(Exception):
    """The game did not let the bot do what a player must be able to do."""


class Hands:
    def __init__(self, tree: SceneTree, use_mouse: bool) -> None:
        self.tree, self.use_mouse = tree, use_mouse

    async def wait(self, frames: int = 1) -> None:
        if Engine.get_process_frames() > _MOST_FRAMES:
            raise BotError("the bot is stuck")
        for _ in range(frames):
            await self.tree.process_frame

    async def hover(self, place: Vector2) -> None:
        motion = InputEventMouseMotion()
        motion.position = motion.global_position = self._in_window(place)
        Input.parse_input_event(motion)
        await self.wait(2)

    async def click(
        self, place: Vector2, button: MouseButton = MouseButton.MOUSE_BUTTON_LEFT
    ) -> None:
        await self.hover(place)
        for pressed in (True, False):
            event = InputEventMouseButton()
            event.position = event.global_position = self._in_window(place)
            event.button_index, event.pressed = button, pressed
            Input.parse_input_event(event)
            await self.wait()
        await self.wait()

    async def press(self, *keys: Key, character: str = "") -> None:
        """Press keys together, and let go."""
        for pressed in (True, False):
            for key in keys:
                event = InputEventKey()
                event.keycode = event.physical_keycode = key
                event.unicode = ord(character) if character else 0
                event.pressed = pressed
                Input.parse_input_event(event)
            await self.wait()
        await self.wait()

    async def type(self, text: str) -> None:
        for character in text:
            await self.press(Key.KEY_UNKNOWN, character=character)

    async def push(self, button: Control, key: Key | None = None) -> None:
        """Work a button: by a click, or else by its key, or else by tabbing to it."""
        place = None
        while place != (place := button.get_global_rect()):  # Its window may be sliding in.
            await self.wait(2)
        if not button.is_visible_in_tree():
            raise BotError(f"the button {button.name} is hidden")
        if self.use_mouse:
            await self.click(button.get_global_rect().get_center())
        elif key:
            await self.press(key)
        else:
            await self._tab_to(button)
            await self.press(Key.KEY_ENTER)

    async def _tab_to(self, control: Control) -> None:
        for _ in range(_MOST_TABS):
            if control.has_focus():
                return
            await self.press(Key.KEY_TAB)
        raise BotError(f"the keyboard cannot reach {control.name}")

    def _in_window(self, place: Vector2) -> Vector2:
        return self.tree.root.get_final_transform() * place
