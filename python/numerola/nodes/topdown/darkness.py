"""Lights a zone: the lantern with its shadows, the pools of the Lights, the fog and the vignette.

The pools are drawn into a mask once, and the shadows into another whenever the lantern moves. One
pass over the small world then applies both.
"""

from __future__ import annotations

from godot import (
    AABB,
    ArrayMesh,
    CanvasItem,
    Color,
    Mesh,
    MeshInstance2D,
    Node,
    ShaderMaterial,
    SubViewport,
    SurfaceTool,
    Vector2,
    Vector2i,
    Vector3,
    exposed,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.topdown.light import Light
from numerola.nodes.topdown.zone import Zone
from numerola.rules.topdown.plan import Spot
from numerola.rules.topdown.sight import brightness, off_the_wall, pool, wall_edges

_Vertex = tuple[Vector2, Color, Vector2]
"""A point, its colour and its UV."""

_EVERYWHERE = AABB(Vector3(-1e5, -1e5, -1), Vector3(2e5, 2e5, 2))


@exposed
class Darkness(Node):
    session = onready(Session, "/root/Session")
    shadow_mask = onready(SubViewport, "%ShadowMask")
    shadows = onready(MeshInstance2D, "%Shadows")
    pool_mask = onready(SubViewport, "%PoolMask")
    pools = onready(MeshInstance2D, "%Pools")
    fog = onready(CanvasItem, "%Fog")

    _zone: Zone

    def __init__(self) -> None:
        self._lantern, self._lantern_tiles = Vector2.ZERO, 0.0
        self._lights: list[tuple[Light, Spot]] = []

    def _ready(self) -> None:
        self.session.settings_changed.connect(self._set_flicker)
        self._set_flicker()

    def fall_on(self, zone: Zone) -> None:
        """Build the shadows and the pools. Call it again when a wall or a Light has changed."""
        self._zone = zone
        self._lights = [
            (light, off_the_wall(zone.plan, zone.to_spot(light.global_position)))
            for light in self.get_tree().get_nodes_in_group("lights")
            if isinstance(light, Light) and zone.root.is_ancestor_of(light)
            if light.is_visible_in_tree()
        ]
        self._build_shadows()
        self._build_pools()

    def set_mood(self, ambient: Color, lantern_tiles: float, vignette: float) -> None:
        self._lantern_tiles = lantern_tiles
        radius = max(1, round(lantern_tiles * self._zone.tile))
        self.shadow_mask.size = Vector2i(2 * radius, 2 * radius)
        self.shadow_mask.render_target_update_mode = SubViewport.UPDATE_ONCE
        set_uniforms(self.shadows, radius=float(radius))
        set_uniforms(self.fog, radius=float(radius), lantern_on=float(lantern_tiles > 0))
        set_uniforms(self.fog, ambient=ambient, vignette=vignette)
        self.fog.visible = ambient != Color.WHITE or vignette > 0  # In full day it changes nothing.

    def frame(self, corner: Vector2, size: Vector2i, lantern: Vector2) -> None:
        """Follow the view, whose top-left `corner` and `size` are in the world's pixels."""
        self._lantern, origin = lantern, self._zone.bounds.position
        if self._lantern_tiles:
            self.shadow_mask.render_target_update_mode = SubViewport.UPDATE_ONCE
        set_uniforms(self.shadows, lantern=lantern)
        set_uniforms(
            self.fog, lantern=lantern - origin, corner=corner - origin, extent=Vector2(*size)
        )

    def brightness_at(self, point: Vector2) -> float:
        """Say how well the lantern or a Light shows a point of the world, from 0 to 1."""
        zone = self._zone
        sources = [(source, light.radius / zone.tile) for light, source in self._lights]
        sources.append((zone.to_spot(self._lantern), self._lantern_tiles))
        return max(brightness(zone.plan, at, radius, zone.to_spot(point)) for at, radius in sources)

    def _build_shadows(self) -> None:
        """Give each edge of the walls a flat quad, which the shader stretches."""
        fans = []
        for edge in wall_edges(self._zone.plan):
            start, end = self._zone.to_pixels(edge.start), self._zone.to_pixels(edge.end)
            normal = Vector2(*edge.outward.value)
            corners = (start, Vector2.ZERO), (end, Vector2.ZERO), (end, normal), (start, normal)
            fans.append([(point, Color.WHITE, uv) for point, uv in corners])
        self.shadows.mesh = _mesh(fans)
        self.shadow_mask.render_target_update_mode = SubViewport.UPDATE_ONCE

    def _build_pools(self) -> None:
        fans, zone = [], self._zone
        for light, source in self._lights:
            centre = zone.to_pixels(source) - zone.bounds.position
            colour = Color(light.color * light.color.a, light.flicker)
            rim = [zone.to_pixels(it) for it in pool(zone.plan, source, light.radius / zone.tile)]
            fan = [Vector2.ZERO, *rim, rim[0]]
            fans.append([(centre + point, colour, point / light.radius) for point in fan])
        self.pools.mesh = _mesh(fans)
        self.pool_mask.size = Vector2i(int(zone.bounds.size.x), int(zone.bounds.size.y))
        self.pool_mask.render_target_update_mode = SubViewport.UPDATE_ONCE

    def _set_flicker(self) -> None:
        set_uniforms(self.fog, liveliness=float(not self.session.settings.reduced_motion))


def _mesh(fans: list[list[_Vertex]]) -> ArrayMesh:
    """Join fans of triangles, each of which turns about its first vertex."""
    tool, hub = SurfaceTool(), 0
    tool.begin(Mesh.PRIMITIVE_TRIANGLES)
    for fan in fans:
        for point, colour, uv in fan:
            tool.set_color(colour)
            tool.set_uv(uv)
            tool.add_vertex(Vector3(point.x, point.y, 0))
        for spoke in range(hub + 1, hub + len(fan) - 1):
            for index in (hub, spoke, spoke + 1):
                tool.add_index(index)
        hub += len(fan)
    mesh = tool.commit()
    mesh.custom_aabb = _EVERYWHERE  # A shader may move the vertices.
    return mesh


def set_uniforms(item: CanvasItem, **uniforms: object) -> None:
    material = item.material
    assert isinstance(material, ShaderMaterial)
    for name, value in uniforms.items():
        material.set_shader_parameter(name, value)
