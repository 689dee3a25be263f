"""Opens the windows that lead outside, and fills in what chance would never get right."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from random import Random

from godot import Node
from numerola.bots import devlandia_hud
from numerola.bots.bot import Bot
from numerola.bots.hands import button_at
from numerola.bots.lobby import until
from numerola.bots.monkey.playmate import Playmate
from numerola.nodes.accounts.account import Account
from numerola.nodes.accounts.account_window import AccountWindow
from numerola.nodes.accounts.window import ServerWindow
from numerola.nodes.app.curtain import TITLE_SCREEN
from numerola.nodes.devlandia.devlandia_screen import DevlandiaScreen
from numerola.nodes.devlandia.hud.start_menu import Choice, StartMenu
from numerola.nodes.teachers.file_picker import FilePicker
from numerola.nodes.teachers.teachers_window import TeachersWindow
from numerola.nodes.teahouse.teahouse_screen import TeahouseScreen
from numerola.nodes.together.door import Way
from numerola.nodes.together.lobby import Lobby
from numerola.nodes.ui.grown_ups_gate import GrownUpsGate
from numerola.nodes.ui.modal import Modal
from numerola.nodes.ui.owl_settings import OwlSettings
from numerola.nodes.ui.title_screen import TitleScreen

VISITS = ("owl", "teachers", "account", "leaderboard", "devlandia", "teahouse", "export")
"""A place's name stands for its lobby, and the team's game that follows."""

_WINDOWS = (GrownUpsGate, OwlSettings, TeachersWindow, FilePicker, ServerWindow, Lobby)
_PASSWORD = "a bunch of bananas"


class Doorman:
    def __init__(self, bot: Bot, server: str) -> None:
        self._bot, self._session, self._hands, self._server = bot, bot.session, bot.hands, server
        account = bot.session.get_node("/root/Account")
        assert isinstance(account, Account)
        self._account = account
        self._windows: dict[int, Modal] = {}
        bot.hands.tree.node_added.connect(self._add)
        bot.hands.tree.node_removed.connect(self._remove)

    @property
    def window(self) -> Modal | None:
        """The uppermost of those that lead outside."""
        return next((it for it in reversed(self._windows.values()) if it.visible), None)

    async def open(self, visit: str, name: str) -> None:
        """Open a window from wherever the player is. `name` is the account's, if one is needed."""
        await until(self._hands, lambda: not self._bot.curtain.drawn, "the curtain")
        if not (self._session.playing or self._session.last_player):
            self._session.create_profile("Bot")
        if visit in ("owl", "teachers", "export"):
            await self._open_from_title(visit)
        else:
            await self._open_from_place(visit, name)
        await until(self._hands, lambda: self.window, f"the window for {visit}")

    def fill_in_the_server(self) -> None:
        if isinstance(window := self.window, AccountWindow):
            window.address.text = self._server

    async def help(self, name: str, playmate: Playmate, place: str, dice: Random) -> None:
        """Write what the open window asks for, choose a file, or join the playmate's room."""
        match window := self.window:
            case GrownUpsGate():
                window.field.text = str(date.today().year - 40)
                window.field.text_changed.emit(window.field.text)
            case AccountWindow():
                window.name_field.text = name
                window.password.text = window.last_password.text = _PASSWORD
            case FilePicker() if files := [it for it in window.buttons.values() if it.toggle_mode]:
                (file := dice.choice(files)).button_pressed = True
                (file if window.just_one else window.choose).pressed.emit()
            case Lobby() if not window.team.room and dice.getrandbits(1):
                playmate.invite(place, window.door.way is Way.SERVER)
                await until(self._hands, lambda: playmate.settled, "the playmate's room")
                if playmate.room and window is self.window:
                    window.door.code.text = playmate.room.code
                    window.door.code.text_submitted.emit(playmate.room.code)

    async def wait_for_the_server(self) -> None:
        def answered() -> bool:
            window = self.window
            if isinstance(window, Lobby):
                return not window.door.join.disabled
            return not (isinstance(window, ServerWindow) and window.busy)

        await until(self._hands, answered, "the server")

    async def _open_from_title(self, visit: str) -> None:
        await self._bot.curtain.change_screen(TITLE_SCREEN)
        title = await self._bot.screen(TitleScreen)
        if visit == "owl":
            button_at(title, "%Settings").pressed.emit()
            button_at(title.settings, "%Owl").pressed.emit()
        else:
            (title.export if visit == "export" else button_at(title, "%Teachers")).pressed.emit()

    async def _open_from_place(self, visit: str, name: str) -> None:
        session = self._session
        if not session.playing and session.last_player:
            session.open_profile(session.last_player)
        place = "teahouse" if visit == "teahouse" else "devlandia"
        session.profile = replace(session.profile, place=place, class_work=None)
        if visit != "account" and not (client := self._account.client).login.token:
            await client.connect(self._server)
            if visit == "leaderboard" and await client.sign_up(name, _PASSWORD):
                await client.log_in(name, _PASSWORD)
        await self._bot.curtain.go_on()
        if visit == "teahouse":
            (await self._bot.screen(TeahouseScreen)).set_up.together.pressed.emit()
            return
        screen = await self._bot.screen(DevlandiaScreen)
        if not screen.reception.busy:
            await self._hands.push(screen.menu)
            await self._hands.push(screen.to_start_menu)
        menu = screen.reception.window
        assert isinstance(menu, StartMenu)
        choices = {"account": Choice.ACCOUNT, "leaderboard": Choice.LEADERBOARDS}
        menu.buttons[choices.get(visit, Choice.LOBBY)].pressed.emit()
        if visit == "devlandia":
            await devlandia_hud.choose_class(self._hands, screen.picker)

    def _add(self, node: Node) -> None:
        if isinstance(node, _WINDOWS):
            self._windows[node.get_instance_id()] = node

    def _remove(self, node: Node) -> None:
        self._windows.pop(node.get_instance_id(), None)
