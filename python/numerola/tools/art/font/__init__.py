"""Builds the TrueType fonts Numerola Pixel, Numerola Terminal and Numerola Greek."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from numerola.tools.art.canvas import Mask
from numerola.tools.art.font import greek, terminal
from numerola.tools.art.font.bitmaps import ASCENT, DESCENT, bitmaps

_UNIT = 128
# TrueType counts seconds from 1904. A fixed date keeps the file the same from run to run.
_TIMESTAMP = 3_850_000_000


@dataclass(frozen=True)
class _Face:
    family: str
    size: int
    """The font is sharp at this size and its multiples."""
    ascent: int
    descent: int
    bitmaps: dict[str, Mask]
    smear: float = 0
    """How many pixels the ink runs on to the right, as the beam of a picture tube did."""


def generate(root: Path) -> None:
    folder = root / "assets/fonts"
    folder.mkdir(parents=True, exist_ok=True)
    pixel = _Face("Numerola Pixel", 10, ASCENT, DESCENT, bitmaps())
    tube = _Face(
        "Numerola Terminal", 16, terminal.ASCENT, terminal.DESCENT, terminal.bitmaps(), smear=0.375
    )
    _write(pixel, folder / "numerola_pixel.ttf")
    _write(tube, folder / "numerola_terminal.ttf")
    _write_greek("Numerola Greek", 80, folder / "numerola_greek.ttf")
    _write_greek("Numerola Greek Bold", 135, folder / "numerola_greek_bold.ttf")


def _write(face: _Face, path: Path) -> None:
    names = {character: f"uni{ord(character):04X}" for character in sorted(face.bitmaps)}
    masks = {".notdef": _missing_glyph(face)} | {names[each]: face.bitmaps[each] for each in names}
    ascent, descent = face.ascent * _UNIT, face.descent * _UNIT

    builder = FontBuilder(face.size * _UNIT, isTTF=True)
    builder.updateHead(created=_TIMESTAMP, modified=_TIMESTAMP)
    builder.setupGlyphOrder(list(masks))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf({name: _outline(mask, face) for name, mask in masks.items()})
    builder.setupHorizontalMetrics({name: _metrics(mask) for name, mask in masks.items()})
    _finish(builder, face.family, ascent, descent, path)


def _write_greek(family: str, stem: int, path: Path) -> None:
    letters = greek.outlines(stem)
    names = {letter: f"uni{ord(letter):04X}" for letter in letters}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (greek.EM // 2, 0)}
    for letter, (advance, contours) in letters.items():
        pen = TTGlyphPen(None)
        for first, *rest in contours:
            pen.moveTo(first)
            for corner in rest:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[names[letter]] = pen.glyph()
        metrics[names[letter]] = advance, round(min(x for each in contours for x, _ in each))

    builder = FontBuilder(greek.EM, isTTF=True)
    builder.updateHead(created=_TIMESTAMP, modified=_TIMESTAMP)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    _finish(builder, family, greek.ASCENT, greek.DESCENT, path)


def _finish(builder: FontBuilder, family: str, ascent: int, descent: int, path: Path) -> None:
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        fsType=0,
    )
    builder.setupPost()
    builder.save(path)


def _missing_glyph(face: _Face) -> Mask:
    box = np.zeros((face.ascent + face.descent, 6), bool)
    box[2 : face.ascent, :5] = True
    box[3 : face.ascent - 1, 1:4] = False
    return box


def _metrics(mask: Mask) -> tuple[int, int]:
    """The advance and the left side bearing."""
    return mask.shape[1] * _UNIT, int(mask.any(axis=0).argmax()) * _UNIT


def _outline(mask: Mask, face: _Face) -> object:
    """One clockwise rectangle for each run of ink in a row."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(mask):
        top, bottom = (face.ascent - y) * _UNIT, (face.ascent - y - 1) * _UNIT
        edges = np.flatnonzero(np.diff(np.pad(row, 1))) * _UNIT
        edges[1::2] += round(face.smear * _UNIT)
        for left, right in edges.reshape(-1, 2).tolist():
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()
