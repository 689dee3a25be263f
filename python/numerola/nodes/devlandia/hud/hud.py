"""Devlandia's HUD. It draws the game and reports what the player asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from godot import (
    Button,
    Color,
    Control,
    InputEvent,
    InputEventKey,
    Signal,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
    spawn,
)
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.hud.bag import Bag
from numerola.nodes.devlandia.hud.command_sheet import CommandSheet
from numerola.nodes.devlandia.hud.event_log import EventLog
from numerola.nodes.devlandia.hud.health import Health
from numerola.nodes.devlandia.hud.help_window import HelpWindow
from numerola.nodes.devlandia.hud.icons import icon, phase_icon
from numerola.nodes.devlandia.hud.mini_map import MiniMap
from numerola.nodes.devlandia.hud.pop_up import PopUp
from numerola.nodes.pad.events import is_pad
from numerola.nodes.touch.device import Device
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.devlandia.command_line import Reply, reply_to, time_of_day
from numerola.rules.devlandia.commands import Command, Eat
from numerola.rules.devlandia.state import Game
from numerola.rules.text import Message, msg

_SEE_THROUGH = Color(1, 1, 1, 0.3)
_ELBOW_ROOM = 20
_UNDER_BUTTONS = 48


@exposed
class DevlandiaHud(Control):
    commanded: Signal[Command] = signal(object)
    codex_requested = signal()
    zoom_requested = signal(int)
    """Carries 1 for closer and -1 for farther."""

    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    safe = onready(Control, "Safe")
    status = onready(Control, "Safe/Status")
    health = onready(Health, "%Health")
    sky = onready(TextureRect, "%Sky")
    time = onready(MessageLabel, "%Time")
    region = onready(MessageLabel, "%Region")
    goal = onready(MessageLabel, "%Goal")
    place = onready(Control, "%Place")
    buttons = onready(Control, "%Buttons")
    eat_button = onready(Button, "%Eat")
    command_button = onready(Button, "%Command")
    codex_button = onready(Button, "%Codex")
    help_button = onready(Button, "%Help")
    full_map_button = onready(Button, "%FullMap")
    column = onready(Control, "Safe/Column")
    zoom_row = onready(Control, "%ZoomRow")
    zoom = onready(MessageLabel, "%Zoom")
    side = onready(Control, "%Side")
    mini_map = onready(MiniMap, "%MiniMap")
    bag = onready(Bag, "%Bag")
    event_log = onready(EventLog, "%EventLog")
    chip = onready(Control, "%Chip")
    prompt = onready(MessageLabel, "%Prompt")
    pop_up = onready(PopUp, "%PopUp")
    sheet = onready(CommandSheet, "%CommandSheet")
    help_window = onready(HelpWindow, "%HelpWindow")

    def __init__(self) -> None:
        self._game: Game | None = None
        self._drawn: object = None
        self._action: Message | None = None
        self._full_map: bool | None = None
        self._covered = False
        self._guest_panels: list[Control] = []
        self._guest_windows: list[Control] = []
        self._guest_keys: Mapping[str, Button] = {}
        self.interpreter: Callable[[Game, str], Reply] = reply_to

    def _ready(self) -> None:
        self.device.input_changed.connect(self._arrange)
        self.session.language_changed.connect(self._draw_game)
        self.session.settings_changed.connect(self._draw_game)
        self.session.keys_renamed.connect(self._arrange)
        self.show_zoom(1)
        self._arrange()

    def _unhandled_input(self, event: InputEvent) -> None:
        if not (isinstance(event, InputEventKey) or is_pad(event)) or event.is_echo():
            return
        if not self._roaming or self.busy or self.get_viewport().gui_get_focus_owner():
            return
        shortcuts = {
            "eat": self.eat_button,
            "codex": self.codex_button,
            "help": self.help_button,
            "full_map": self.full_map_button,
            "command_line": self.command_button,
            **self._guest_keys,
        }
        closer = event.is_action_pressed("zoom_in") - event.is_action_pressed("zoom_out")
        if isinstance(event, InputEventKey) and event.pressed and event.unicode == ord("/"):
            spawn(self.sheet.open("/"))  # Keyboards disagree on which key that is.
        elif action := next(filter(event.is_action_pressed, shortcuts), None):
            shortcuts[action].emit_signal("pressed")
        elif closer:
            self.zoom_requested.emit(closer)
        else:
            return
        self.accept_event()

    @property
    def busy(self) -> bool:
        """Whether the command line, the help or the chat has the keyboard."""
        return any(it.visible for it in (self.sheet, self.help_window, *self._guest_windows))

    @property
    def full_map(self) -> bool:
        """Whether the side panels are hidden, as they are at first under touch."""
        return self.device.touch if self._full_map is None else self._full_map

    @property
    def _roaming(self) -> bool:
        return self._game is not None and self._game.roaming and not self._covered

    def take_in(self, panel: Control, window: Control, keys: Mapping[str, Button]) -> None:
        """Treat a team's panel, window and actions as the HUD's own."""
        self._guest_panels, self._guest_windows, self._guest_keys = [panel], [window], keys
        window.visibility_changed.connect(self._arrange)
        self.status.resized.connect(self._hang_guest_panels)
        self._hang_guest_panels()
        self._arrange()

    def make_way(self, covered: bool) -> None:
        """Show only the hearts while one of the screen's own windows is open."""
        if covered != self._covered:
            self._covered = covered
            self._arrange()

    def keep_in_sight(self, explorer: Vector2) -> None:
        """Let the explorer show through the side panels while behind them."""
        behind = self.column.get_global_rect().grow(_ELBOW_ROOM).has_point(explorer)
        self.column.modulate = _SEE_THROUGH if behind else Color.WHITE

    def show_game(self, game: Game) -> None:
        """Cheap enough for every frame: nothing is redrawn unless it has changed."""
        self._game, me = game, game.explorer
        clock = game.clock.hour, game.clock.minute, game.phase
        mine = me.hearts, me.region, me.bag, me.taken, len(me.badges), game.roaming
        if (drawn := (clock, mine, game.shared.feats)) != self._drawn:
            self._drawn = drawn
            self._draw_game()

    def show_zoom(self, multiple: float) -> None:
        """Label the zoom as a multiple of the one that fits the window."""
        whole, tenths = divmod(round(multiple * 10), 10)
        self.zoom.say(msg("{whole}.{tenths}×", whole=whole, tenths=tenths))

    def offer(self, action: Message | None) -> None:
        """Name what the `interact` key would do. A finger has its own button for that."""
        self._action = action
        self._arrange()

    def log(self, message: Message) -> None:
        self.event_log.add(message)
        self.sheet.write(message)

    def pop(self, message: Message) -> None:
        self.pop_up.cheer(message)

    def flash(self, hurt: bool) -> None:
        self.health.flash(hurt)

    def _draw_game(self) -> None:
        if not (game := self._game):
            return
        food = game.explorer.bag
        self.health.show_explorer(game.explorer)
        self.sky.texture = phase_icon(game.phase)
        self.time.say(time_of_day(game.clock))
        self.region.say(game.explorer.region.title)
        self.goal.say(game.goal)
        stock = self.session.text(msg("Food ×{count}", count=len(food)))
        large = self.session.settings.text_scale > 1  # The word would reach under the goal.
        self.eat_button.text = f"×{len(food)}" if large else stock
        self.eat_button.accessibility_name = stock
        self.eat_button.icon = icon(food[0].value if food else "food")
        self.mini_map.show_game(game)
        self.bag.show_game(game)
        self._arrange()

    def _arrange(self) -> None:
        roaming = self._roaming
        free, touch = roaming and not self.busy, self.device.touch
        self.place.visible = self.buttons.visible = self.goal.visible = roaming
        for panel in self._guest_panels:
            panel.visible = free
        self.side.visible = free and not self.full_map
        self.zoom_row.visible = free and not (self.full_map and touch)
        down = self._game is not None and self._game.explorer.down
        self.event_log.visible = free or down
        self.event_log.brief = self.full_map or touch
        action = self._action if free and not touch else None
        key = self.session.key_name("interact")
        self.prompt.say(msg("{key}: {action}", key=key, action=action) if action else None)
        self.chip.visible = action is not None
        self.pop_up.keep_off_window(self._game is not None and bool(self._game.explorer.window))

    def _hang_guest_panels(self) -> None:
        """Keep them under the goal, however many lines that takes."""
        for panel in self._guest_panels:
            panel.offset_top = panel.offset_bottom = max(_UNDER_BUTTONS, self.status.size.y + 5)

    def _on_window_toggled(self) -> None:
        if self.is_node_ready():
            self._arrange()

    def _on_line_entered(self, typed: str) -> None:
        assert self._game
        reply = self.interpreter(self._game, typed)
        self.sheet.write(*reply.lines)
        if reply.command:
            self.commanded.emit(reply.command)

    def _on_eat_pressed(self) -> None:
        self.commanded.emit(Eat())

    async def _on_command_pressed(self) -> None:
        await self.sheet.open()

    async def _on_help_pressed(self) -> None:
        await self.help_window.open()

    def _on_codex_pressed(self) -> None:
        self.codex_requested.emit()

    def _on_full_map_pressed(self) -> None:
        self._full_map = not self.full_map
        self._arrange()

    def _on_zoom_in_pressed(self) -> None:
        self.zoom_requested.emit(1)

    def _on_zoom_out_pressed(self) -> None:
        self.zoom_requested.emit(-1)
