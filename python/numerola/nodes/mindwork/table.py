"""Draws the board and the reserve: the cards, their links and the lit tiles."""

from __future__ import annotations

from collections.abc import Collection
from math import pi

from godot import Control, Node2D, Sprite2D, Vector2, exposed, onready
from numerola.nodes.mindwork.card_view import CardView
from numerola.nodes.mindwork.slot import Slot
from numerola.nodes.resources import add_scene, children_of, fill
from numerola.rules.mindwork import board
from numerola.rules.mindwork.board import NEIGHBOURS, Layout
from numerola.rules.mindwork.commands import MoveCard

_LEAN, _LEAN_SECONDS = 0.16, 0.1


@exposed
class Table(Control):
    tiles = onready(Control, "%Tiles")
    cards = onready(Node2D, "%Cards")
    links = onready(Node2D, "%Links")
    ghost = onready(CardView, "%Ghost")

    def __init__(self) -> None:
        self.layout: Layout = board.lay_out({})
        self._views: dict[int, CardView] = {}
        self._leaning: tuple[int, ...] = ()

    def _ready(self) -> None:
        self.slots = children_of(self.tiles, Slot)

    def view_at(self, spot: int) -> CardView:
        card = self.layout[spot]
        assert card
        return self._views[card.id]

    def spot_under(self, point: Vector2) -> int | None:
        under = (n for n, slot in enumerate(self.slots) if slot.get_global_rect().has_point(point))
        return next(under, None)

    def show_layout(self, layout: Layout) -> None:
        """Put every card in its place at once, whatever was moving or lit."""
        self.layout, self._leaning = layout, ()
        spots = {card.id: spot for spot, card in enumerate(layout) if card}
        for gone in self._views.keys() - spots.keys():
            self._views.pop(gone).queue_free()
        for card_id, spot in spots.items():
            if card_id not in self._views:
                self._views[card_id] = add_scene(self.cards, "mindwork/card", CardView)
            self._views[card_id].rest_at(self.slots[spot].centre)
        self.show_preview(None)
        self.light()

    def show_preview(self, move: MoveCard | None) -> None:
        """Show the values and links that a move would bring, or with None the present ones."""
        self._drop_preview()
        if move is None:
            self._show_worth(self.layout)
            return
        after = board.exchanged(self.layout, move.source, move.target)
        self._show_worth(after)
        start, end = self.slots[move.source].centre, self.slots[move.target].centre
        if self.layout[move.target]:
            self._leaning = (move.source, move.target)
            self.view_at(move.source).travel(start.lerp(end, _LEAN), _LEAN_SECONDS)
            self.view_at(move.target).travel(end.lerp(start, _LEAN), _LEAN_SECONDS)
        elif card := after[move.target]:
            self.ghost.show_card(card, _linked_sides(after).get(move.target, ()))
            self.ghost.position = end
            self.ghost.show()

    def loosen(self, *spots: int) -> None:
        """Break the links of cards that are about to move."""
        self._drop_preview()
        self._show_worth(tuple(None if n in spots else it for n, it in enumerate(self.layout)))
        for spot in spots:
            if card := self.layout[spot]:
                self.view_at(spot).show_card(card)

    def light(self, *lit: int, within_reach: Collection[int] = ()) -> None:
        for spot, slot in enumerate(self.slots):
            slot.light.visible, slot.reach.visible = spot in lit, spot in within_reach

    def _drop_preview(self) -> None:
        for spot in self._leaning:
            self.view_at(spot).travel(self.slots[spot].centre, _LEAN_SECONDS)
        self._leaning = ()
        self.ghost.hide()

    def _show_worth(self, layout: Layout) -> None:
        sides = _linked_sides(layout)
        for spot, card in enumerate(layout):
            self.slots[spot].name_card(card, len(sides.get(spot, ())))
            if card:
                self._views[card.id].show_card(card, sides.get(spot, ()))
        pairs = board.links(layout)
        glows = fill(self.links, "mindwork/link", Sprite2D, len(pairs))
        for glow, (one, other) in zip(glows, pairs, strict=True):
            glow.position = self.slots[one].centre.lerp(self.slots[other].centre, 0.5)
            glow.rotation = 0 if other == one + 1 else pi / 2


def _linked_sides(layout: Layout) -> dict[int, set[int]]:
    sides: dict[int, set[int]] = {}
    for one, other in board.links(layout):
        sides.setdefault(one, set()).add(NEIGHBOURS[one][other])
        sides.setdefault(other, set()).add(NEIGHBOURS[other][one])
    return sides
