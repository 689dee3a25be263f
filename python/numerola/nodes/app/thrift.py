"""Without a GPU, draws whatever has no material of its own with a cheaper shader."""

from __future__ import annotations

from godot import (
    CanvasItem,
    ColorRect,
    Node,
    RenderingServer,
    Shader,
    ShaderMaterial,
    exposed,
    load,
)


@exposed
class Thrift(Node):
    def _enter_tree(self) -> None:
        if "llvmpipe" in RenderingServer.get_video_adapter_name():
            self._flat = load("res://assets/shaders/flat.tres", ShaderMaterial)
            self._material = ShaderMaterial()
            self._material.shader = load("res://assets/shaders/one_sample.gdshader", Shader)
            self.get_tree().node_added.connect(self._on_node_added)

    def _on_node_added(self, node: Node) -> None:
        """The node itself is not told, so it can still be given a material."""
        if isinstance(node, CanvasItem) and node.material is None:
            material = self._flat if type(node) is ColorRect else self._material
            RenderingServer.canvas_item_set_material(node.get_canvas_item(), material.get_rid())
