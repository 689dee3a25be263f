"""Turns fingers, the mouse, keys and gamepads into the players' commands."""

from __future__ import annotations

from collections.abc import Sequence

from godot import (
    InputEvent,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    Sprite2D,
    Vector2,
    exposed,
    onready,
    signal,
    spawn,
)
from numerola.nodes.motion import wait
from numerola.nodes.resources import fill
from numerola.nodes.teahouse.devices import POINTER, Listener, Press
from numerola.nodes.teahouse.jar import name_jar
from numerola.nodes.teahouse.parlour import COLOURS, Parlour
from numerola.nodes.teahouse.table import Table
from numerola.nodes.touch.events import is_emulated
from numerola.rules.teahouse.commands import Approach, Read, Remind, Turn
from numerola.rules.teahouse.layout import ROWS, SHELVES, Shelf, Wall
from numerola.rules.teahouse.state import TeaPhase
from numerola.rules.teahouse.team import roles

_STEPS = {Press.UP: (0, -1), Press.DOWN: (0, 1), Press.LEFT: (-1, 0), Press.RIGHT: (1, 0)}
_RESTING_SECONDS = 0.3


@exposed
class Controls(Node):
    """It listens during a pause too, so that a gamepad can work the menu."""

    proceeded = signal()
    """Someone pressed their turning key while there was nothing to turn."""
    device_changed = signal()
    picked = signal(object)
    """A room's spotter chose the picture of this `Shelf`."""

    table = onready(Table, "../Table")
    parlour = onready(Parlour, "../Parlour")

    def __init__(self) -> None:
        self.devices: Sequence[str] = ()
        """By player. A lone player may use them all."""
        self.latest = POINTER
        self.aims: list[Shelf] = []
        self._cursors: list[Sprite2D] = []
        self._listener = Listener()

    def seat(self, devices: Sequence[str]) -> None:
        """Give a cursor to each player of the table's game who turns jars."""
        self.devices = devices
        setup, in_a_room = self.table.game.setup, self.table.courier is not None
        count = (setup.players if in_a_room else setup.turners) if devices else 0
        self._cursors = fill(self.parlour.cursors, "teahouse/cursor", Sprite2D, count)
        self.aims = []
        for player, cursor in enumerate(self._cursors):
            columns = self._columns(player)
            self.aims.append(
                columns[(len(columns) // 2 + player - 1) % len(columns)]._replace(row=2)
            )
            cursor.self_modulate = COLOURS[player]
            cursor.position = self.parlour.centre_of(self.aims[player])
            cursor.visible = (devices[player] if len(devices) > 1 else self.latest) != POINTER
            cursor.visible &= not in_a_room or player == self._own
            cursor.get_node("Number").set("text", str(player + 1) if len(devices) > 1 else "")
        self.device_changed.emit()

    def _input(self, event: InputEvent) -> None:
        """Note the device before a menu takes its event, so that the first advice suits it."""
        if _points(event):
            self._use(POINTER)
        elif heard := self._listener.hear(event):
            device, press = heard
            self._use(device)
            if self._listening and not self._chatting:
                self.get_viewport().set_input_as_handled()
                self._on_press(device, press)

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self._listening:
            return
        if event.is_action_pressed("hint"):
            self.table.send(Remind(0))
        elif isinstance(event, InputEventMouseButton | InputEventScreenTouch) and _points(event):
            by_finger = isinstance(event, InputEventScreenTouch)
            self._on_tap(event.position - self.parlour.global_position, by_finger)

    @property
    def _listening(self) -> bool:
        return bool(self.devices) and not self.get_tree().paused

    @property
    def _chatting(self) -> bool:
        return bool(self.table.courier and self.get_viewport().gui_get_focus_owner())

    @property
    def _own(self) -> int:
        """The player of somebody who is alone at this device."""
        return self.table.part.player or 0

    def _use(self, device: str) -> None:
        if device != self.latest:
            self.latest = device
            if len(self.devices) == 1:
                self._cursors[self._own].visible = device != POINTER
            self.device_changed.emit()

    def _on_tap(self, point: Vector2, by_finger: bool) -> None:
        game = self.table.game
        if game.phase is TeaPhase.WON:
            nearest = min(self.parlour.guests, key=lambda it: abs(it.position.x - point.x))
            nearest.change_pose()
            return
        find = self.parlour.thing_under_finger if by_finger else self.parlour.thing_at
        match find(point):
            case Shelf() as shelf if not self.table.part.sees_jars:
                self._aim(self._own, shelf)
                self.picked.emit(shelf)
            case Wall() as wall if not self.table.part.sees_jars:
                self._aim(self._own, self.parlour.scrolls[wall].shelf_at(wall, point))
                self.picked.emit(self.aims[self._own])
            case Shelf() as shelf:
                self.table.send(Turn(roles.who_turns(game, shelf), shelf))
            case Wall() as wall:
                self.table.send(Read(roles.who_reads(game, wall), wall))

    def _on_press(self, device: str, press: Press) -> None:
        if len(self.devices) > 1 and device not in self.devices:
            return
        game = self.table.game
        player = self.devices.index(device) if len(self.devices) > 1 else self._own
        if press is Press.TURN and game.phase in (TeaPhase.READY, TeaPhase.WON):
            self.proceeded.emit()
        elif game.phase is TeaPhase.WON:
            self.parlour.guests[player].change_pose()
        elif press is Press.REMIND:
            self.table.send(Remind(player))
        elif press is Press.TURN and not self.table.part.sees_jars:
            self.picked.emit(self.aims[player])
        elif game.setup.is_spotter(player) and self.table.part.sees_jars:
            return
        elif press is Press.TURN:
            self.table.send(Turn(player, self.aims[player]))
        elif press is Press.READ:
            self.table.send(Read(player, self.aims[player].wall))
            self._aim(player, self.aims[player])
        else:
            self._step(player, *_STEPS[press])

    def _columns(self, player: int) -> list[Shelf]:
        """List the top jar of each column that the player may turn, from the left."""
        setup = self.table.game.setup
        tops = [shelf for shelf in SHELVES if shelf.row == 0]
        return [it for it in tops if not setup.sectors or setup.sector_of(it) == player]

    def _step(self, player: int, across: int, down: int) -> None:
        aim, columns = self.aims[player], self._columns(player)
        column = columns[(columns.index(aim._replace(row=0)) + across) % len(columns)]
        self._aim(player, column._replace(row=(aim.row + down) % ROWS))
        spawn(self._go_to_hear_the_call(player, self.aims[player]))

    def _aim(self, player: int, shelf: Shelf) -> None:
        self.aims[player] = shelf
        self._cursors[player].position = self.parlour.centre_of(shelf)
        name_jar(self._cursors[player], shelf)
        if not self.parlour.pointer.visible:
            for wall, scroll in self.parlour.scrolls.items():
                scroll.point_at(shelf if wall is shelf.wall else None)

    async def _go_to_hear_the_call(self, player: int, shelf: Shelf) -> None:
        """Walk to where the cursor has come to rest, if a friend holds that wall's scroll open."""
        await wait(self.parlour, _RESTING_SECONDS)
        game = self.table.game
        rested = self.aims[player : player + 1] == [shelf]
        if rested and shelf.wall in game.open_scrolls and not game.read_by(player):
            self.table.send(Approach(player, shelf))


def _points(event: InputEvent) -> bool:
    landed = isinstance(event, InputEventScreenTouch) and event.pressed
    return (landed or event.is_action_pressed("point")) and not is_emulated(event)
