"""A sequence as a row of standing stones, each with its place, and then the one asked about."""

from __future__ import annotations

from itertools import pairwise

from godot import Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.resources import picture
from numerola.rules.puzzles import Puzzle, RuneStones

_TOP = 28


@exposed
class RuneStonesView(PictureView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        stones = self.picture_as(RuneStones)
        count = len(stones.terms)
        far = stones.place != count + 1
        pitch = self.size.x / (count + 1 + far * 0.6)
        rise = _TOP + 12 * (self.growth - 1)
        tops = [Vector2(round((index + 0.5) * pitch), rise) for index in range(count)]
        asked = Vector2(round(self.size.x - pitch / 2), rise)
        for place, (top, value) in enumerate(zip(tops, stones.terms, strict=True), 1):
            self._draw_stone("stone", top, place, value)
        self._draw_stone("stone_asked", asked, stones.place, stones.value)
        if far:
            self.write("…", (tops[-1] + asked) / 2 + Vector2(0, 22), 20, room=Vector2(20, 20))
        step = self._found_step(stones)
        for start, end in pairwise(tops if far else (*tops, asked)):
            self.draw_jump(start + Vector2(5, -2), end + Vector2(-5, -2), 10, inks.GREEN.dark)
            self.write(
                step,
                (start + end) / 2 - Vector2(0, 13 + 7 * self.growth),
                12,
                inks.GREEN.dark,
                Vector2(pitch - 2, pitch),
            )

    def _found_step(self, stones: RuneStones) -> str:
        """Write the step on the jumps once the player has found it, or the puzzle is over."""
        step = stones.terms[1] - stones.terms[0]
        found = any(mark.right and mark.value == step for mark in self.attempt.marks)
        return self.printed(f"{step:+}") if found or self.attempt.finished else ""

    def _draw_stone(self, name: str, top: Vector2, place: int | None, value: int | None) -> None:
        stone = picture("puzzles", name)
        self.draw_texture(stone, top - Vector2(stone.get_width() // 2, 0))
        self.write(
            "?" if value is None else self.printed(value),
            top + Vector2(-1, 23),
            15,
            room=stone.get_size() - Vector2(2, 0),
        )
        radius = 2 + 6 * self.growth
        label = top + Vector2(0, stone.get_height() + 1 + radius)
        draw_disc(self, label, radius, inks.PENCIL)
        self.write("?" if place is None else str(place), label, 11, inks.PAPER)
