"""Draws with every shader once, so that the benchmark's runs find them all compiled.

A run that compiles even one takes about 15 MB more, as the empty project's first run does.
The engine loads every variant that it has kept, so this draws only the kinds that the game uses.
"""

from __future__ import annotations

from godot import (
    CanvasItem,
    Color,
    ColorRect,
    CPUParticles2D,
    DirAccess,
    NinePatchRect,
    Node2D,
    Polygon2D,
    RenderingServer,
    Shader,
    ShaderMaterial,
    Vector2,
    load,
)
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session
from numerola.nodes.resources import add_scene, picture

_SHADERS = "res://assets/shaders/"
_AMBIENCE = "world/ambience/"
_CORNER = Vector2(9, 9)


def start(session: Session) -> None:
    run_bot(session, _draw_all(session))


async def _draw_all(session: Session) -> str:
    await RenderingServer.frame_post_draw
    stage = Node2D()
    session.add_child(stage)
    for name in DirAccess.get_files_at(f"res://scenes/{_AMBIENCE}"):
        add_scene(stage, _AMBIENCE + name.removesuffix(".tscn"), Node2D)
    for item in _one_of_each_kind():
        stage.add_child(item)
    for name in DirAccess.get_files_at(_SHADERS):
        if name.endswith(".gdshader"):
            _show(stage, ColorRect(), name)
    _show(stage, _polygon(), "opaque.gdshader")
    for _ in range(3):
        await RenderingServer.frame_post_draw
    stage.free()
    return "bench: {}"


def _show(stage: Node2D, item: CanvasItem, shader: str) -> None:
    item.material = material = ShaderMaterial()
    material.shader = load(_SHADERS + shader, Shader)
    stage.add_child(item)


def _one_of_each_kind() -> list[CanvasItem]:
    """The engine compiles a shader apart for frames, polygons, particles and lines."""
    frame, line = NinePatchRect(), Node2D()
    frame.size, frame.texture = _CORNER, picture("icons", "star")
    line.draw.connect(lambda: line.draw_line(Vector2.ZERO, _CORNER, Color.WHITE))
    return [frame, _polygon(), CPUParticles2D(), line]


def _polygon() -> Polygon2D:
    polygon = Polygon2D()
    polygon.polygon = [Vector2.ZERO, Vector2(_CORNER.x, 0), _CORNER]
    return polygon
