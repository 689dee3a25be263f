"""Draws the table's game in the room, and knows where everything in the room is."""

from __future__ import annotations

from godot import (
    Color,
    ColorRect,
    Control,
    Node,
    Node2D,
    Rect2,
    Sprite2D,
    Vector2,
    exposed,
    is_instance_valid,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.resources import add_scene, fill
from numerola.nodes.teahouse.bubble import Bubble
from numerola.nodes.teahouse.guest import GuestView
from numerola.nodes.teahouse.jar import Jar
from numerola.nodes.teahouse.scroll import Scroll
from numerola.nodes.teahouse.stove import Stove
from numerola.nodes.teahouse.table import Table
from numerola.nodes.touch.outfitter import FINGER
from numerola.rules.teahouse import events
from numerola.rules.teahouse.layout import COLUMNS, FACES, ROWS, SHELVES, Footing, Shelf, Wall
from numerola.rules.teahouse.state import TeaPhase
from numerola.rules.teahouse.team import roles
from numerola.rules.text import Message, msg, msg_plural

COLOURS = tuple(map(Color, ("#ffa89b", "#5eb5ff", "#7fdc5a", "#ffd84a", "#d08bff")))
"""By player. Whatever has a player's colour has their number too.

All are light, since a deep red is as dull as the shelves to an eye that sees no red.
"""

_RIGHT, _WRONG = Color("#7fff7f"), Color("#ff5040")
_SEE_THROUGH = Color(1, 1, 1, 0.25)
_FEET_ON_THE_FLOOR = 32
_JAR_HEIGHT = 0.55
"""Where a jar's middle is in its cell, from the top."""
_GATHER_SECONDS = 1.0
_ELBOW_ROOM = 30
_TITLES = {Wall.LEFT: msg("Scroll: left wall"), Wall.RIGHT: msg("Scroll: right wall")}


@exposed
class Parlour(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    table = onready(Table, "../Table")
    stove = onready(Stove, "%Stove")
    floor = onready(Control, "Room/%Floor")
    sectors = onready(Node2D, "%Sectors")
    glows = onready(Node2D, "%Glows")
    bodies = onready(Node2D, "%Bodies")
    motifs = onready(Node2D, "%Motifs")
    cards = onready(Node2D, "%Cards")
    guest_layer = onready(Node2D, "%Guests")
    cursors = onready(Node2D, "%Cursors")
    call_layer = onready(Node2D, "%Calls")
    pointer = onready(Sprite2D, "%Pointer")

    def _ready(self) -> None:
        self._remarks: dict[Wall, Bubble] = {}
        self._walls: dict[Wall, Rect2] = {}
        self.scrolls: dict[Wall, Scroll] = {}
        for wall in Wall:
            side = wall.name.title()
            shelves, hook = (self.get_node(f"Room/%{side}{it}") for it in ("Wall", "Scroll"))
            scroll = self.get_node(f"%{side}Scroll")
            assert isinstance(shelves, Control) and isinstance(hook, Control)
            assert isinstance(scroll, Scroll)
            scroll.position = hook.position
            scroll.title.say(_TITLES[wall])
            self._walls[wall], self.scrolls[wall] = shelves.get_rect(), scroll
        self._cell = self._walls[Wall.LEFT].size / Vector2(COLUMNS, ROWS)
        self.jars = {
            it: Jar(self.glows, self.bodies, self.motifs, self.centre_of(it)) for it in SHELVES
        }
        self.table.dealt.connect(self._draw_afresh)
        self.table.happened.connect(self._show_event)
        self.table.changed.connect(self._show_game)
        self._draw_afresh()

    def _process(self, delta: float) -> None:
        self.stove.show_heat(self.table.game.heat)

    def _notification(self, what: int) -> None:
        """A pause stops the kettle, so it must hide what there is to remember."""
        if what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_UNPAUSED):
            papers = (scroll.window for scroll in self.scrolls.values())
            for secret in (self.glows, self.bodies, self.motifs, self.cards, *papers):
                secret.visible = what == Node.NOTIFICATION_UNPAUSED

    def centre_of(self, shelf: Shelf) -> Vector2:
        within = Vector2(shelf.column + 0.5, shelf.row + _JAR_HEIGHT) * self._cell
        return self._walls[shelf.wall].position + within

    def thing_at(self, point: Vector2) -> Shelf | Wall | None:
        """Find the jar, or the wall whose scroll, is at a point of the room."""
        for wall, area in self._walls.items():
            if area.has_point(point):
                cell = (point - area.position) / self._cell
                return Shelf(wall, int(cell.x), int(cell.y))
            if self.scrolls[wall].get_rect().has_point(point):
                return wall
        return None

    def thing_under_finger(self, point: Vector2) -> Shelf | Wall | None:
        """Jars stand closer than a finger is wide, so those left to turn have larger targets."""
        thing, remaining = self.thing_at(point), self.table.game.remaining
        if isinstance(thing, Wall) or thing in remaining:
            return thing
        gaps = {shelf: (point - self.centre_of(shelf)).abs() for shelf in remaining}
        near = [shelf for shelf, gap in gaps.items() if max(gap.x, gap.y) <= FINGER / 2]
        return min(near, key=lambda shelf: gaps[shelf].length()) if near else thing

    def invite_a_pose(self) -> None:
        self.scrolls[Wall.LEFT].proclaim(msg("Every jar is in its place. Thank you!"))
        self.scrolls[Wall.RIGHT].proclaim(msg("Strike a pose!"))
        for player, guest in enumerate(self.guests):
            across = (player - (len(self.guests) - 1) / 2) * _ELBOW_ROOM
            guest.line_up(Vector2(self.size.x / 2 + across, self._floor_line), _GATHER_SECONDS)

    @property
    def _floor_line(self) -> float:
        return self.floor.position.y + _FEET_ON_THE_FLOOR

    def _feet_at(self, footing: Footing) -> Vector2:
        wall = self._walls[Wall.LEFT]
        shelf = wall.end.y - (footing.height + 1) * self._cell.y
        x = wall.position.x + footing.x * self._cell.x
        return Vector2(x, shelf if footing.height else self._floor_line)

    def _draw_afresh(self) -> None:
        game = self.table.game
        for shelf, jar in self.jars.items():
            jar.show_motif(game.jar(shelf).motif)
        for wall, scroll in self.scrolls.items():
            scroll.paint([game.jar(it).scroll_motif for it in SHELVES if it.wall is wall])
        count = game.setup.players * self.table.seated
        self.guests = fill(self.guest_layer, "teahouse/guest", GuestView, count)
        self.calls = fill(self.call_layer, "teahouse/bubble", Bubble, count)
        for player, guest in enumerate(self.guests):
            guest.dress(player)
            guest.go(self._feet_at(game.guests[player].footing), 0)
        columns = [it for it in SHELVES if game.setup.sectors and it.row == ROWS - 1]
        strips = fill(self.sectors, "teahouse/sector", ColorRect, len(columns))
        for shelf, strip in zip(columns, strips, strict=True):
            owner = game.setup.sector_of(shelf)
            strip.position = Vector2(
                self.centre_of(shelf).x - strip.size.x / 2, self.floor.position.y
            )
            strip.color = COLOURS[owner]
            strip.get_node("Number").set("text", str(owner + 1))
        self._show_game()

    def _show_game(self) -> None:
        game = self.table.game
        part = self.table.part
        self.motifs.modulate = Color.WHITE if part.sees_jars or game.over else Color.TRANSPARENT
        lit = set(game.remaining if game.light else ())
        for shelf, jar in self.jars.items():
            jar.light(shelf in lit)
            jar.shade(bool(lit) and shelf not in lit)
        for view, call, guest in zip(self.guests, self.calls, game.guests, strict=False):
            call.hide()
            # A climber stands in front of a jar, which may be one to remember.
            view.modulate = _SEE_THROUGH if lit and guest.footing.height else Color.WHITE
        taught = (
            game.remaining[0] if game.tutorial and len(game.lit) == 1 and game.remaining else None
        )
        self.pointer.visible = taught is not None and game.phase is TeaPhase.PLAYING
        if taught:
            self.pointer.position = self.centre_of(taught)
            self.scrolls[taught.wall].point_at(taught)
        readable = part.sees_scrolls and game.phase is TeaPhase.PLAYING
        for wall, scroll in self.scrolls.items():
            wanted = taught is None or taught.wall is wall
            scroll.tab.visible = readable and wanted and wall not in game.open_scrolls
        if game.phase is TeaPhase.WON and not game.tutorial:
            return
        for wall, scroll in self.scrolls.items():
            scroll.unroll(part.sees_scrolls and wall in game.open_scrolls)
        sees_both = part.sees_jars and part.sees_scrolls
        for player, view in enumerate(self.guests):
            guest = game.guests[player]
            view.act(guest.deed)
            if sees_both and guest.at and (turns := roles.call(game, player)) is not None:
                self.calls[player].say(_call(turns), self.centre_of(guest.at), self.size.x)

    def _show_event(self, event: events.Event) -> None:
        match event:
            case events.JarsLit():
                self.sound.play("jar_light")
            case events.SetOff(player, to, seconds, climbing):
                self.guests[player].go(self._feet_at(to), seconds)
                if climbing:
                    self.sound.play("climb")
            case events.ScrollsChanged(unrolled) if unrolled and self.table.part.sees_scrolls:
                self.sound.play("scroll_unroll")
            case events.JarTurned(_, shelf, _, after):
                self.jars[shelf].spin_to(after)
                self.sound.play("jar_turn")
            case events.JarSprangBack(_, shelf, cost):
                jar = self.table.game.jar(shelf)
                self.jars[shelf].spring_back(jar.motifs[(jar.face + 1) % FACES])
                self._regret(shelf, cost, msg("Not lit!"))
            case events.JarMissed(shelf, cost):
                self._regret(shelf, cost, msg("Wrong picture!"))
            case events.JarSet(shelf):
                self.jars[shelf].flash(_RIGHT)
                self.sound.play("jar_set")
                self._remark(shelf, msg("Right!"))
            case events.LevelWon():
                self.sound.play("kettle_sigh")
                for scroll in self.scrolls.values():
                    scroll.point_at(None)

    def _regret(self, shelf: Shelf, cost: int, why: Message) -> None:
        self.sound.play("jar_spring")
        if not self.session.settings.gentle:
            self.jars[shelf].flash(_WRONG)
        self._remark(shelf, msg("{why} −{cost} s", why=why, cost=cost) if cost else why)

    def _remark(self, shelf: Shelf, words: Message) -> None:
        """Say it over the jar, in place of the last remark about that wall."""
        if (old := self._remarks.get(shelf.wall)) and is_instance_valid(old):
            old.hide()
        self._remarks[shelf.wall] = bubble = add_scene(self, "teahouse/bubble", Bubble)
        bubble.say(words, self.centre_of(shelf), self.size.x)
        bubble.vanish()


def _call(turns: int) -> Message:
    return msg_plural("{count} turn!", "{count} turns!", turns) if turns else msg("That's it!")
