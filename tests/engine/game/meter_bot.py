"""Runs the benchmark's frame meter on a clock that moves only when it is told to."""

from types import SimpleNamespace
from unittest.mock import patch

from numerola.bots import bench
from numerola.bots.running import run_bot

GAME, BOT, EMPTY = 1, 16, 256


def start(session):
    run_bot(session, check())


async def check():
    clock = SimpleNamespace(now=0)

    def spend(seconds):
        clock.now += seconds
        return seconds

    class Thinking:
        def __await__(self):
            while spend(BOT):
                yield

    playing = SimpleNamespace(playing=True, profile=SimpleNamespace(place="here"))
    bot = SimpleNamespace(session=playing, place="here", on_site=True, scenery=lambda: "here")
    with (
        patch.object(bench, "perf_counter", lambda: clock.now),
        patch.object(bench.profiling, "seconds", lambda: clock.now),
    ):
        meter = bench._FrameMeter(bot, SimpleNamespace(frame=lambda: spend(EMPTY)))
        moves = meter.excluding(Thinking()).__await__()
        for _ in range(500):
            spend(GAME)
            next(moves)
            meter.count_frame()
    assert set(meter.empty_frames["here"]) == {EMPTY}
    assert set(meter.scripts["here"]) == set(meter.frames["here"]) == {GAME}
    return "meter: passed"
