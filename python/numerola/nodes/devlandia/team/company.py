"""Shows the teammates who are in the zone, with their names, and the marks on the map."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from godot import Color, Control, Label, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.team.teammate import Teammate
from numerola.nodes.resources import add_scene
from numerola.nodes.together.signs import draw_sign
from numerola.nodes.topdown.topdown_view import TopDownView
from numerola.rules.devlandia.team.news import Whereabouts
from numerola.rules.rooms.protocol import Player

INK = Color(0.05, 0.08, 0.14)
_OVERHEAD = Vector2(0, -21)
_MARGIN = Vector2(40, 96)
"""A mark beyond the screen waits this far inside its edge, clear of the HUD."""
_RIPPLES_A_SECOND = 1.2


@dataclass(frozen=True)
class Sighting:
    """Where a player is, or where they have marked the map."""

    player: Player
    at: Whereabouts
    colour: Color


@exposed
class Company(Control):
    """The names are drawn with the interface, where they are sharp and no night darkens them."""

    session = onready(Session, "/root/Session")

    view: TopDownView

    def __init__(self) -> None:
        self.figures: dict[int, Teammate] = {}
        self.tags: dict[int, Label] = {}
        self.marks: Sequence[Sighting] = ()
        self._ripple = 0.5

    def _process(self, delta: float) -> None:
        # Behind a window the world is a still picture.
        self.visible = self.view.display.self_modulate == Color.WHITE
        for member, figure in self.figures.items():
            tag, head = self.tags[member], self.view.to_screen(figure.position + _OVERHEAD)
            tag.position = head - Vector2(tag.size.x / 2, tag.size.y)
        if self.marks:
            if not self.session.settings.reduced_motion:
                self._ripple = (self._ripple + delta * _RIPPLES_A_SECOND) % 1
            self.queue_redraw()

    def _draw(self) -> None:
        for mark in self.marks:
            point = self.view.to_screen(self.view.zone.to_pixels(mark.at.spot))
            centre = point.clamp(_MARGIN, self.size - _MARGIN)
            for radius in (16, 20 + 16 * self._ripple):
                self.draw_circle(centre, radius, INK, filled=False, width=4)
                self.draw_circle(centre, radius, mark.colour, filled=False, width=2)
            draw_sign(self, mark.player.colour, centre - Vector2(0, 19), 6, mark.colour)
            if way := (point - centre).normalized():
                self.draw_circle(centre, 14, INK)
                side = way.orthogonal() * 7
                corners = [centre + way * 11, centre - way * 6 + side, centre - way * 6 - side]
                self.draw_colored_polygon(corners, mark.colour)

    def show_team(self, mates: Sequence[Sighting], marks: Sequence[Sighting]) -> None:
        """Show only what is given, all of which is in the zone on the screen."""
        for gone in self.figures.keys() - {mate.player.id for mate in mates}:
            self.figures.pop(gone).queue_free()
            self.tags.pop(gone).queue_free()
        for mate in mates:
            self._show_mate(mate)
        if marks != self.marks:
            self.marks = marks
            self.queue_redraw()

    def _show_mate(self, mate: Sighting) -> None:
        member = mate.player.id
        if member not in self.figures:
            self.figures[member] = add_scene(self.view.world, "devlandia/team/teammate", Teammate)
            self.tags[member] = add_scene(self, "devlandia/team/name_tag", Label)
            self.tags[member].draw.connect(partial(_sign, self.tags[member], mate.player.colour))
        figure, tag = self.figures[member], self.tags[member]
        figure.stepping = self.session.settings.reduced_motion
        figure.wear(mate.player, mate.colour)
        figure.head_for(self.view.zone, mate.at.spot)
        tag.text, tag.self_modulate = mate.player.name, mate.colour


def _sign(tag: Label, seat: int) -> None:
    """The shape beside the name is the key to the mini-map. The tag tints it."""
    draw_sign(tag, seat, Vector2(6.5, tag.size.y / 2), 3.6, Color.WHITE)
