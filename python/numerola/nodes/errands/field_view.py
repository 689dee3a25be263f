"""Draws Helmi's field around its own origin: the soil, the fence, and the crop as it comes up."""

from __future__ import annotations

from godot import Color, Node2D, Rect2, Texture2D, Vector2, exposed, onready
from numerola.nodes.app.sound import Sound
from numerola.nodes.resources import picture
from numerola.rules.puzzles.topics.field import Field
from numerola.rules.terrain import Cell

_TILE = 28
_SOILS = _STAGES = 4
_TILES_A_STAGE = 5
"""How many more tiles are sown while a seedling grows one stage."""
_TILES_A_SECOND = 14
_POST = Vector2(3, 11)
"""The foot of the first post in a fence's picture."""
_LIGHT, _LIGHT_EDGE = Color(1, 0.89, 0.47, 0.4), Color(1, 0.89, 0.47)


@exposed
class FieldView(Node2D):
    sound = onready(Sound, "/root/Sound")
    scarecrow = onready(Node2D, "%Scarecrow")

    def __init__(self) -> None:
        self.sown = 0
        """How many tiles have a crop."""
        self._cells: tuple[Cell, ...] = ()
        self._lit: tuple[Cell, ...] = ()
        self._top_left = Vector2.ZERO
        self._growth = 0

    def lay_out(self, field: Field, sown: int) -> None:
        self._cells, self.sown = field.cells, sown
        self._top_left = Vector2(field.width, field.height) * (-_TILE / 2)
        corner = field.corner
        middle = Vector2(corner.left + corner.width / 2, corner.height / 2)
        self.scarecrow.position = self._top_left + middle * _TILE
        self._grow_to(sown + _STAGES * _TILES_A_STAGE)

    def light(self, cells: tuple[Cell, ...] = ()) -> None:
        self._lit = cells
        self.queue_redraw()

    async def sow(self, tiles: int) -> None:
        """Send a wave of seedlings across the field, row by row."""
        self.sown, self._growth = tiles, 0
        ripe = tiles + (_STAGES - 1) * _TILES_A_STAGE
        tween = self.create_tween()
        tween.tween_method(self._grow_to, 0, ripe, ripe / _TILES_A_SECOND)
        await tween.finished

    def _grow_to(self, growth: int) -> None:
        if self._growth < growth <= self.sown:
            self.sound.play("key", 0.8 + growth / len(self._cells))
        self._growth = growth
        self.queue_redraw()

    def _draw(self) -> None:
        for cell in self._cells:
            self._draw_frame(picture("errands", "soil"), (cell.x + cell.y * 3) % _SOILS, cell)
        for cell in self._lit:
            tile = Rect2(self._place(cell), Vector2(_TILE, _TILE)).grow(-2)
            self.draw_rect(tile, _LIGHT)
            self.draw_rect(tile, _LIGHT_EDGE, filled=False, width=1)
        for order, cell in enumerate(self._cells[: min(self.sown, self._growth)]):
            stage = min(_STAGES - 1, (self._growth - order - 1) // _TILES_A_STAGE)
            self._draw_frame(picture("errands", "crop"), stage, cell)
        for cell in self._cells:
            self._draw_fence(cell)

    def _draw_fence(self, cell: Cell) -> None:
        for name, x, y in (("across", 0, -1), ("down", -1, 0), ("down", 1, 0), ("across", 0, 1)):
            if cell.shifted(x, y) not in self._cells:
                start = self._place(cell.shifted(max(x, 0), max(y, 0)))
                self.draw_texture(picture("errands", f"fence_{name}"), start - _POST)

    def _draw_frame(self, strip: Texture2D, frame: int, cell: Cell) -> None:
        tile = Rect2(self._place(cell), Vector2(_TILE, _TILE))
        self.draw_texture_rect_region(strip, tile, Rect2(frame * _TILE, 0, _TILE, _TILE))

    def _place(self, cell: Cell) -> Vector2:
        return self._top_left + Vector2(cell.x, cell.y) * _TILE
