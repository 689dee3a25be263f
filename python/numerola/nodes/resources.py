"""Where the named pictures and scenes live, and how a scene becomes a typed node."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from godot import FontFile, Node, PackedScene, ResourceLoader, TextServerManager, Texture2D, load

N = TypeVar("N", bound=Node)

_FONTS = "res://assets/fonts/"

_barred: list[str] = []


@cache
def picture(folder: str, name: str) -> Texture2D:
    return load(f"res://assets/art/{folder}/{name}.png", Texture2D)


@cache
def texture(path: str) -> Texture2D:
    """Load a texture that is not one of the plain pictures, and keep it as they are kept."""
    return load(path, Texture2D)


def scene_path(name: str) -> str:
    return f"res://scenes/{name}.tscn"


def _scene(name: str) -> PackedScene:
    return load(scene_path(name), PackedScene)


_kept_scene = cache(_scene)


def forget_kept() -> None:
    """Let go of the kept scenes and pictures. Those that are in use stay."""
    picture.cache_clear()
    texture.cache_clear()
    _kept_scene.cache_clear()


def forget_glyphs() -> None:
    """Let go of the letters drawn so far, which take up to 1 MB for each size of each font."""
    server = TextServerManager.get_primary_interface()
    assert server
    for name in ResourceLoader.list_directory(_FONTS):
        if name.endswith(".ttf") and ResourceLoader.has_cached(_FONTS + name):
            font = load(_FONTS + name, FontFile)
            # `FontFile.clear_cache` would also free what shaped text still refers to.
            server.font_clear_size_cache(font.get_rids()[0])
            font.emit_changed()


def bar_scenes(*beginnings: str) -> None:
    """Make `add_scene` refuse, from now on, every name that begins in one of these ways."""
    _barred.extend(beginnings)


def add_scene(parent: Node, name: str, kind: type[N], *, keep: bool = True) -> N:
    """Instance `scenes/<name>.tscn` under `parent`. A kept scene is quick to make again."""
    if name.startswith(tuple(_barred)):
        raise PermissionError(f"scenes/{name}.tscn is barred")
    node = (_kept_scene if keep else _scene)(name).instantiate()
    if not isinstance(node, kind):
        node.free()
        raise TypeError(f"the root of scenes/{name}.tscn is not a {kind.__name__}")
    parent.add_child(node)
    return node


def children_of(parent: Node, kind: type[N]) -> list[N]:
    return [child for child in parent.get_children() if isinstance(child, kind)]


def descendants_of(parent: Node, kind: type[N]) -> list[N]:
    """List, in the tree's order, the nodes of one of the engine's classes that a scene holds."""
    return [node for node in parent.find_children("*", kind.__name__) if isinstance(node, kind)]


def ancestors(node: Node) -> Iterator[Node]:
    while parent := node.get_node_or_null(".."):
        yield (node := parent)


def fill(parent: Node, name: str, kind: type[N], count: int) -> list[N]:
    """Make `parent` hold exactly `count` instances of a scene, keeping those that it has."""
    nodes = children_of(parent, kind)
    for extra in nodes[count:]:
        parent.remove_child(extra)
        extra.queue_free()
    return nodes[:count] + [add_scene(parent, name, kind) for _ in range(count - len(nodes))]
