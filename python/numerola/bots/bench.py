"""The benchmark's half inside the game: times calls, frames and planning while a bot plays."""

from __future__ import annotations

import json
import re
from array import array
from collections import defaultdict
from collections.abc import Awaitable, Generator, Iterable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from godot import Node2D, RenderingServer, Vector2, profiling
from numerola.bots.bot import Bot, bot_for
from numerola.bots.empty_window import EmptyWindow
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.resolution import Outcome
from numerola.rules.combat.tactics import next_command
from numerola.rules.journey.fighting import begin_battle
from numerola.rules.journey.shortcuts import journey_to
from numerola.rules.journey.story import Land
from numerola.services.arenas import land_arenas
from numerola.services.content import load_content

_CALLS = 200_000
_REPEATS = 7
_BATTLES, _MOST_ROUNDS = 10, 10
# Drawing every frame of a whole land would take minutes, so it is drawn in evenly spaced bursts.
_CYCLE, _BURST, _WARMING = 240, 40, 8
_FEWEST_FRAMES = 12


def start(session: Session) -> None:
    run_bot(session, _measure(session))


async def _measure(session: Session) -> str:
    call = _fastest_call()
    bot = bot_for(session)
    empty = EmptyWindow()
    meter = _FrameMeter(bot, empty)
    tree = session.get_tree()
    tree.process_frame.connect(meter.count_frame)
    await meter.excluding(bot.play())
    tree.process_frame.disconnect(meter.count_frame)
    empty.close()
    figures = {"call": call, f"memory {bot.place}": float(_peak_memory())}
    for part, frames in meter.frames.items():
        if len(frames) >= _FEWEST_FRAMES and meter.empty_frames[part]:
            figures[f"frame {part}"] = median(frames)
            figures[f"beside {part}"] = median(meter.empty_frames[part])
            figures[f"usual {part}"] = median(meter.scripts[part])
            figures[f"script {part}"] = _percentile_99(meter.scripts[part])
    if land := load_content().lands.get(bot.place):
        figures[f"plan {land.id}"] = _percentile_99(_planning_times(land))
    return "bench: " + json.dumps(figures)


class _FrameMeter:
    """Times frames, and the game's Python in each, apart for each part of the bot's place."""

    def __init__(self, bot: Bot, empty: EmptyWindow) -> None:
        self.frames: dict[str, list[float]] = defaultdict(list)
        self.scripts: dict[str, array[float]] = defaultdict(lambda: array("f"))
        self.empty_frames: dict[str, list[float]] = defaultdict(list)
        """A shared machine's speed drifts by the second, so these follow each burst at once."""
        self._bot, self._empty = bot, empty
        self._count, self._bot_time = 0, 0.0
        profiling.start()
        self._clock, self._script_time = perf_counter(), profiling.seconds()

    def count_frame(self) -> None:
        clock, script_time = perf_counter(), profiling.seconds()
        session = self._bot.session
        if session.playing and session.profile.place == self._bot.place and self._bot.on_site:
            part = self._bot.scenery()
            self.scripts[part].append(script_time - self._script_time - self._bot_time)
            if _WARMING <= self._count % _CYCLE < _BURST:
                self.frames[part].append(clock - self._clock - self._bot_time)
            if self._count % _CYCLE == _BURST - 1:
                self.empty_frames[part].append(self._empty.frame())
        self._count += 1
        RenderingServer.render_loop_enabled = self._count % _CYCLE < _BURST
        # The meter's own time, and above all its wait for the empty project, is not the game's.
        self._clock, self._script_time, self._bot_time = perf_counter(), profiling.seconds(), 0.0

    def excluding(self, bot: Awaitable[None]) -> Awaitable[None]:
        """Wrap the bot so that its own thinking is not counted as the game's."""
        meter = self

        class Timed:
            def __await__(self) -> Generator[Any, Any, None]:
                steps, reply = bot.__await__(), None
                while True:
                    began = perf_counter()
                    try:
                        request = steps.send(reply)
                    except StopIteration:
                        return
                    meter._bot_time += perf_counter() - began
                    reply = yield request

        return Timed()


def _fastest_call() -> float:
    node, place = Node2D(), Vector2(1, 2)
    times = []
    for _ in range(_REPEATS):
        began = perf_counter()
        for _ in range(_CALLS):
            node.position = place
        times.append((perf_counter() - began) / _CALLS)
    node.free()
    return min(times)


def _planning_times(land: Land) -> list[float]:
    """Play every battle on Auto, and add up the planning of each whole turn."""
    turns: dict[tuple[object, ...], float] = defaultdict(float)
    for stage, arena in land_arenas(land, load_content().fighters).items():
        for seed in range(_BATTLES):
            _, start = begin_battle(
                land, journey_to(land, stage, seed), land.stage(stage), arena, ()
            )
            battle = start.battle
            while not battle.winner and battle.round <= _MOST_ROUNDS:
                began = perf_counter()
                command = next_command(battle)
                turns[stage, seed, battle.round, battle.turn] += perf_counter() - began
                outcome = apply(battle, command)
                assert isinstance(outcome, Outcome)
                battle = outcome.battle
    return list(turns.values())


def _percentile_99(times: Iterable[float]) -> float:
    return quantiles(times, n=100)[-1]


def _peak_memory() -> int:
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024
