from godot import Key
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot


def start(session):
    run_bot(session, play(Playthrough(session)))


async def lose(bot, screen):
    while not screen.notice.visible:
        await bot.hands.press(Key.KEY_SPACE if screen.battle.desk.battle else Key.KEY_E)


async def play(bot):
    screen = await bot.enter_land()
    await bot.play_until(screen, lambda: screen.battle.desk.battle)
    opening = screen.battle.desk.battle.units
    await lose(bot, screen)
    await bot.hands.push(screen.notice.retry)
    await bot.play_until(screen, lambda: screen.battle.desk.battle)
    assert screen.battle.desk.battle.units == opening

    await lose(bot, screen)
    await bot.hands.push(screen.notice.retreat)
    await bot.play_until(screen, lambda: screen.explorer.active)
    assert screen.party.leader.cell not in screen.scene.encounters[0].arena.terrain.tiles
    assert "fireball" in screen.journey.marks
    await bot.play_until(screen, lambda: "forest" in screen.journey.marks)
    return "scenario: passed"
