"""Takes a draft from a scene's layers, and writes one back without touching any other line."""

from __future__ import annotations

import base64
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from numerola.rules.terrain import Cell
from numerola.services.maps import MapError, TileRef, decode_cells, encode_cells, read_tile_set
from numerola.services.scene_files import SceneFile, Section
from numerola.tools.draft.notation import Draft, DraftError

_PROPERTY = "tile_map_data"
_ADDRESS = re.compile(r"@(\d+),(\d+),(\d+),(\d+)")


def take_draft(scene: SceneFile, layers: Sequence[str] = ()) -> Draft:
    """Draft the named layers, or all of them."""
    names = _TileNames(scene)
    nodes = [_layer(scene, name) for name in layers] or scene.nodes("TileMapLayer")
    return {
        node.node_path: {cell: names.name(tile) for cell, tile in _cells(scene, node).items()}
        for node in nodes
    }


def apply_draft(scene: SceneFile, draft: Draft) -> str:
    """Give the scene's text with the draft's layers repainted."""
    names = _TileNames(scene)
    newline = "\r\n" if "\r\n" in scene.text else "\n"
    edits = []
    for name, drafted in draft.items():
        node = _layer(scene, name)
        cells = {cell: names.tile(tile) for cell, tile in drafted.items()}
        if cells == _cells(scene, node):
            continue
        value = f'PackedByteArray("{base64.b64encode(encode_cells(cells)).decode()}")'
        if _PROPERTY in node.spans:
            edits.append((*node.spans[_PROPERTY], value))
        else:
            edits.append((node.end, node.end, f"{newline}{_PROPERTY} = {value}"))
    text = scene.text
    for start, end, value in sorted(edits, reverse=True):
        text = text[:start] + value + text[end:]
    return text


class _TileNames:
    """A tile goes by its label if that is its alone, and otherwise by its address."""

    def __init__(self, scene: SceneFile) -> None:
        self._tile_set = read_tile_set(scene)
        labels = {tile: str(data.get("label", "")) for tile, data in self._tile_set.tiles.items()}
        uses = Counter(labels.values())
        self._names = {tile: label for tile, label in labels.items() if label and uses[label] == 1}
        self._tiles = {label: tile for tile, label in self._names.items()}

    def name(self, tile: TileRef) -> str:
        return self._names.get(tile) or "@" + ",".join(map(str, tile))

    def tile(self, name: str) -> TileRef:
        if name in self._tiles:
            return self._tiles[name]
        if address := _ADDRESS.fullmatch(name):
            tile = TileRef(*map(int, address.groups()))
            try:
                self._tile_set.custom_data(tile)
            except MapError as error:
                raise DraftError(str(error)) from error
            if tile.alternative <= 0xFFFF:
                return tile
        hint = "".join(
            f"; did you mean {near!r}?" for near in get_close_matches(name, self._tiles, 1)
        )
        raise DraftError(f"the TileSet has no tile {name!r}{hint}")


def _layer(scene: SceneFile, name: str) -> Section:
    for node in scene.nodes("TileMapLayer"):
        if node.node_path == name:
            return node
    raise scene.error(f"there is no TileMapLayer {name}")


def _cells(scene: SceneFile, layer: Section) -> Mapping[Cell, TileRef]:
    try:
        return decode_cells(scene.get(layer, _PROPERTY, b""))
    except MapError as error:
        raise scene.error(f"layer {layer.node_path}: {error}") from error
