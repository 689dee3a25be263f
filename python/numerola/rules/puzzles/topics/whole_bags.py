"""Multiplying, and then rounding up because a shop sells no part of a bag."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.pictures import DotArray
from numerola.rules.text import Maths, Message, msg

TOPIC = "whole_bags"

_FORMULA = row(
    term(msg("bags"), Tint.VIOLET, msg("The smallest whole number that is enough.")),
    " >= ",
    term(msg("seeds"), Tint.BLUE, msg("The tiles times the seeds on each tile.")),
    " / ",
    term(msg("bag size"), Tint.GREEN, msg("How many seeds one bag holds.")),
)
NOTE = Note(
    msg("Rounding up"),
    _FORMULA,
    msg("Nobody sells part of a bag. If even one seed is left over, you need one more bag."),
)

_TILES_AND_SEEDS = {1: ((6, 9), (2, 5)), 2: ((11, 39), (2, 4)), 3: ((14, 48), (3, 6))}
_BAG_SIZES = {1: (10,), 2: (10,), 3: (6, 8, 12, 20, 25)}


def make(level: int, rng: Random) -> Puzzle:
    tiles, per_tile = (rng.randint(*span) for span in _TILES_AND_SEEDS[level])
    return sowing(tiles, per_tile, rng.choice(_BAG_SIZES[level]), level)


def sowing(tiles: int, per_tile: int, size: int, level: int = 2) -> Puzzle:
    seeds = tiles * per_tile
    full, rest = divmod(seeds, size)
    bags = full + (rest > 0)
    not_bags = (seeds, msg("That is the number of seeds. Many seeds go in one bag."))
    steps = (
        integer_step(
            msg("How many seeds are needed?"),
            seeds,
            (
                tiles + per_tile,
                msg("It looks as if you added the two numbers. Multiply them instead."),
            ),
            (tiles, msg("That would be only one seed for each tile.")),
        ),
        integer_step(
            msg("How many bags would they fill to the top?"),
            full,
            not_bags,
            (full + 1, msg("The last of those would not be full.")),
            follows=f"{{0}} // {size}",
        ),
        integer_step(
            msg("How many bags must you buy?"),
            bags,
            (bags - 1, msg("Then some tiles would get no seeds. Leftover seeds need a bag too.")),
            (bags + 1, msg("That is one bag too many. It would never be opened.")),
            not_bags,
            follows="{1} + 1" if rest else "{1}",
        ),
    )
    product = f"{tiles} * {per_tile}"
    hints = (
        msg("Every tile gets the same number of seeds, so multiply."),
        msg(
            "Work out {product}. Then count in jumps of {size}.", product=Maths(product), size=size
        ),
        msg(
            "Work out {division}. If anything is left over, add one bag.",
            division=Maths(f"{seeds} / {size}"),
        ),
    )
    ending: tuple[Message, ...]
    if rest:
        ending = (
            msg(
                "The full bags hold {working}, which leaves {rest}.",
                working=Maths(f"{full} * {size} = {full * size}"),
                rest=rest,
            ),
            msg("The rest needs a bag too: {working}.", working=Maths(f"{full} + 1 = {bags}")),
        )
    else:
        division = Maths(f"{seeds} / {size} = {bags}")
        ending = (msg("Nothing is left over: {working}.", working=division),)
    solution = (msg("Seeds: {working}.", working=Maths(f"{product} = {seeds}")), *ending)
    text = msg(
        "A field has {tiles} tiles, and each takes {per_tile} seeds. A bag holds {size} seeds.",
        tiles=tiles,
        per_tile=per_tile,
        size=size,
    )
    picture = DotArray(per_tile, tiles) if level == 1 else None
    return Puzzle(TOPIC, level, text, steps, hints, solution, picture, _FORMULA)
