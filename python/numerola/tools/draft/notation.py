"""The text form of a draft: a key of symbols, then a grid of them for each layer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import product
from string import ascii_letters, digits
from typing import TypeAlias

from numerola.rules.terrain import Cell

# The name of the tile on each painted cell, by layer.
Draft: TypeAlias = dict[str, dict[Cell, str]]

_EMPTY = ".."
_HEADING = re.compile(r"\[(?P<layer>.+)\] +at +(?P<x>-?\d{1,9}), *(?P<y>-?\d{1,9})")
_KEY = re.compile(r"(?P<symbol>\w+) *= *(?P<tile>.+)")
_FARTHEST = 32767  # Godot stores a cell's coordinates in 16 bits.


class DraftError(ValueError):
    """A draft that cannot be understood or does not fit its scene."""


def format_draft(draft: Draft) -> str:
    tiles = sorted({tile for cells in draft.values() for tile in cells.values()})
    symbols = dict(zip(tiles, _symbols(), strict=False))
    lines = [f"{symbol} = {tile}" for tile, symbol in symbols.items()]
    for layer, cells in draft.items():
        lines += ["", *_grid(layer, {cell: symbols[tile] for cell, tile in cells.items()})]
    return "\n".join(lines) + "\n"


def parse_draft(text: str) -> Draft:
    draft: Draft = {}
    tiles: dict[str, str] = {}
    layer, start = None, Cell(0, 0)
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        try:
            if not line or line.startswith("#"):
                continue
            if key := _KEY.fullmatch(line):
                if tiles.setdefault(key["symbol"], key["tile"]) != key["tile"]:
                    raise DraftError(f"the symbol {key['symbol']} already has a meaning")
            elif heading := _HEADING.fullmatch(line):
                layer, start = heading["layer"], Cell(int(heading["x"]), int(heading["y"]))
                if layer in draft:
                    raise DraftError(f"the layer {layer} appears twice")
                draft[layer] = {}
            elif layer is None or line.startswith("["):
                raise DraftError("expected `symbol = tile` or `[Layer] at x,y`")
            else:
                draft[layer].update(_row(line, start, tiles))
                start = start.shifted(0, 1)
        except DraftError as error:
            raise DraftError(f"line {number}: {error}") from None
    return draft


def _symbols() -> Iterator[str]:
    for length in (2, 3):
        yield from map("".join, product(ascii_letters + digits, repeat=length))


def _grid(layer: str, symbols: Mapping[Cell, str]) -> Iterator[str]:
    xs, ys = [cell.x for cell in symbols], [cell.y for cell in symbols]
    left, top = min(xs, default=0), min(ys, default=0)
    yield f"[{layer}] at {left},{top}"
    for y in range(top, max(ys, default=-1) + 1):
        right = max((cell.x for cell in symbols if cell.y == y), default=left)
        yield " ".join(symbols.get(Cell(x, y), _EMPTY) for x in range(left, right + 1))


def _row(line: str, start: Cell, tiles: Mapping[str, str]) -> Iterator[tuple[Cell, str]]:
    for column, symbol in enumerate(line.split()):
        if symbol == _EMPTY:
            continue
        cell = start.shifted(column, 0)
        if symbol not in tiles:
            raise DraftError(f"the symbol {symbol} is not in the key")
        if max(map(abs, cell)) > _FARTHEST:
            raise DraftError(f"the cell {cell.x},{cell.y} is more than {_FARTHEST} from the origin")
        yield cell, tiles[symbol]
