"""A control with the few strokes that the puzzles' pictures share."""

from __future__ import annotations

from godot import Color, Control, InputEvent, InputEventMouseButton, MouseButton, Rect2, Vector2
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.inks import Paint


class Drawing(Control):
    @property
    def growth(self) -> float:
        """How many times larger than designed its labels are."""
        return 1.0

    def write(
        self,
        text: str,
        middle: Vector2,
        size: int = 12,
        ink: Color = inks.INK,
        room: Vector2 = Vector2.INF,
    ) -> None:
        """Large text grows as far as its `room` allows."""
        at, size = self.lay_out(text, middle, size, room)
        font = self.get_theme_font("font", "InkMaths")
        self.draw_string(font, at, text, font_size=size, modulate=ink)

    def lay_out(self, text: str, middle: Vector2, size: int, room: Vector2) -> tuple[Vector2, int]:
        """Give a label's start and its size. One that has grown stays inside the picture."""
        font = self.get_theme_font("font", "InkMaths")
        width = font.get_string_size(text, font_size=size).x
        if self.growth > 1 and width:
            most = min(self.growth, room.x / width, room.y / size)
            size = max(size, int(size * most))
            width = font.get_string_size(text, font_size=size).x
            half = Vector2(width / 2, size * 0.42)
            middle = middle.min(self.size - half).max(half)
        return middle + Vector2(-width / 2, size * 0.34), size

    def draw_counter(self, middle: Vector2, radius: float, paint: Paint) -> None:
        """Draw a bead, lit from the upper left."""
        light = Vector2(-radius, -radius)
        draw_disc(self, middle, radius, paint.dark)
        draw_disc(self, middle + light * 0.1, radius * 0.75, paint.fill)
        draw_disc(self, middle + light * 0.35, radius * 0.2, paint.pale)

    def draw_block(self, area: Rect2, colour: Color) -> None:
        """Draw an outlined tile with a bevel. Neighbours share their outlines."""
        face = area.grow(-0.5)
        self.draw_rect(area.grow(0.5), inks.INK)
        self.draw_rect(face, colour.darkened(0.18))
        self.draw_rect(face.grow_individual(0, 0, -1, -1), colour.lightened(0.4))
        self.draw_rect(face.grow(-1), colour)

    def draw_jump(self, start: Vector2, end: Vector2, height: float, ink: Color) -> None:
        """Draw an arched arrow."""
        shares = [index / 16 for index in range(17)]
        arch = [start.lerp(end, t) - Vector2(0, 4 * height * t * (1 - t)) for t in shares]
        self.draw_polyline(arch, ink, 1, True)
        back = end.direction_to(arch[-3]) * 5
        self.draw_polyline([end + back.rotated(0.5), end, end + back.rotated(-0.5)], ink, 1, True)


def tapped_at(event: InputEvent) -> Vector2 | None:
    """Find where a click or a tap began, if the event is one."""
    if not isinstance(event, InputEventMouseButton) or not event.pressed:
        return None
    return event.position if event.button_index == MouseButton.MOUSE_BUTTON_LEFT else None
