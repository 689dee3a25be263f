from dataclasses import replace

from godot import Vector2
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot
from numerola.rules.topdown.movement import move
from numerola.rules.topdown.plan import Spot
from numerola.rules.topdown.reach import in_reach

STRIDE, MOST_STRIDES = 0.25, 400


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen = await bot.arrive()
    view, house = screen.view, screen.house
    solved = tuple(replace(clue, tries=(clue.digit,)) for clue in screen.run.clues)
    screen.run = replace(screen.run, clues=solved)
    screen.hud.show_run(screen.run)
    for holder in house.holders:
        view.put(view.zone.to_spot(view.zone.props[holder].global_position))
        view.walker.stopped.emit()
        for _ in range(MOST_STRIDES):
            way = Spot(*Vector2.RIGHT.rotated(screen.hud.needle.rotation) * STRIDE)
            view.walker.walk(move(view.zone.plan, view.walker.spot, way), way, 0.05)
            if in_reach(view.zone.plan, view.walker.spot, view.walker.facing, {"Door"}):
                break
        else:
            raise AssertionError(f"from {holder}, the arrow leads to {view.walker.spot}")
        await bot.hands.wait()
    return "scenario: passed"
