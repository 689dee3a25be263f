"""Works the account's windows as a player would."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic, sleep

from godot import LineEdit
from numerola.bots import pad_typist
from numerola.bots.hands import BotError, Hands
from numerola.nodes.accounts.account_window import AccountWindow
from numerola.nodes.accounts.window import ServerWindow

_PATIENCE_SECONDS = 60


async def until(hands: Hands, done: Callable[[], object], what: str = "the server") -> None:
    """Wait by the real clock, since frames race by without a display."""
    deadline = monotonic() + _PATIENCE_SECONDS
    while not done():
        if monotonic() > deadline:
            raise BotError(f"the bot has waited too long for {what}")
        sleep(0.005)
        await hands.wait()


async def settled(hands: Hands, window: ServerWindow) -> None:
    await until(hands, lambda: not (window.busy or window.account.syncing))


async def fill_in(hands: Hands, field: LineEdit, text: str) -> None:
    """A finger types on the system's keyboard, which a bot cannot reach."""
    if hands.mode == "pad":
        await pad_typist.write(hands, field, text)
        return
    if not field.has_focus():
        field.grab_focus()
    field.text = ""
    await Hands(hands.tree, "keys").type(text)


async def press(hands: Hands, window: AccountWindow, button: str) -> None:
    await hands.push(window.button(button))
    await settled(hands, window)


async def choose_server(hands: Hands, window: AccountWindow, server: str) -> None:
    if window.page == "Login":
        await press(hands, window, "ChangeServer")
    await fill_in(hands, window.address, server)
    await press(hands, window, "Connect")
    _expect(window, "Login")


async def sign_up(hands: Hands, window: AccountWindow, name: str, password: str) -> None:
    await give_login(hands, window, name, password, "SignUp")
    _expect(window, "Home")


async def log_in(hands: Hands, window: AccountWindow, name: str, password: str) -> None:
    await give_login(hands, window, name, password, "LogIn")
    _expect(window, "Home")


async def give_login(
    hands: Hands, window: AccountWindow, name: str, password: str, button: str
) -> None:
    await fill_in(hands, window.name_field, name)
    await fill_in(hands, window.password, password)
    await press(hands, window, button)


async def enrol(hands: Hands, window: AccountWindow, server: str, name: str, password: str) -> None:
    """In the open window, choose the server and sign up. Then close it."""
    await choose_server(hands, window, server)
    await sign_up(hands, window, name, password)
    await press(hands, window, "Back")


def _expect(window: AccountWindow, page: str) -> None:
    if window.page != page:
        raise BotError(f"the account's window says: {window.news.text}")
