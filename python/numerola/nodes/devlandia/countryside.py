"""Keeps the zone on the screen in step with the game: its things, its light and its weather."""

from __future__ import annotations

from math import ceil

from godot import (
    AnimatedSprite2D,
    Color,
    CPUParticles2D,
    Node,
    Node2D,
    ReferenceRect,
    Signal,
    TileMapLayer,
    Tween,
    Vector2,
    Vector2i,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.devlandia.drone import Drone
from numerola.nodes.devlandia.wardrobe import outfit
from numerola.nodes.resources import add_scene, children_of
from numerola.nodes.topdown.topdown_view import TopDownView
from numerola.nodes.world.ambience import set_still
from numerola.rules.devlandia import things
from numerola.rules.devlandia.bearings import bearing
from numerola.rules.devlandia.clock import DayPhase
from numerola.rules.devlandia.state import Feat, Game, Region
from numerola.rules.topdown.plan import Spot, middle

_AMBIENT = {
    DayPhase.DAY: Color.WHITE,
    DayPhase.DUSK: Color(0.86, 0.66, 0.62),
    DayPhase.NIGHT: Color(0.3, 0.35, 0.58),
}
_DRONE_LIGHT_TILES = 5.0
_NIGHT_VIGNETTE = 0.35
_TWILIGHT_SECONDS = 2.0


@exposed
class Countryside(Node):
    entered: Signal[Region] = signal(object)

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    view = onready(TopDownView, "%View")

    drone: Drone
    snow: CPUParticles2D
    _game: Game

    def __init__(self) -> None:
        self.hood: int | None = None
        """The explorer's colour in a team."""
        self._opened: set[str] = set()
        self._phase: DayPhase | None = None
        self._twilight: Tween | None = None
        self._bearing: str | Region | None = None
        self._destination: Vector2 | None = None

    def arrive(self, game: Game) -> None:
        """Show the first zone."""
        self.snow = add_scene(self.view.above_fog, "devlandia/snow", CPUParticles2D)
        self.drone = add_scene(self.view.above_fog, "devlandia/drone", Drone)
        self.enter(game, game.explorer.region, game.explorer.position or "Start")
        self.session.settings_changed.connect(self._follow_settings)
        self.get_window().size_changed.connect(self._zoom)

    def enter(self, game: Game, region: Region, at: Spot | str) -> None:
        view, facing = self.view, self.view.walker.facing
        root = add_scene(self, f"devlandia/zones/{region.id}", Node2D)
        self.remove_child(root)
        view.enter(root, at)
        self._game, self._phase, self._opened = game.with_explorer(region=region), None, set()
        self._show_things(at_once=True)
        view.put(at, facing)  # The place may be in a doorway that has only now been opened.
        self.dress()
        self.drone.join(view.walker)
        self._bearing = self._destination = None
        self._show_the_way()
        self._follow_settings()
        self._show_light()
        self._zoom()
        self.entered.emit(region)

    def dress(self) -> None:
        self.view.walker.dress(outfit(self._game.explorer.look, self.hood))

    def show_game(self, game: Game) -> None:
        before, self._game = self._game, game
        if things.opened(game) != self._opened:
            self._show_things(at_once=self.session.settings.reduced_motion)
        if game.explorer.look is not before.explorer.look:
            self.dress()
        if game.explorer.zoom != before.explorer.zoom:
            self._zoom()
        self._show_light()
        self._show_snow()
        self._show_the_way()

    @property
    def on_the_river(self) -> bool:
        ground = self.view.zone.root.get_node("Ground")
        assert isinstance(ground, TileMapLayer)
        tile = ground.get_cell_tile_data(Vector2i(*self.view.walker.spot.cell))
        return tile is not None and tile.get_custom_data("label") == "river"

    @property
    def exits(self) -> dict[Region, ReferenceRect]:
        ways = children_of(self.view.zone.root.get_node("Exits"), ReferenceRect)
        return {Region[way.name.upper()]: way for way in ways}

    @property
    def beyond(self) -> Region | None:
        """Where the exit that the explorer stands in leads."""
        at = self.view.zone.to_pixels(middle(self.view.walker.spot.cell))
        return next((to for to, way in self.exits.items() if way.get_rect().has_point(at)), None)

    @property
    def covering_zoom(self) -> int:
        """The whole zoom of the usual view, or more if the zone would not fill the window."""
        window, zone = self.get_window().size, self.view.zone.bounds.size
        usual = window.y // self.view.least_view.y
        return max(usual, ceil(max(window.x / zone.x, window.y / zone.y)))

    @property
    def zoom(self) -> int:
        return max(1, self.covering_zoom + self._game.explorer.zoom)

    def _zoom(self) -> None:
        self.view.set_zoom(self.zoom)

    def _show_things(self, at_once: bool) -> None:
        game, zone = self._game, self.view.zone
        before, self._opened = self._opened, things.opened(game)
        for thing in self._opened - before:
            _show_open(zone.props[thing].sprite, at_once)
            if thing in things.BARRIERS:
                self.view.open(zone.props[thing])
        if isinstance(fog := zone.root.get_node_or_null("Fog"), Node2D):
            fog.visible = Feat.TOWER not in game.shared.feats
        self.view.pilot.allow(zone.props[thing] for thing in things.usable(game))

    def _show_the_way(self) -> None:
        if (ahead := bearing(self._game)) != self._bearing:
            self._bearing, self._destination = ahead, self._locate(ahead)
        self.drone.point_to(self._destination)

    def _locate(self, ahead: str | Region | None) -> Vector2 | None:
        if isinstance(ahead, Region):
            way = self.exits.get(ahead)
            return way.get_rect().get_center() if way else None
        prop = self.view.zone.props.get(ahead) if ahead else None
        return prop.position if prop else None

    def _show_light(self) -> None:
        before, phase = self._phase, self._game.phase
        if phase is before:
            return
        self._phase = phase
        self.get_tree().call_group("night_only", "set_visible", phase is not DayPhase.DAY)
        self.sound.play_music("devlandia_night" if phase is DayPhase.NIGHT else "devlandia_day")
        if self._twilight:
            self._twilight.kill()
        if before is None:
            self._tint(_AMBIENT[phase])
        else:
            self._twilight = self.create_tween()
            self._twilight.tween_method(
                self._tint, self.view.ambient, _AMBIENT[phase], _TWILIGHT_SECONDS
            )

    def _tint(self, ambient: Color) -> None:
        night = self._phase is DayPhase.NIGHT
        self.view.set_mood(ambient, _DRONE_LIGHT_TILES * night, _NIGHT_VIGNETTE * night)

    def _show_snow(self) -> None:
        me, still = self._game.explorer, self.session.settings.reduced_motion
        self.snow.visible = me.snow and me.region is Region.PEAKS and not still

    def _follow_settings(self) -> None:
        still, root = self.session.settings.reduced_motion, self.view.zone.root
        set_still(root, still)
        for sprite in (self.drone, *root.find_children("*", "AnimatedSprite2D")):
            assert isinstance(sprite, AnimatedSprite2D)
            sprite.speed_scale = 0 if still else 1
        self.view.walker.stepping = still
        self._show_snow()


def _show_open(sprite: AnimatedSprite2D, at_once: bool) -> None:
    if sprite.sprite_frames.has_animation("open"):
        sprite.play("open")
        if at_once:
            sprite.frame = sprite.sprite_frames.get_frame_count("open") - 1
