"""Floors and boxes: the area left bare, a volume, and a side found from the perimeter."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note
from numerola.rules.puzzles.pictures import Cuboid, TileShape
from numerola.rules.puzzles.topics.measures.riddle import Measure, Riddle, so, told, work_out
from numerola.rules.puzzles.topics.measures.units import M_CM, amount, decimal
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, msg

_FLOORS = (
    msg("The parlour floor measures {floor}. A snoring rug covers {cover} of it."),
    msg("The crypt floor measures {floor}. The giant's hanky covers {cover} of it."),
    msg("The attic floor measures {floor}. A giant cobweb covers {cover} of it."),
)
_LARGE_BOXES = (
    msg("The sea serpent's bed is a box {length} long, {width} wide and {height} high."),
    msg("A crate marked DO NOT TICKLE is {length} long, {width} wide and {height} high."),
    msg("A block of wobbling ghost jelly is {length} long, {width} wide and {height} high."),
)
_SMALL_BOXES = (
    msg("The mummy's bandage box is {length} long, {width} wide and {height} high."),
    msg("A tin of spare cobwebs is {length} long, {width} wide and {height} high."),
)
_ROOMS = (
    msg("A ghost paces once round a rectangular room, {perimeter} in all. Its length is {length}."),
    msg("A rectangular pumpkin patch is {length} long. The fence round it measures {perimeter}."),
    msg("A rectangular dance floor is {length} long. It has {perimeter} of cobwebs all round."),
)

_LENGTH = term(msg("length"), Tint.BLUE, msg("How long the shape is."))
_BREADTH = term(msg("width"), Tint.GREEN, msg("How wide the shape is."))


@cache
def _coverings(bare: int, longest: int) -> list[tuple[int, ...]]:
    """List the floors, and the covers that fit on them, that leave this much bare."""
    sizes = [
        (long, short) for long in range(2, longest + 1) for short in range(1, min(long, 6) + 1)
    ]
    return [
        (a, b, c, d)
        for (a, b), (c, d) in product(sizes, sizes)
        if b > 1 and c <= a and d <= b and a * b - c * d == bare and a + b - c - d != bare
    ]


def _bare_floor(level: int, rng: Random, answer: int) -> Riddle:
    length, width, long, short = rng.choice(_coverings(answer, 7 if level == 1 else 9))
    whole, covered = length * width, long * short
    floor = Maths(f"{length}\u00a0m × {width}\u00a0m")
    cover = {
        1: amount(covered, "m^2"),
        2: Maths(f"{long}\u00a0m × {short}\u00a0m"),
        3: Maths(f"{long * 100}\u00a0cm × {short * 100}\u00a0cm"),
    }[level]
    gap = f"{length} * {width} - " + (str(covered) if level == 1 else f"{long} * {short}")
    hints = (
        msg("Take the covered area from the area of the whole floor."),
        M_CM.reminder if level == 3 else msg("A rectangle's area is its length times its width."),
        work_out(gap),
    )
    solution = [M_CM.to_large(side * 100) for side in dict.fromkeys((long, short)) if level == 3]
    solution.append(msg("Whole floor: {working}.", working=Maths(f"{length} * {width} = {whole}")))
    slips = [
        (covered, msg("That is the covered part. How much is bare?")),
        (whole, msg("That is the whole floor. Some of it is covered.")),
    ]
    added = msg("It looks as if you added the sides. For an area, multiply them.")
    if level == 1:
        slips.append((abs(length + width - covered), added))
    else:
        solution.append(msg("Covered: {working}.", working=Maths(f"{long} * {short} = {covered}")))
        apart = msg("Do not subtract side from side. Find the two areas first.")
        slips += [
            (length + width - long - short, added),
            ((length - long) * (width - short), apart),
        ]
    return Riddle(
        told(rng, _FLOORS, floor=floor, cover=cover),
        msg("How many square metres of floor are bare?"),
        "m²",
        hints,
        [*solution, so(f"{whole} - {covered}", answer)],
        slips,
        _floor_plan(length, width, *((0, 0) if level == 3 else (long, short))),
    )


def _floor_plan(length: int, width: int, long: int, short: int) -> TileShape:
    """Lay out a floor, with the part that is covered in a colour of its own."""
    cells = [Cell(x, y) for y in range(width) for x in range(length)]
    covered = tuple(Cell(x, y) for y in range(short) for x in range(long))
    bare = tuple(cell for cell in cells if cell not in covered)
    return TileShape.of(*filter(None, (bare, covered)), measured=True)


@cache
def _boxes(volume: int, halves: bool) -> list[tuple[Fraction, ...]]:
    """List the edges that give a volume, but not by adding them."""
    edges = [Fraction(n, 2) for n in range(1, 13)] if halves else [*map(Fraction, range(1, 10))]
    return [
        box
        for box in product(edges, repeat=3)
        if prod(box) == volume != sum(box) and box[0] >= box[1] and box[2] <= 4
    ]


def _box_volume(level: int, rng: Random, answer: int) -> Riddle:
    length, width, height = edges = rng.choice(_boxes(answer, halves=level > 1))
    scale, unit = (10, "cm") if level == 3 else (1, "m")
    long, wide, high = (amount(edge * scale, unit) for edge in edges)
    base = f"{decimal(length * scale)} * {decimal(width * scale)}"
    whole = f"{base} * {decimal(height * scale)}"
    nudge = msg("A box's volume is its length times its width times its height.")
    if level == 3:
        question = msg("What is its volume in litres?")
        litre = msg("A litre is 1000\u00a0cm³.")
        hints = (nudge, litre, work_out(f"{whole} / 1000"))
        cubic = msg("In cubic centimetres: {working}.", working=Maths(f"{whole} = {answer * 1000}"))
        own_slip = (answer * 1000, msg("That is in cubic centimetres. Change it to litres."))
        solution = [cubic, litre, so(f"{answer * 1000} / 1000", answer)]
    else:
        question = msg("What is its volume in cubic metres?")
        hints = (
            nudge,
            msg("Start with the area of the base: {base}.", base=Maths(base)),
            work_out(whole),
        )
        own_slip = (prod(map(int, edges)), msg("Do not drop the halves: they change the volume."))
        solution = [nudge, so(whole, answer)]
    face = msg("That uses only two of the edges. A volume needs all three.")
    return Riddle(
        told(
            rng, _SMALL_BOXES if level == 3 else _LARGE_BOXES, length=long, width=wide, height=high
        ),
        question,
        "l" if level == 3 else "m³",
        hints,
        solution,
        [
            (length * width, face),
            (sum(edges), msg("It looks as if you added the edges. Multiply them instead.")),
            (length * width + height, msg("Multiply by the height too. Do not add it.")),
            (length * height, face),
            (width * height, face),
            own_slip,
        ],
        Cuboid(length * scale, width * scale, height * scale, unit),
    )


def _missing_side(level: int, rng: Random, answer: int) -> Riddle:
    length = answer + rng.randint(1, 4 if level == 1 else 12)
    half = length + answer
    perimeter = 2 * half
    around = amount(perimeter * 100, "cm") if level == 3 else amount(perimeter, "m")
    way = msg("One length and one width make half of the way round.")
    nudge = msg("The way round is two lengths and two widths.")
    changes = [M_CM.to_large(perimeter * 100)] if level == 3 else []
    halved = msg("Half of the way round: {working}.", working=Maths(f"{perimeter} / 2 = {half}"))
    last = work_out(f"{perimeter} / 2 - {length}")
    one_length = msg("That takes away only one length. A rectangle has two.")
    return Riddle(
        told(rng, _ROOMS, perimeter=around, length=amount(length, "m")),
        msg("How many metres wide is it?"),
        "m",
        (M_CM.reminder if level == 3 else nudge, way, last),
        [*changes, halved, so(f"{half} - {length}", answer)],
        [
            (2 * answer, msg("That is both widths together. Halve it.")),
            (Fraction(perimeter, 4), msg("Dividing by 4 works only for a square.")),
            (Fraction(perimeter - length, 2), one_length),
            (perimeter - length, one_length),
            (half, msg("That is a length and a width together.")),
            (length, msg("That is the length. The question asks for the width.")),
        ],
    )


MEASURES = (
    Measure(
        "bare_floor",
        range(2, 10),
        _bare_floor,
        Note(
            msg("Square metres"),
            row(msg("area"), " = ", _LENGTH, " * ", _BREADTH),
            msg("Find each area with its sides in metres. Then take the covered area away."),
        ),
    ),
    Measure(
        "box_volume",
        range(2, 10),
        _box_volume,
        Note(
            msg("Volume"),
            row(
                "V = ",
                _LENGTH,
                " * ",
                _BREADTH,
                " * ",
                term(msg("height"), Tint.VIOLET, msg("How many layers of cubes there are.")),
            ),
            msg(
                "Volume counts the cubes that fill a box. A cube with 10\u00a0cm edges is a litre."
            ),
        ),
    ),
    Measure(
        "missing_side",
        range(1, 10),
        _missing_side,
        Note(
            msg("Perimeter and sides"),
            row(msg("perimeter"), " = 2 * (", _LENGTH, " + ", _BREADTH, ")"),
            msg(
                "The perimeter is the way round. Halve it and take away one side to get the other."
            ),
        ),
    ),
)
