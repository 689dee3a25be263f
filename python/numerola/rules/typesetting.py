"""Lays a formula out as a textbook would. It knows no font, so the caller measures the words."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil
from typing import TypeAlias, assert_never

from numerola.rules.formulas import Blank, Formula, Grid, Over, Power, Root, Row, Term, Tint
from numerola.rules.text import Maths, Message

Point: TypeAlias = tuple[float, float]

_FRACTION = re.compile(r"(?<![0-9.])([0-9]+)/([0-9]+)(?![0-9.])")
_SIGN = re.compile(r" *(?:[-+*/=<>~]|[<>!]=) *")
# In ems. A line of type is centred on the axis, which is where a fraction's bar lies.
_HALF_LINE = 0.5
_BASELINE = 0.34
_GAP = 0.12
_UNDERLINE = 0.2
_HOOK = 0.6
_IN_FRACTION = 0.9
_IN_EXPONENT = 0.65
_IN_GRID = 0.85
_ROW_PITCH = 1.45
_COLUMN_GAP = 0.6
_SERIF = 0.22


@dataclass(frozen=True)
class Run:
    """Words, placed by the left end of their baseline."""

    text: str
    at: Point
    size: int
    tint: Tint | None


@dataclass(frozen=True)
class Stroke:
    """A fraction's bar, a root's sign, a matrix's bracket or a blank's frame."""

    points: tuple[Point, ...]
    tint: Tint | None


@dataclass(frozen=True)
class Spot:
    """The rectangle that a term takes, with room for its underline at the bottom."""

    term: Term
    at: Point
    size: Point
    framed: bool = False
    """The term is a lone sign. A line under it would make `<` look like `≤`, and `−` like `=`."""


@dataclass(frozen=True)
class Box:
    """A piece of a formula. x runs from its left edge, and y down from its axis."""

    width: float = 0
    above: float = 0
    below: float = 0
    runs: tuple[Run, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    spots: tuple[Spot, ...] = ()

    @property
    def height(self) -> float:
        return self.above + self.below

    def holding(self, other: Box, x: float, y: float = 0) -> Box:
        """Add another box at an offset, and grow to fit it."""

        def moved(point: Point) -> Point:
            return point[0] + x, point[1] + y

        runs = [Run(it.text, moved(it.at), it.size, it.tint) for it in other.runs]
        strokes = [Stroke(tuple(map(moved, it.points)), it.tint) for it in other.strokes]
        spots = [Spot(it.term, moved(it.at), it.size, it.framed) for it in other.spots]
        return Box(
            max(self.width, x + other.width),
            max(self.above, other.above - y),
            max(self.below, other.below + y),
            (*self.runs, *runs),
            (*self.strokes, *strokes),
            (*self.spots, *spots),
        )


@dataclass(frozen=True)
class Typesetter:
    words: Callable[[Maths | Message], str]
    measure: Callable[[str, int], float]
    """The width of a text at a size."""

    def fit(self, formula: Formula, width: float, largest: int, smallest: int) -> Box:
        """Lay out at the largest size that is no wider than `width`, or else at the smallest."""
        if largest > smallest:
            if (box := self.lay_out(formula, largest)).width <= width:
                return box
            # Width goes nearly with size, and each size that is measured stays in memory.
            largest = min(largest - 1, ceil(largest * width / box.width))
        boxes = (self.lay_out(formula, size) for size in range(largest, smallest, -1))
        fitting = next((box for box in boxes if box.width <= width), None)
        return fitting or self.lay_out(formula, smallest)

    def lay_out(self, formula: Formula, size: int, tint: Tint | None = None) -> Box:
        match formula:
            case Maths(source) if found := _FRACTION.search(source):
                before, after = Maths(source[: found.start()]), Maths(source[found.end() :])
                stacked = Over(Maths(found[1]), Maths(found[2]))
                return self.lay_out(Row((before, stacked, after)), size, tint)
            case Maths() | Message():
                text, half = self.words(formula), size * _HALF_LINE
                run = Run(text, (0, size * _BASELINE), size, tint)
                return Box(self.measure(text, size), half, half, (run,)) if text else Box()
            case Row(parts):
                box = Box()
                for part in parts:
                    box = box.holding(self.lay_out(part, size, tint), box.width)
                return box
            case Over():
                return self._fraction(formula, size, tint)
            case Root(radicand):
                return _under_root(self.lay_out(radicand, size, tint), size, tint)
            case Power(base, exponent):
                box = self.lay_out(base, size, tint)
                raised = self.lay_out(exponent, round(size * _IN_EXPONENT), tint)
                return box.holding(raised, box.width, raised.below / 3 - box.above)
            case Grid():
                return self._grid(formula, size, tint)
            case Blank():
                return self._blank(formula, size)
            case Term(Maths(source)) if _SIGN.fullmatch(source):
                return self._framed(formula, source, size)
            case Term():
                box = self.lay_out(formula.body, size, formula.tint)
                box = replace(box, below=box.below + size * _UNDERLINE)
                spot = Spot(formula, (0, -box.above), (box.width, box.height))
                return replace(box, spots=(spot, *box.spots))
            case _:
                assert_never(formula)

    def _framed(self, term: Term, source: str, size: int) -> Box:
        """Centre a sign in a square. It is printed with spaces, as a lone `/` is no division."""
        text, half = self.words(Maths(f" {source.strip()} ")).strip(), size * _HALF_LINE
        margin = 2 * size * _GAP if source != source.strip() else 0
        left = margin + half - self.measure(text, size) / 2
        run = Run(text, (left, size * _BASELINE), size, term.tint)
        spot = Spot(term, (margin, -half), (2 * half, 2 * half), framed=True)
        return Box(2 * (half + margin), half, half, (run,), spots=(spot,))

    def _grid(self, grid: Grid, size: int, tint: Tint | None) -> Box:
        """Centre each cell in its column, and the rows on the axis."""
        em = round(size * _IN_GRID)
        rows = [[self.lay_out(cell, em, tint) for cell in cells] for cells in grid.rows]
        pitch, gap, serif = em * _ROW_PITCH, em * _COLUMN_GAP, em * _SERIF
        half, box, x = pitch * len(rows) / 2, Box(), serif + gap * 0.75
        for cells in zip(*rows, strict=True):
            width = max(cell.width for cell in cells)
            for index, cell in enumerate(cells):
                box = box.holding(cell, x + (width - cell.width) / 2, (index + 0.5) * pitch - half)
            x += width + gap
        right = x - gap / 4
        brackets = tuple(
            Stroke(((edge + way, -half), (edge, -half), (edge, half), (edge + way, half)), tint)
            for edge, way in ((serif, serif), (right, -serif))
        )
        return box.holding(Box(right + serif, half, half, strokes=brackets), 0)

    def _blank(self, blank: Blank, size: int) -> Box:
        """Frame a question mark for the answer in hand, and leave a line for one still to come."""
        half = size * _HALF_LINE
        side, low = 2 * half, half * 0.8
        if not blank.in_hand:
            return Box(
                side, half, half, strokes=(Stroke(((half / 2, low), (side - half / 2, low)), None),)
            )
        corners = ((0, -half), (side, -half), (side, half), (0, half), (0, -half))
        mark = self.lay_out(Maths("?"), round(size * _IN_GRID), Tint.VIOLET)
        frame = Box(side, half, half, strokes=(Stroke(corners, Tint.VIOLET),))
        return frame.holding(mark, half - mark.width / 2)

    def _fraction(self, over: Over, size: int, tint: Tint | None) -> Box:
        smaller, gap = round(size * _IN_FRACTION), size * _GAP
        top = self.lay_out(over.numerator, smaller, tint)
        bottom = self.lay_out(over.denominator, smaller, tint)
        width = max(top.width, bottom.width) + 4 * gap
        bar = Box(width, strokes=(Stroke(((gap, 0), (width - gap, 0)), tint),))
        box = bar.holding(top, (width - top.width) / 2, -gap - top.below)
        return box.holding(bottom, (width - bottom.width) / 2, gap + bottom.above)


def _under_root(inner: Box, size: int, tint: Tint | None) -> Box:
    hook, gap = size * _HOOK, size * _GAP
    top, end = -inner.above - gap, hook + inner.width + 2 * gap
    points = ((0, gap), (hook * 0.2, 0), (hook * 0.55, inner.below), (hook, top), (end, top))
    return Box(end, gap - top, strokes=(Stroke(points, tint),)).holding(inner, hook + gap)
