"""Builds Numerola Pixel, a TrueType font that is sharp at size 10 and its multiples."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from numerola.tools.art.canvas import Mask
from numerola.tools.art.font.bitmaps import ASCENT, DESCENT, bitmaps

_SIZE = 10
_UNIT = 128
# TrueType counts seconds from 1904. A fixed date keeps the file the same from run to run.
_TIMESTAMP = 3_850_000_000


def generate(root: Path) -> None:
    names = {character: f"uni{ord(character):04X}" for character in sorted(bitmaps())}
    masks = {".notdef": _missing_glyph()} | {names[each]: bitmaps()[each] for each in names}
    ascent, descent = ASCENT * _UNIT, DESCENT * _UNIT

    builder = FontBuilder(_SIZE * _UNIT, isTTF=True)
    builder.updateHead(created=_TIMESTAMP, modified=_TIMESTAMP)
    builder.setupGlyphOrder(list(masks))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf({name: _outline(mask) for name, mask in masks.items()})
    builder.setupHorizontalMetrics({name: _metrics(mask) for name, mask in masks.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Numerola Pixel", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        fsType=0,
    )
    builder.setupPost()
    path = root / "assets/fonts/numerola_pixel.ttf"
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)


def _missing_glyph() -> Mask:
    box = np.zeros((ASCENT + DESCENT, 6), bool)
    box[2:ASCENT, :5] = True
    box[3 : ASCENT - 1, 1:4] = False
    return box


def _metrics(mask: Mask) -> tuple[int, int]:
    """The advance and the left side bearing."""
    return mask.shape[1] * _UNIT, int(mask.any(axis=0).argmax()) * _UNIT


def _outline(mask: Mask) -> object:
    """One clockwise rectangle for each run of ink in a row."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(mask):
        top, bottom = (ASCENT - y) * _UNIT, (ASCENT - y - 1) * _UNIT
        edges = np.flatnonzero(np.diff(np.pad(row, 1))) * _UNIT
        for left, right in edges.reshape(-1, 2).tolist():
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()
