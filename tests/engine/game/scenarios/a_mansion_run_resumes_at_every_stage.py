from dataclasses import replace

from numerola.bots.locksmith import Locksmith
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot
from numerola.nodes.mansion.mansion_screen import MansionScreen
from numerola.nodes.ui.world_map import WorldMap
from numerola.rules.topdown.plan import Spot


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    async def resume():
        bot.mansion = await bot.quit_and_resume(MansionScreen)
        return bot.mansion

    screen = await bot.arrive()
    first = screen.run
    clues = (replace(first.clues[0], holder="Furniture/Removed"), *first.clues[1:])
    edited = replace(first, clues=clues, position=Spot(-40.0, 3.0))
    bot.session.profile = bot.session.profile.with_run(edited)
    screen = await resume()
    assert len(screen.house.sparkles) == 6
    await bot.open_clue(0)
    assert screen.run.clues[0].puzzle == first.clues[0].puzzle
    await bot.answer(first.code[0])
    screen = await resume()
    assert screen.run.roaming
    assert len(screen.house.sparkles) == 5

    await bot.rambler.use(screen.house.door)
    await Locksmith(bot.hands, screen).set_code(first.code)
    screen = await resume()
    assert [dial.face.text for dial in screen.padlock.dials] == list(map(str, first.code))
    await bot.hands.push(screen.padlock.escape)
    screen = await resume()
    assert "Walk south" in screen.hud.message.text

    corner = screen.view.zone.to_spot(screen.house.door.global_position)
    await bot.rambler.walk_to(Spot(corner.x + 0.5, corner.y + 0.5))
    screen = await resume()
    await bot.hands.push(screen.ending.look_back)
    await bot.hands.push(screen.ending.to_map)
    await bot.screen(WorldMap)
    assert "mansion" in bot.session.profile.cleared
    assert bot.session.profile.mansion[first.seed].number == 2
    return "scenario: passed"
