"""Without a GPU, gives plain items a cheaper shader, and spares the window a copy."""

from __future__ import annotations

from godot import (
    CanvasItem,
    ColorRect,
    DisplayServer,
    Engine,
    Image,
    Node,
    RenderingServer,
    Shader,
    ShaderMaterial,
    exposed,
    load,
    onready,
)
from numerola.nodes.app.direct_drawing import DirectDrawing, suits
from numerola.nodes.app.session import Session


@exposed
class Thrift(Node):
    session = onready(Session, "/root/Session")

    def __init__(self) -> None:
        self.keeps_texture = False
        """Whether the window's own texture must always hold its picture."""
        self._direct: DirectDrawing | None = None
        self._wanted = False

    def _enter_tree(self) -> None:
        if "llvmpipe" in RenderingServer.get_video_adapter_name():
            self._flat = load("res://assets/shaders/flat.tres", ShaderMaterial)
            self._material = ShaderMaterial()
            self._material.shader = load("res://assets/shaders/one_sample.gdshader", Shader)
            self.get_tree().node_added.connect(self._on_node_added)
            if suits(DisplayServer.get_name(), RenderingServer.get_current_rendering_method()):
                self._direct = DirectDrawing(self.get_tree().root)

    def _ready(self) -> None:
        """A movie is recorded from the window's texture, and an outside script may read it."""
        scripted = self.get_tree().get_script() or (self.session.launch.bot or "").endswith(".py")
        self.keeps_texture = bool(scripted or Engine.get_write_movie_path())

    def _exit_tree(self) -> None:
        if self._direct:
            self._direct.close()
            self._direct = None

    def draw_directly(self, wanted: bool) -> None:
        """Start at once, or stop before the next frame is drawn.

        The texture takes 7 MB. By then, a screen that is leaving has given its own memory back.
        """
        self._wanted = wanted
        if wanted:
            self._switch()
        else:
            self.call_deferred("_switch")

    def photograph(self) -> Image:
        """Draw the window now, and return its picture. It needs a display."""
        if self._direct:
            self._direct.active = False
        RenderingServer.force_draw(False)
        picture = self.get_tree().root.get_texture().get_image()
        self._switch()
        return picture

    def _switch(self) -> None:
        if self._direct:
            self._direct.active = self._wanted and not self.keeps_texture

    def _on_node_added(self, node: Node) -> None:
        """The node itself is not told, so it can still be given a material."""
        if isinstance(node, CanvasItem) and node.material is None:
            material = self._flat if type(node) is ColorRect else self._material
            RenderingServer.canvas_item_set_material(node.get_canvas_item(), material.get_rid())


def thrift_of(node: Node) -> Thrift:
    thrift = node.get_node("/root/Thrift")
    assert isinstance(thrift, Thrift)
    return thrift
