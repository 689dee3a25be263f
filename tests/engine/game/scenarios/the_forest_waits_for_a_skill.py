from godot import Key
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.bots.walker import Walker


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    screen = await bot.enter_land()
    await bot.play_until(screen, lambda: screen.puzzles.attempt)
    await bot.hands.push(screen.puzzles.leave)
    assert screen.journey.marks == {"visited_village", "met_vesa"}

    walker = Walker(bot.hands, bot.album, screen)
    while not screen.dialogue.line:
        if screen.explorer.active and not screen.party.leader.walking:
            await walker.head_for("forest")
        await bot.hands.wait()
    assert "learn a skill" in screen.dialogue.words.text
    while not screen.explorer.active:
        await bot.hands.press(Key.KEY_E)
    assert screen.party.leader.cell not in screen.scene.encounters[0].arena.terrain.tiles
    return "scenario: passed"
