"""The way that a teacher would show for a calculation in the head. It depends on the numbers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from numerola.rules.text import Maths, Message, msg


@dataclass(frozen=True)
class Way:
    hints: tuple[Message, Message, Message]
    solution: tuple[Message, ...]


def written(start: int, change: int) -> str:
    return f"{start} {'+' if change > 0 else '-'} {abs(change)}"


def tens_and_ones(change: int) -> tuple[int, int]:
    """Split a change into two that have its sign."""
    ones = change % 10 if change > 0 else -(-change % 10)
    return change - ones, ones


def way_to_add(start: int, change: int) -> Way:
    """Choose a way to add `change`, or to subtract if it is negative."""
    if change > 0:
        nudge = msg("Start at {start} and go up by {amount}.", start=start, amount=change)
        to_ten = -start % 10
    else:
        nudge = msg("Start at {start} and go down by {amount}.", start=start, amount=-change)
        to_ten = -(start % 10)
    if abs(change) > 10:
        return _in_two_jumps(nudge, start, *tens_and_ones(change))
    if max(start, start + change) <= 10:
        return _by_counting(nudge, start, change)
    if 0 < abs(to_ten) < abs(change):
        return _in_two_jumps(nudge, start, to_ten, change - to_ten)
    return _within_a_ten(nudge, start, change)


def way_to_multiply(rows: int, columns: int) -> Way:
    nudge = msg(
        "Look at the dots. Rows: {rows}. Dots in each row: {columns}.", rows=rows, columns=columns
    )
    fewer, more = sorted((rows, columns))
    result = msg("So {working}.", working=Maths(f"{rows} * {columns} = {rows * columns}"))
    if columns > 10:
        return _in_two_groups(nudge, (rows, 10), (rows, columns - 10))
    if fewer <= 3:
        total = " + ".join([str(more)] * fewer)
        groups = msg("You can see {groups} groups of {size} dots.", groups=fewer, size=more)
        added = msg("Together: {working}.", working=Maths(f"{total} = {rows * columns}"))
        add = msg("Add the groups: {sum}.", sum=Maths(total))
        return Way((nudge, groups, add), (added, result))
    if jump := next((size for size in (10, 5) if size in (rows, columns)), None):
        stops = range(jump, rows * columns + 1, jump)
        count = msg("Count in jumps of {jump}. Make {jumps} jumps.", jump=jump, jumps=len(stops))
        begun = msg("Go on from here: {numbers}", numbers=_listed((*stops[:3], "…")))
        counted = msg("Count in jumps: {numbers}.", numbers=_listed(stops))
        return Way((nudge, count, begun), (counted, result))
    easy = 5 if rows > 5 else 2
    return _in_two_groups(nudge, (easy, columns), (rows - easy, columns))


def _by_counting(nudge: Message, start: int, change: int) -> Way:
    one = 1 if change > 0 else -1
    said = range(start + one, start + change + one, one)
    hints = (
        nudge,
        msg("Count one at a time, and raise a finger for each number that you say."),
        msg(
            "Say {first} first. Stop when {amount} fingers are up.", first=said[0], amount=len(said)
        ),
    )
    counted = (
        msg("Count on from {start}: {numbers}.", start=start, numbers=_listed(said))
        if change > 0
        else msg("Count back from {start}: {numbers}.", start=start, numbers=_listed(said))
    )
    return Way(hints, (counted, msg("So {working}.", working=_worked(start, change))))


def _within_a_ten(nudge: Message, start: int, change: int) -> Way:
    """Set the tens aside. From a full ten, one of them is needed to subtract from."""
    ones = start % 10 or 10
    tens, split = start - ones, Maths(f"{start - ones} + {ones}")
    hints = (
        nudge,
        msg("Think of {start} as {split}. Put {tens} aside.", start=start, split=split, tens=tens),
        msg("Work out {rest}, and add {tens} back.", rest=Maths(written(ones, change)), tens=tens),
    )
    solution = (
        msg("Split the first number: {split}.", split=Maths(f"{start} = {split.source}")),
        msg("First {working}.", working=_worked(ones, change)),
        msg("Then {working}.", working=Maths(f"{tens} + {ones + change} = {start + change}")),
    )
    return Way(hints, solution)


def _in_two_jumps(nudge: Message, start: int, first: int, second: int) -> Way:
    middle, jump = start + first, Maths(written(start, first))
    hints = (
        nudge,
        msg("Jump the tens first, and the ones after. Begin with {jump}.", jump=jump)
        if abs(first) >= 10
        else msg("Jump to a full ten first, and then the rest. Begin with {jump}.", jump=jump),
        msg(
            "The first jump takes you to {middle}. Now work out {jump}.",
            middle=middle,
            jump=Maths(written(middle, second)),
        ),
    )
    split = Maths(f"{abs(first + second)} = {abs(first)} + {abs(second)}")
    solution = (
        msg("Split the second number: {split}.", split=split),
        msg("First {working}.", working=_worked(start, first)),
        msg("Then {working}.", working=_worked(middle, second)),
    )
    return Way(hints, solution)


def _in_two_groups(nudge: Message, *groups: tuple[int, int]) -> Way:
    first, second = (f"{rows} * {columns}" for rows, columns in groups)
    easy, rest = (rows * columns for rows, columns in groups)
    hints = (
        nudge,
        msg(
            "Split the dots into two easier groups: {first} and {second}.",
            first=Maths(first),
            second=Maths(second),
        ),
        msg("Add the groups: {sum}.", sum=Maths(written(easy, rest))),
    )
    solution = (
        msg("First {working}.", working=Maths(f"{first} = {easy}")),
        msg("Then {working}.", working=Maths(f"{second} = {rest}")),
        msg("Together: {working}.", working=_worked(easy, rest)),
    )
    return Way(hints, solution)


def _worked(start: int, change: int) -> Maths:
    return Maths(f"{written(start, change)} = {start + change}")


def _listed(numbers: Iterable[int | str]) -> Maths:
    return Maths(", ".join(map(str, numbers)))
