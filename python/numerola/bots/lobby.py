"""Works the lobby and a chat panel with a bot's hands."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic, sleep

from godot import Key, LineEdit
from numerola.bots import pad_typist
from numerola.bots.hands import BotError, Hands
from numerola.nodes.together.chat_panel import ChatPanel
from numerola.nodes.together.door import Way
from numerola.nodes.together.lobby import Lobby

_PATIENCE_SECONDS = 60
_GLANCE_SECONDS = 0.005


async def until(hands: Hands, done: Callable[[], object], awaited: str) -> None:
    """Wait by the wall's clock: a bot's frames run free, but the network does not."""
    deadline = monotonic() + _PATIENCE_SECONDS
    while not done():
        if monotonic() > deadline:
            raise BotError(f"waited in vain for {awaited}")
        sleep(_GLANCE_SECONDS)
        await hands.wait()


async def write(hands: Hands, field: LineEdit, text: str) -> None:
    """Replace a field's text. On a touch screen, the keys are those of the system's keyboard."""
    if hands.mode == "pad":
        await pad_typist.write(hands, field, text)
        return
    keyboard = Hands(hands.tree, "keys")
    await (hands.push(field) if hands.use_mouse else hands.tab_to(field))
    await keyboard.press(Key.KEY_END)
    for _ in field.text:
        await keyboard.press(Key.KEY_BACKSPACE)
    await keyboard.type(text)


async def say(hands: Hands, chat: ChatPanel, text: str) -> None:
    """Send a line, trying again for as long as the rate limit leaves it in the field."""
    await write(hands, chat.field, text)
    deadline = monotonic() + _PATIENCE_SECONDS
    while chat.field.text:
        if monotonic() > deadline:
            raise BotError(f"the chat would not take {text!r}")
        await (hands.press(Key.KEY_ENTER) if hands.can_type else hands.push(chat.send))
        sleep(_GLANCE_SECONDS)


class Usher:
    """Takes a bot through an open lobby."""

    def __init__(self, hands: Hands, lobby: Lobby) -> None:
        self.hands, self.lobby, self.door, self.team = hands, lobby, lobby.door, lobby.team

    async def create(self, way: Way) -> str:
        """Return the room's code."""
        await self.hands.push(self.door.ways[way])
        await self.hands.push(self.door.create)
        await self._await_the_answer()
        if self.team.room is None:
            raise BotError(f"no room was created: {self.lobby.note.text}")
        return self.team.room.code

    async def join(self, way: Way, code: str, address: str = "") -> bool:
        """Tell whether the bot got in."""
        await self.hands.push(self.door.ways[way])
        await self._fill(self.door.code, code)
        if address:
            await self._fill(self.door.address, address)
        await self.hands.push(self.door.join)
        await self._await_the_answer()
        return self.team.room is not None

    async def start(self, players: int = 2) -> None:
        team = self.team
        await until(self.hands, lambda: team.room and len(team.room.online) >= players, "friends")
        await self.hands.push(self.lobby.start)
        await self.await_the_start()

    async def await_the_start(self) -> None:
        await until(self.hands, lambda: self.team.room and self.team.room.started, "the start")

    async def _await_the_answer(self) -> None:
        await until(self.hands, lambda: self.team.room or not self.door.join.disabled, "a room")

    async def _fill(self, field: LineEdit, text: str) -> None:
        if not self.hands.use_mouse:
            await write(self.hands, field, text)
            return
        await self.hands.push(field)
        for character in [""] * len(field.text) + list(text):
            await self.hands.push(self.door.pad.keys[character])
