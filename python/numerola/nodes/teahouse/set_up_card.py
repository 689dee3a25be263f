"""Where a team is made: how many play, with what, and how hard a game."""

from __future__ import annotations

from functools import partial

from godot import Button, Color, Control, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.motion import fade_in
from numerola.nodes.resources import children_of, picture
from numerola.nodes.teahouse import devices
from numerola.nodes.teahouse.star_row import StarRow
from numerola.nodes.touch.device import Device
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.teahouse.setup import Difficulty, TeaSetup
from numerola.rules.text import Message, msg

_DIFFICULTIES = {
    Difficulty.EASY: msg("Easy"),
    Difficulty.MEDIUM: msg("Medium"),
    Difficulty.HARD: msg("Hard"),
}
_EMPTY_SEAT = Color(0, 0, 0, 0.3)


@exposed
class SetUpCard(Control):
    start_requested = signal()
    resume_requested = signal()
    lesson_requested = signal()
    room_requested = signal()
    keeper_requested = signal()
    album_requested = signal()

    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    count_row = onready(Control, "%Counts")
    seat_row = onready(Control, "%Seats")
    stars = onready(StarRow, "%Stars")
    difficulty = onready(Button, "%Difficulty")
    sectors = onready(Button, "%Sectors")
    spotter = onready(Button, "%Spotter")
    note = onready(MessageLabel, "%Note")
    resume = onready(Button, "%Resume")
    start = onready(Button, "%Start")
    learn = onready(Button, "%Learn")
    together = onready(Button, "%Together")
    keeper = onready(Button, "%Keeper")
    album = onready(Button, "%Album")

    def _ready(self) -> None:
        chosen = self.session.profile.teahouse.setup
        self._players, self._difficulty = chosen.players, chosen.difficulty
        self.sectors.button_pressed, self.spotter.button_pressed = chosen.sectors, chosen.spotter
        self.devices = devices.suggested(self.device.touch)
        self.counts = children_of(self.count_row, Button)
        self._seats = children_of(self.seat_row, Control)
        self.choosers = [children_of(seat, Button)[0] for seat in self._seats]
        for player, (count, chooser) in enumerate(zip(self.counts, self.choosers, strict=True)):
            count.pressed.connect(partial(self._on_count_pressed, player + 1))
            chooser.pressed.connect(partial(self._on_chooser_pressed, player))
        self.counts[chosen.players - 1].button_pressed = True
        self.session.language_changed.connect(self._show_choices)
        self.session.keys_renamed.connect(self._name_devices)

    @property
    def setup(self) -> TeaSetup:
        team = self._players > 1
        sectors, spotter = self.sectors.button_pressed, self.spotter.button_pressed
        return TeaSetup(self._players, self._difficulty, team and sectors, team and spotter)

    def open(self, note: Message | None = None) -> None:
        record = self.session.profile.teahouse
        new_here = not (record.tutored or record.games)
        first = self.resume if record.game else self.learn if new_here else self.start
        self.keeper.icon = picture("icons", "right") if record.shelf_checked else None
        self.resume.visible = record.game is not None
        for button in (self.resume, self.start, self.learn):
            button.theme_type_variation = "PrimaryButton" if button is first else ""
        welcome = msg("New here? The lesson takes a minute.") if new_here else None
        self._show_choices(note or welcome)
        fade_in(self)
        first.grab_focus()

    def _show_choices(self, note: Message | None = None) -> None:
        setup, text = self.setup, self.session.text
        alone = setup.players == 1
        for player, (seat, chooser) in enumerate(zip(self._seats, self.choosers, strict=True)):
            taken = player < setup.players
            seat.modulate = Color.WHITE if taken else _EMPTY_SEAT
            chooser.visible = taken and not alone
        self._name_devices()
        self.sectors.disabled = self.spotter.disabled = alone
        name, kinds = _DIFFICULTIES[setup.difficulty], setup.difficulty.value
        self.difficulty.text = text(msg("{name}: {kinds} kinds of jar", name=name, kinds=kinds))
        self.stars.show_stars(self.session.profile.teahouse.best(setup))
        self.note.say(note or msg("Up to five can play, with keys, gamepads or fingers."))

    def _name_devices(self) -> None:
        for chooser, device in zip(self.choosers, self.devices, strict=True):
            chooser.text = self.session.text(devices.name_of(device, self.session.key_names))

    def _on_count_pressed(self, players: int) -> None:
        self._players = players
        self._show_choices(
            msg("Press a player's button to change what they play with.") if players > 1 else None
        )

    def _on_chooser_pressed(self, player: int) -> None:
        """Move on to the next device that no other player has. Any number may point."""
        taken = set(self.devices[: self._players]) - {devices.POINTER}
        after = devices.DEVICES.index(self.devices[player]) + 1
        free = next(it for it in (*devices.DEVICES[after:], devices.POINTER) if it not in taken)
        self.devices = [devices.POINTER if it == free else it for it in self.devices]
        self.devices[player] = free
        self._show_choices(devices.help_for(free, self.session.key_names))

    def _on_difficulty_pressed(self) -> None:
        order = list(Difficulty)
        self._difficulty = order[(order.index(self._difficulty) + 1) % len(order)]
        self._show_choices(msg("A harder game has a shorter light and a quicker kettle."))

    def _on_sectors_pressed(self) -> None:
        self._show_choices(msg("With sectors, each player has columns of their own."))

    def _on_spotter_pressed(self) -> None:
        self._show_choices(
            msg("As spotter, the last player holds the scrolls open and calls the turns.")
        )

    def _on_resume_pressed(self) -> None:
        self.resume_requested.emit()

    def _on_start_pressed(self) -> None:
        self.start_requested.emit()

    def _on_learn_pressed(self) -> None:
        self.lesson_requested.emit()

    def _on_together_pressed(self) -> None:
        self.room_requested.emit()

    def _on_keeper_pressed(self) -> None:
        self.keeper_requested.emit()

    def _on_album_pressed(self) -> None:
        self.album_requested.emit()
