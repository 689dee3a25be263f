"""Time: how long something takes by a 24-hour clock, and fractions of an hour."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note
from numerola.rules.puzzles.pictures import Clocks
from numerola.rules.puzzles.topics.measures.riddle import (
    LAST_STEP_MISSED,
    MARKS_COUNTED,
    Measure,
    Riddle,
    gap_slips,
    so,
    told,
    work_out,
)
from numerola.rules.puzzles.topics.measures.units import Exchange, amount
from numerola.rules.text import Maths, Message, msg

_DAY = 24 * 60
_H_MIN = Exchange("h", "min", 60)

_SPANS = (
    msg("The ghost starts howling at {start} by the hall clock, and stops at {end}."),
    msg("The skeleton gets into the bath at {start} and climbs out at {end}."),
    msg("The vampire starts looking for his false teeth at {start}. He finds them at {end}."),
)
_WAITS = (
    msg("A giggle potion must bubble for {share} of an hour. It has bubbled for {done}."),
    msg("The ghost must practise booing for {share} of an hour. She has booed for {done}."),
    msg("The cobweb pie must bake for {share} of an hour. It has been in the oven for {done}."),
)
_SHARES = {
    1: "1/2 1/4 3/4",
    2: "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 5/6",
    3: "3/10 7/10 9/10 5/12 7/12 11/12 5/6 4/5",
}


def _clock(minutes: int) -> Message:
    hour, minute = divmod(minutes % _DAY, 60)
    return msg("{hour}:{minute}", hour=hour, minute=Maths(f"{minute:02}"))


def _elapsed_time(level: int, rng: Random, answer: int) -> Riddle:
    if level == 1:
        return _within_a_day(rng, answer)
    before = rng.randint(1, answer - 1)
    if level == 2:
        border, tick = _DAY + rng.choice((0, 10, 15, 20, 30, 45)), 60
    else:
        border, tick = 60 * rng.randint(19, 24), 1
    after = answer - before
    start, end = border - before * tick, border + after * tick
    unit, stop = ("h" if level == 2 else "min"), _clock(border)
    hints = (
        msg("The clock starts again from 0 at midnight. Count in two parts.")
        if level == 2
        else msg("The minutes start again from 0 on the hour. Count in two parts."),
        msg(
            "Count from {start} to {stop}, and then on to the end.", start=_clock(start), stop=stop
        ),
        msg("The first part is {time}. Add the rest to that.", time=amount(before, unit)),
    )
    solution = (
        _lasts(start, border, amount(before, unit)),
        _lasts(border, end, amount(after, unit)),
        so(f"{before} + {after}", answer),
    )
    return Riddle(
        told(rng, _SPANS, start=_clock(start), end=_clock(end)),
        msg("How many hours does that take?")
        if level == 2
        else msg("How many minutes does that take?"),
        unit,
        hints,
        solution,
        [
            (after, msg("That is only the time after {stop}.", stop=stop)),
            (before, msg("That is only the time before {stop}.", stop=stop)),
            (answer + 1, MARKS_COUNTED),
            (answer - 1, LAST_STEP_MISSED),
        ],
        Clocks(start % _DAY, end % _DAY),
    )


def _within_a_day(rng: Random, answer: int) -> Riddle:
    first = rng.randint(8, 23 - answer)
    last = first + answer
    hints = (
        msg("Both times are on the hour, so look only at the hours."),
        msg("Count on an hour at a time. Count the jumps, not the starting time."),
        work_out(f"{last} - {first}"),
    )
    return Riddle(
        told(rng, _SPANS, start=_clock(first * 60), end=_clock(last * 60)),
        msg("How many hours does that take?"),
        "h",
        hints,
        [so(f"{last} - {first}", answer)],
        [
            (answer + 1, MARKS_COUNTED),
            (answer - 1, LAST_STEP_MISSED),
            (last % 12 or 12, msg("That is where the hour hand ends up. How far does it move?")),
        ],
        Clocks(first * 60, last * 60),
    )


def _lasts(start: int, end: int, time: Maths | Message) -> Message:
    return msg("From {start} to {end} is {time}.", start=_clock(start), end=_clock(end), time=time)


def _hour_fractions(level: int, rng: Random, answer: int) -> Riddle:
    share = Fraction(rng.choice(_SHARES[level].split()))
    goal = int(share * 60)
    done = goal - answer
    minutes = f"60 / {share.denominator}" + (f" * {share.numerator}" if share.numerator > 1 else "")
    hints = (
        _H_MIN.reminder,
        msg("The whole time in minutes is {calculation}.", calculation=Maths(minutes)),
        work_out(f"{goal} - {done}"),
    )
    whole = msg("The whole time in minutes: {working}.", working=Maths(f"{minutes} = {goal}"))
    return Riddle(
        told(rng, _WAITS, share=Maths(str(share)), done=amount(done, "min")),
        msg("How many minutes are left?"),
        "min",
        hints,
        [whole, so(f"{goal} - {done}", answer)],
        [
            (share * 100 - done, msg("An hour has 60 minutes, not 100.")),
            *gap_slips(done, goal),
            (goal, msg("That is the whole time. Some of it has passed.")),
        ],
    )


MEASURES = (
    Measure(
        "elapsed_time",
        range(2, 10),
        _elapsed_time,
        Note(
            msg("Time taken"),
            None,
            msg(
                "Count on from the starting time. If you pass midnight or a full hour, "
                "stop there, count the rest, and add the two parts."
            ),
        ),
    ),
    Measure(
        "hour_fractions",
        range(1, 10),
        _hour_fractions,
        Note(
            msg("Parts of an hour"),
            row(
                term("3/4 h", Tint.BLUE, msg("Three of the four equal parts of an hour.")),
                " = ",
                term("45 min", Tint.GREEN, msg("A quarter is 15 minutes, and here are three.")),
            ),
            msg("Divide 60 minutes by the denominator, and multiply by the numerator."),
        ),
    ),
)
