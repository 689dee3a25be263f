"""Takes the player through Devlandia's menu and its windows, which load when asked for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from godot import Control, Node, Signal, exposed, onready, signal, spawn
from numerola.nodes.accounts.account import Account
from numerola.nodes.app.curtain import WORLD_MAP, Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.hud.class_picker import ClassPicker
from numerola.nodes.devlandia.hud.start_menu import Choice, StartMenu
from numerola.nodes.resources import add_scene
from numerola.nodes.together.team import Team
from numerola.rules.devlandia.state import PLACE, ExplorerClass
from numerola.rules.text import msg

W = TypeVar("W", bound=Control)

_START = msg("Start Expedition")


@exposed
class Reception(Node):
    class_chosen: Signal[ExplorerClass] = signal(object)

    session = onready(Session, "/root/Session")
    curtain = onready(Curtain, "/root/Curtain")
    account = onready(Account, "/root/Account")
    team = onready(Team, "/root/Team")
    picker = onready(ClassPicker, "%ClassPicker")

    def __init__(self) -> None:
        self.busy = False
        self.window: Control | None = None

    def _exit_tree(self) -> None:
        """Any way out of Devlandia leaves the room, but for the way into a team's game."""
        if self.team.room and not self.team.held:
            self.team.leave()

    async def visit(self, in_a_team: bool = False) -> bool:
        """Tell whether play goes on here. Otherwise another screen is on its way."""
        self.busy = True
        while True:
            with self._showing("devlandia/hud/start_menu", StartMenu) as menu:
                choice = await menu.choose(self.session.profile.devlandia is not None, in_a_team)
            match choice:
                case Choice.SOLO | Choice.CONTINUE:
                    if choice is Choice.SOLO:
                        await self.choose_class()
                    self.busy = False
                    return True
                case Choice.WORLD_MAP:
                    spawn(self.curtain.change_screen(WORLD_MAP), owner=self.curtain)
                    return False
                case Choice.LEADERBOARDS:
                    await self._show_leaderboards()
                case Choice.ACCOUNT:
                    await self._show_account()
                case _ if choice is Choice.LEAVE_TEAM or await self._form_a_team():
                    spawn(self.curtain.go_on(), owner=self.curtain)
                    return False

    async def choose_class(self) -> ExplorerClass:
        saved = self.session.profile.devlandia
        last = saved.explorer.look if saved else self.account.look
        look = await self.picker.pick(last or ExplorerClass.WARRIOR)
        self.class_chosen.emit(look)
        return look

    async def _form_a_team(self) -> bool:
        from numerola.nodes.together.lobby import Lobby

        look = await self.choose_class()
        with self._showing("together/lobby", Lobby) as lobby:
            lobby.start.text = _START.id
            # The room's news waits for the screen that will show it.
            self.team.held = await lobby.open(PLACE, look.value)
        return self.team.held

    async def _show_leaderboards(self) -> None:
        from numerola.nodes.accounts.leaderboard_window import LeaderboardWindow

        with self._showing("accounts/leaderboard_window", LeaderboardWindow) as window:
            await window.open()

    async def _show_account(self) -> None:
        from numerola.nodes.accounts.account_window import AccountWindow

        with self._showing("accounts/account_window", AccountWindow) as window:
            await window.open()

    @contextmanager
    def _showing(self, scene: str, kind: type[W]) -> Iterator[W]:
        self.window = window = add_scene(self.get_parent(), scene, kind)
        yield window
        self.window = None
        window.queue_free()
