"""One ware in the shop, with the buttons that put it in the basket and take it out."""

from __future__ import annotations

from godot import Button, HBoxContainer, Label, TextureRect, exposed, onready, signal
from numerola.nodes.resources import picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.combat.kinds import Item
from numerola.rules.text import msg


@exposed
class WareRow(HBoxContainer):
    picked = signal(Item, int)
    """The player wants one more or one fewer."""

    emblem = onready(TextureRect, "%Emblem")
    title = onready(MessageLabel, "%Title")
    price = onready(Label, "%Price")
    owned = onready(MessageLabel, "%Owned")
    description = onready(MessageLabel, "%Description")
    fewer = onready(Button, "%Fewer")
    count = onready(Label, "%Count")
    more = onready(Button, "%More")

    def show_ware(self, item: Item, owned: int, in_basket: int) -> None:
        self.item = item
        self.emblem.texture = picture("icons", item.id)
        self.title.say(item.name)
        self.description.say(item.description)
        self.owned.say(msg("You have {owned}", owned=owned))
        self.price.text, self.count.text = str(item.price), str(in_basket)

    def _on_fewer_pressed(self) -> None:
        self.picked.emit(self.item, -1)

    def _on_more_pressed(self) -> None:
        self.picked.emit(self.item, 1)
