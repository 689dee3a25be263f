"""The root of room.tscn."""

from sample.torch import Torch

from godot import Button, Label, Node2D, export, exposed, onready


@exposed
class Room(Node2D):
    favourite = export(Torch)
    title = onready(Label, "%Title")
    torch = onready(Torch, "Torch")
    mistaken = onready(Button, "%Title")
    absent = onready(Label, "Nowhere")

    def _on_torch_lit(self):
        self.title.text = "Lit"
