"""Lists the device's players, to choose, add, rename or delete one."""

from __future__ import annotations

from godot import Button, Control, ScrollContainer, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.resources import children_of, fill
from numerola.nodes.ui.delete_window import DeleteWindow
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.nodes.ui.name_window import ask_name
from numerola.nodes.ui.player_row import PlayerRow
from numerola.rules.text import msg
from numerola.services.saves.errors import SaveError
from numerola.services.saves.names import clean_name
from numerola.services.saves.opening import explain, rename
from numerola.services.saves.roster import Player

_TALLEST_LIST = 176


@exposed
class PlayersWindow(Modal):
    session = onready(Session, "/root/Session")
    scroll = onready(ScrollContainer, "%Scroll")
    padding = onready(Control, "%Padding")
    listing = onready(Control, "%Listing")
    remark = onready(MessageLabel, "%Remark")
    add = onready(Button, "%Add")
    back = onready(Button, "%Back")
    delete_window = onready(DeleteWindow, "%DeleteWindow")

    @property
    def rows(self) -> list[PlayerRow]:
        return children_of(self.listing, PlayerRow)

    async def choose(self) -> Player | None:
        """Return the player to open. A new player's profile is open already, and gives None."""
        self._chosen: Player | None = None
        self._list_players()
        await self.run(self.rows[0].choose if self.rows else self.add)
        return self._chosen

    def _list_players(self) -> None:
        players = self.session.roster.players()
        rows = fill(self.listing, "ui/player_row", PlayerRow, len(players))
        for row, player in zip(rows, players, strict=True):
            row.show_player(player, self._label(player))
            if not row.chosen.is_connected(self._on_chosen):
                row.chosen.connect(self._on_chosen)
                row.rename_asked.connect(self._on_rename_asked)
                row.delete_asked.connect(self._on_delete_asked)

    def _label(self, player: Player) -> str:
        return clean_name(player.name) or self.session.text(msg("Unknown player"))

    def _names(self, besides: Player | None = None) -> list[str]:
        players = self.session.roster.players()
        return [clean_name(player.name) for player in players if player != besides]

    def _on_list_resized(self) -> None:
        height = min(self.padding.get_combined_minimum_size().y, _TALLEST_LIST)
        self.scroll.custom_minimum_size = Vector2(0, height)

    def _on_chosen(self, player: Player) -> None:
        self._chosen = player
        self.close()

    async def _on_add_pressed(self) -> None:
        if name := await ask_name(self, self._names()):
            self.session.create_profile(name)
            self.close()

    async def _on_rename_asked(self, player: Player) -> None:
        if name := await ask_name(self, self._names(player), clean_name(player.name)):
            try:
                self.remark.say(*rename(self.session.roster.folder(player.id), name))
            except (SaveError, OSError) as error:
                self.remark.say(explain(error))
            self._list_players()
            for row in self.rows:
                if row.player.id == player.id:
                    row.choose.grab_focus()

    async def _on_delete_asked(self, player: Player) -> None:
        if await self.delete_window.confirm(self._label(player)):
            try:
                self.session.roster.discard(player.id)
                self.remark.say()
            except (SaveError, OSError) as error:
                self.remark.say(explain(error))
            self._list_players()
            self.back.grab_focus()
