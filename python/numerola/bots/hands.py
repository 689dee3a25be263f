"""A bot's only way of acting on the game: the same events that a player's devices send."""

from __future__ import annotations

from godot import (
    Button,
    Control,
    Engine,
    Input,
    InputEvent,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Key,
    MouseButton,
    MouseButtonMask,
    Node,
    SceneTree,
    Vector2,
)
from numerola.bots.gamepad import ACTIONS, Gamepad, way_between
from numerola.bots.scrolling import bring_into_view
from numerola.nodes.access.leftovers import leftovers_of
from numerola.nodes.lettering.placard import PLACARDS, Placard

_RESTING_FRAMES = 30
"""How long a button may stay disabled against a double click."""
_MOST_TABS = 80
_STEPS_OF_A_DRAG = 8
_MOST_FRAMES = 60 * 60 * 40
"""Forty minutes of the game's time."""


class BotError(Exception):
    """The game did not let the bot do what a player must be able to do."""


def button_at(owner: Node, path: str) -> Button:
    button = owner.get_node(path)
    assert isinstance(button, Button)
    return button


class Hands:
    def __init__(self, tree: SceneTree, mode: str) -> None:
        """Play with the "mouse", the "keys", a "pad" or by "touch"."""
        self.tree, self.mode = tree, mode
        self.last_frame = _MOST_FRAMES
        self.hasty = False
        """Whether to press on without a pause when the screen has changed."""
        self.pad = Gamepad(self.wait, self._pause_before)
        self._fingers: dict[int, Vector2] = {}

    @property
    def use_mouse(self) -> bool:
        """Whether the bot points at things, with the mouse or with a finger."""
        return self.mode not in ("keys", "pad")

    @property
    def can_type(self) -> bool:
        """Otherwise the bot answers on the keys that the game shows."""
        return self.mode == "keys"

    async def wait(self, frames: int = 1) -> None:
        if Engine.get_process_frames() > self.last_frame:
            raise BotError("the bot is stuck")
        for _ in range(frames):
            await self.tree.process_frame

    async def hover(self, place: Vector2) -> None:
        if self.mode != "touch":
            self._move_mouse(place)
        await self.wait(2)

    async def click(
        self, place: Vector2, button: MouseButton = MouseButton.MOUSE_BUTTON_LEFT
    ) -> None:
        await self._uncover(place)
        await self.hover(place)
        if self.mode == "touch" and button == MouseButton.MOUSE_BUTTON_LEFT:
            await self.tap(place)
            return
        await self._pause_before(self._mouse_event(place, button, True))
        for pressed in (True, False):
            self._work_mouse(place, button, pressed)
            await self.wait()
        await self.wait()

    async def scroll(self, place: Vector2, notches: int) -> None:
        """Turn the wheel: up for a positive number."""
        up, down = MouseButton.MOUSE_BUTTON_WHEEL_UP, MouseButton.MOUSE_BUTTON_WHEEL_DOWN
        for _ in range(abs(notches)):
            await self.click(place, up if notches > 0 else down)

    async def drag(self, start: Vector2, end: Vector2) -> None:
        """Drag with a finger, or else with the left button."""
        by_touch, left = self.mode == "touch", MouseButton.MOUSE_BUTTON_LEFT
        await self._uncover(start)
        await self.hover(start)
        if by_touch:
            self.touch(start)
        else:
            self._work_mouse(start, left, True)
        for step in range(1, _STEPS_OF_A_DRAG + 1):
            await self.wait()
            place = start.lerp(end, step / _STEPS_OF_A_DRAG)
            if by_touch:
                self.slide(place)
            else:
                self._move_mouse(place, (end - start) / _STEPS_OF_A_DRAG)
        await self.wait()
        if by_touch:
            self.lift()
        else:
            self._work_mouse(end, left, False)
        await self.wait(2)

    async def tap(self, place: Vector2) -> None:
        await self._pause_before(self._mouse_event(place, MouseButton.MOUSE_BUTTON_LEFT, True))
        self.touch(place)
        await self.wait()
        self.lift()
        await self.wait(2)

    async def pinch(self, middle: Vector2, gap: float, final_gap: float) -> None:
        for step in range(_STEPS_OF_A_DRAG + 1):
            half = Vector2(gap + (final_gap - gap) * step / _STEPS_OF_A_DRAG, 0) / 2
            for finger, place in enumerate((middle - half, middle + half)):
                (self.slide if step else self.touch)(place, finger)
            await self.wait()
        for finger in (0, 1):
            self.lift(finger)
            await self.wait(2)

    def touch(self, place: Vector2, finger: int = 0) -> None:
        """Put a finger down, where it stays until `lift`."""
        self._fingers[finger] = place
        self._send_touch(place, finger, True)

    def slide(self, place: Vector2, finger: int = 0) -> None:
        event = InputEventScreenDrag()
        event.index, event.position = finger, self._in_window(place)
        event.relative = event.position - self._in_window(self._fingers[finger])
        self._fingers[finger] = place
        Input.parse_input_event(event)

    def lift(self, finger: int = 0) -> None:
        if finger in self._fingers:
            self._send_touch(self._fingers.pop(finger), finger, False)

    async def press(self, *keys: Key, character: str = "") -> None:
        """Press keys together, and let go. A gamepad presses the button that does the same."""
        if self.mode == "pad" and len(keys) == 1 and keys[0] in ACTIONS:
            await self.act(ACTIONS[keys[0]])
            return
        self._refuse_without("keyboard")
        for pressed in (True, False):
            for key in keys:
                event = InputEventKey()
                event.keycode = event.physical_keycode = key
                event.unicode = ord(character) if character else 0
                event.pressed = pressed
                await self._pause_before(event)
                Input.parse_input_event(event)
            await self.wait()
        await self.wait()

    async def act(self, action: str) -> None:
        """Press the gamepad's button for an action."""
        if not await self.pad.press(action):
            raise BotError(f"a gamepad has no button for {action}")

    async def type(self, text: str) -> None:
        for character in text:
            await self.press(Key.KEY_UNKNOWN, character=character)

    async def push(self, button: Control, key: Key | None = None, pad: str | None = None) -> None:
        """Work a button: by a click, or else by its key, or else by tabbing to it.

        `pad` names the action whose button a gamepad presses instead.
        """
        for _ in range(_RESTING_FRAMES):
            if not (isinstance(button, Button) and button.disabled):
                break
            await self.wait()
        place = None
        while place != (place := button.get_global_rect()):  # Its window may be sliding in.
            await self.wait(2)
        if not button.is_visible_in_tree():
            raise BotError(f"the button {button.name} is hidden")
        if self.use_mouse:
            await bring_into_view(self, button)
            await self.click(button.get_global_rect().get_center())
        elif self.mode == "pad" and pad:
            await self.act(pad)
        elif key and not (self.mode == "pad" and key == Key.KEY_ENTER and button.focus_mode):
            await self.press(key)
        else:
            await self.tab_to(button)
            await self.press(Key.KEY_ENTER)

    async def tab_to(self, control: Control) -> None:
        if self.mode == "pad":
            await self._steer_to(control)
            return
        for _ in range(_MOST_TABS):
            if control.has_focus():
                return
            await self.press(Key.KEY_TAB)
        raise BotError(f"the keyboard cannot reach {control.name}")

    async def _steer_to(self, control: Control) -> None:
        """Look again after each press, since a page may scroll."""
        for _ in range(_MOST_TABS):
            holder = control.get_viewport().gui_get_focus_owner()
            if holder is control:
                return
            if holder and (way := way_between(holder, control)):
                await self.act(way[0])
            else:
                await self.wait()
        raise BotError(f"a gamepad cannot reach {control.name} from {holder and holder.name}")

    def _send_touch(self, place: Vector2, finger: int, pressed: bool) -> None:
        if self.mode == "pad":
            raise BotError("a gamepad has no touch screen")
        event = InputEventScreenTouch()
        event.index, event.position, event.pressed = finger, self._in_window(place), pressed
        Input.parse_input_event(event)

    def _move_mouse(self, place: Vector2, dragged_by: Vector2 | None = None) -> None:
        if self.mode == "pad":
            raise BotError("a gamepad has no mouse")
        motion = InputEventMouseMotion()
        motion.position = motion.global_position = self._in_window(place)
        if dragged_by is not None:
            motion.relative = motion.position - self._in_window(place - dragged_by)
            motion.button_mask = MouseButtonMask.MOUSE_BUTTON_MASK_LEFT
        Input.parse_input_event(motion)

    def _work_mouse(self, place: Vector2, button: MouseButton, pressed: bool) -> None:
        self._refuse_without("mouse")
        Input.parse_input_event(self._mouse_event(place, button, pressed))

    def _mouse_event(self, place: Vector2, button: MouseButton, pressed: bool) -> InputEvent:
        event = InputEventMouseButton()
        event.position = event.global_position = self._in_window(place)
        event.button_index, event.pressed = button, pressed
        return event

    async def _uncover(self, place: Vector2) -> None:
        """Fold a prompt in large text that lies over the place, by a click on it."""
        for placard in self.tree.get_nodes_in_group(PLACARDS):
            if isinstance(placard, Placard) and placard.hides(place):
                click = self._mouse_event(place, MouseButton.MOUSE_BUTTON_LEFT, True)
                await self._pause_before(click)
                if self.mode == "touch":
                    await self.tap(place)
                    continue
                for pressed in (True, False):
                    self._work_mouse(place, MouseButton.MOUSE_BUTTON_LEFT, pressed)
                    await self.wait()

    async def _pause_before(self, event: InputEvent) -> None:
        """A player reads a new screen first, so the press is not one left over from the last."""
        while not self.hasty and leftovers_of(self.tree.root).would_drop(event):
            await self.wait()

    def _refuse_without(self, tool: str) -> None:
        if self.mode == "touch":
            raise BotError(f"a touch screen has no {tool}")
        if self.mode == "pad":
            raise BotError(f"a gamepad has no {tool}")

    def _in_window(self, place: Vector2) -> Vector2:
        return self.tree.root.get_final_transform() * place
