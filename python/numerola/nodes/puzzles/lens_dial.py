"""The face of the Trig Lens: the unit circle, and the wave that unrolls from it."""

from __future__ import annotations

from functools import lru_cache

from godot import Color, Rect2, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.puzzles import inks, sea_chart
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.drawing import Drawing
from numerola.nodes.puzzles.sea_chart import arc_points, draw_glow, faded, heading, letter
from numerola.nodes.puzzles.triangle_figure import draw_triangle
from numerola.rules.notation import print_maths
from numerola.rules.puzzles.beam import Beam, Layer
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.trigonometry import FULL_TURN, SPECIAL_ANGLES, Ratio, direction, in_radians

_RADIUS_SHARE = 0.28
"""Of the height. It leaves room on the wall for tan 60°."""
_RADIAN = 57.2958


@exposed
class LensDial(Drawing):
    session = onready(Session, "/root/Session")

    def __init__(self) -> None:
        self.lens, self.beam = Lens(Beam()), Beam()
        self.veiled = False
        """The values are kept back."""
        self.ships: tuple[tuple[int, bool], ...] = ()
        """The angle of each ship that has come out of the fog, and whether the beam found it."""
        self.foot = 0.0
        """The height that the circle and the waves give up to buttons that have grown."""

    @property
    def _face(self) -> Vector2:
        return self.size - Vector2(0, self.foot)

    @property
    def radius(self) -> float:
        return self._face.y * _RADIUS_SHARE

    @property
    def centre(self) -> Vector2:
        return _centre(self._face.y)

    def tip(self, degrees: float) -> Vector2:
        return self.centre + heading(degrees) * self.radius

    def on_wave(self, degrees: float, height: float = 0) -> Vector2:
        return _on_wave(self._face, degrees, height)

    def is_over_wave(self, point: Vector2) -> bool:
        return point.x > self.on_wave(0).x - 8

    def angle_at(self, point: Vector2, along_wave: bool) -> float:
        if not along_wave:
            return direction(point.x - self.centre.x, self.centre.y - point.y)
        left, right = self.on_wave(0).x, self.on_wave(FULL_TURN).x
        return max(0, min(FULL_TURN * (point.x - left) / (right - left), FULL_TURN))

    @property
    def growth(self) -> float:
        """The dial is crowded, and the readings under it tell the same at full size."""
        return min(self.session.settings.text_scale, 1.35)

    def _draw(self) -> None:
        area, lang = Rect2(Vector2.ZERO, self.size), self.session.language
        sea_chart.draw_night(self, area, self.centre.y)
        self._draw_circle()
        if self.lens.figure:
            room = area.grow_individual(-self.on_wave(0).x - 4, -32, -42, -52)
            draw_triangle(self, self.lens.figure, room, lang)
        else:
            self._draw_waves()
        if Layer.TAN_WALL in self.beam.layers:
            self._draw_wall()
        if Layer.RADIAN_ARC in self.beam.layers:
            self._draw_arc()
        self._draw_beam()
        for degrees, found in self.ships:
            sea_chart.draw_ship(self, self.centre + heading(degrees) * (self.radius + 18), found)
        heading_text = print_maths(self.beam.angle(self.veiled).source, lang)
        letter(self, heading_text, Vector2(self.on_wave(180).x, 13), sea_chart.BEAM, 14)
        if self.has_focus():
            self.draw_rect(area.grow(-2), faded(sea_chart.BEAM, 0.7), filled=False, width=1)

    def _draw_circle(self) -> None:
        centre, radius = self.centre, self.radius
        draw_disc(self, centre, radius, faded(inks.BLUE.fill, 0.2))
        for degrees in SPECIAL_ANGLES:
            ink = faded(sea_chart.FAINT, 0.16 if degrees % 90 else 0.8)
            self.draw_line(centre, self.tip(degrees), ink, 0.6, True)
        for grown, ink, width in ((2, inks.GOLD.dark, 3), (1, inks.GOLD.fill, 1)):
            self.draw_circle(centre, radius + grown, ink, False, width, True)
        for degrees in SPECIAL_ANGLES:
            stud = centre + heading(degrees) * (radius + 1.5)
            draw_disc(self, stud, 1.3 if degrees % 90 else 2, sea_chart.BEAM)
        if self.lens.ships:
            for degrees in range(0, FULL_TURN, 12):
                fog = centre + heading(degrees) * (radius + 14 + degrees % 5)
                draw_disc(self, fog, 9, faded(sea_chart.CHALK, 0.06))
            return
        for degrees, out in ((0, 12), (90, 11), (180, 13), (270, 12)):
            at = centre + heading(degrees) * (radius + out) + Vector2(0, 0 if degrees % 180 else 9)
            letter(self, self._named(degrees), at, sea_chart.FAINT, 9)

    def _draw_waves(self) -> None:
        now = self.beam.degrees
        for level in (-1, 0, 1):
            ends = self.on_wave(0, level), self.on_wave(FULL_TURN, level)
            self.draw_line(*ends, sea_chart.GRID if level else sea_chart.FAINT, 0.6, True)
            if level:
                name = print_maths(str(level), self.session.language)
                letter(self, name, ends[1] + Vector2(8, 0), sea_chart.FAINT, 9)
        for degrees in range(0, FULL_TURN + 1, 90):
            ends = self.on_wave(degrees, -1), self.on_wave(degrees, 1)
            self.draw_line(*ends, sea_chart.GRID, 0.6, True)
        if Layer.COSINE_WAVE in self.beam.layers:
            self._draw_wave(Ratio.COS, sea_chart.COSINE, 335)
        self._draw_wave(Ratio.SIN, sea_chart.SINE, 135)
        for degrees in range(90, FULL_TURN + 1, 90):
            at = self.on_wave(degrees) + Vector2(0, 8)
            letter(self, self._named(degrees), at, sea_chart.FAINT, 9)
        rider = self.on_wave(now, Ratio.SIN.of(now))
        self.draw_dashed_line(self.tip(now), rider, faded(sea_chart.CHALK, 0.75), 1, 3)
        draw_glow(self, [self.on_wave(now), rider], sea_chart.SINE)
        sea_chart.draw_lamp(self, rider, 3.5, sea_chart.SINE)

    def _draw_wave(self, ratio: Ratio, ink: Color, named_at: int) -> None:
        """Draw the whole wave faintly, and brightly as far as the beam has turned."""
        now = self.beam.degrees
        whole = _wave(self._face, ratio)
        rider = self.on_wave(now, ratio.of(now))
        self.draw_polyline(list(whole), faded(ink, 0.4), 0.8, True)
        draw_glow(self, [*whole[: (now + 4) // 5], rider], ink)
        draw_disc(self, rider, 2.5, ink)
        away = Vector2(12 if ratio is Ratio.SIN else -14, -3)
        letter(self, ratio.value, self.on_wave(named_at, ratio.of(named_at)) + away, ink)

    def _draw_wall(self) -> None:
        now, foot, most = self.beam.degrees, self.tip(0), self.centre.y - 4
        wall = Rect2(foot.x, 1, 4, self.size.y - 2)
        self.draw_rect(wall, faded(sea_chart.TANGENT, 0.2))
        for y in range(6, int(self.size.y), 7):
            self.draw_line(Vector2(foot.x, y), Vector2(foot.x + 4, y), sea_chart.SKY, 0.7)
        if not Ratio.TAN.exists_at(now):
            return
        rise = Ratio.TAN.of(now) * self.radius
        seen = max(-most, min(rise, most))
        hit = foot - Vector2(0, seen)
        share = seen / rise if seen != rise else 1
        end = self.centre + Vector2(self.radius * share, -seen)
        self.draw_dashed_line(self.centre, end, faded(sea_chart.BEAM, 0.8), 1, 3)
        draw_glow(self, [foot, hit], sea_chart.TANGENT, 2.5)
        if seen == rise:
            sea_chart.draw_lamp(self, hit, 2.5, sea_chart.TANGENT)
        if abs(seen) > 16:
            letter(self, "tan", foot + Vector2(14, -seen * 0.75), sea_chart.TANGENT)

    def _draw_arc(self) -> None:
        """Lay the arc along the rim, with a notch after each radius of its length."""
        now, radius = self.beam.degrees, self.radius + 2
        draw_glow(self, arc_points(self.centre, radius, 0, now), sea_chart.WATER, 3.5)
        for count in range(1, int(now / _RADIAN) + 1):
            way = heading(count * _RADIAN)
            ends = self.centre + way * (radius - 4), self.centre + way * (radius + 4)
            self.draw_line(*ends, sea_chart.CHALK, 1, True)
            letter(self, str(count), self.centre + way * (radius - 10), sea_chart.WATER)

    def _draw_beam(self) -> None:
        now, centre = self.beam.degrees, self.centre
        tip = self.tip(now)
        foot, light = Vector2(tip.x, centre.y), sea_chart.BEAM
        cone = [centre, *(centre + heading(now + side) * (self.radius + 20) for side in (-9, 9))]
        self.draw_polygon(cone, [faded(light, 0.6), faded(light, 0), faded(light, 0)])
        if now % 90:
            self.draw_colored_polygon([centre, foot, tip], faded(sea_chart.SINE, 0.2))
        draw_glow(self, arc_points(centre, 10, 0, now), light, 1)
        draw_glow(self, [centre, tip], light)
        draw_glow(self, [centre, foot], sea_chart.COSINE, 2.5)
        draw_glow(self, [foot, tip], sea_chart.SINE, 2.5)
        below = 1 if tip.y <= centre.y else -1
        if abs(tip.x - centre.x) > 16:
            letter(self, "cos", (centre + foot) / 2 + Vector2(0, 7 * below), sea_chart.COSINE)
        if abs(tip.y - centre.y) > 16:
            outwards = 11 if tip.x >= centre.x else -11
            letter(self, "sin", foot.lerp(tip, 0.4) + Vector2(outwards, 0), sea_chart.SINE)
        if Layer.RADIAN_ARC not in self.beam.layers and now % 90:
            side = 90 if now % 180 < 90 else -90
            letter(self, "1", centre.lerp(tip, 0.55) + heading(now + side) * 7, light)
        draw_disc(self, centre, 2.5, light)
        sea_chart.draw_lamp(self, tip, 4.5, light)

    def _named(self, degrees: int) -> str:
        in_arcs = Layer.RADIAN_ARC in self.beam.layers and not self.veiled
        return print_maths(in_radians(degrees) if in_arcs else f"{degrees}°", self.session.language)


@lru_cache(maxsize=2)
def _centre(tall: float) -> Vector2:
    return Vector2(round(tall * _RADIUS_SHARE + 27), round(tall / 2))


def _on_wave(size: Vector2, degrees: float, height: float) -> Vector2:
    (middle, level), radius = _centre(size.y), size.y * _RADIUS_SHARE
    left, right = middle + radius + 26, size.x - 16
    return Vector2(left + (right - left) * degrees / FULL_TURN, level - height * radius)


@lru_cache(maxsize=4)
def _wave(size: Vector2, ratio: Ratio) -> tuple[Vector2, ...]:
    return tuple(_on_wave(size, angle, ratio.of(angle)) for angle in range(0, FULL_TURN + 1, 5))
