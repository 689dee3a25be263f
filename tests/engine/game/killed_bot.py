import hashlib
import os
import signal
import time

from numerola.bots import front_door
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.services.saves.profiles import dump_profile


def start(session):
    run_bot(session, play(Playthrough(session)))


def moment(screen):
    battle = screen.battle.battle
    state = (screen.puzzles.attempt, battle and (battle.units, battle.dice, battle.riddle))
    return hashlib.sha256(repr(state).encode()).hexdigest()


async def play(bot):
    if bot.session.last_player is None:
        screen = await bot.enter_land()
    else:
        await front_door.resume(bot.hands, bot.album, bot.session)
        screen = await bot.screen(LandScreen)
        await bot.play_until(screen, lambda: screen.puzzles.attempt)
        print("found", moment(screen), flush=True)
        if screen.battle.battle:
            await bot.play_until(screen, lambda: "forest" in screen.journey.marks)
            return "done"
        await bot.play_until(screen, lambda: screen.battle.battle)
    await bot.play_until(screen, lambda: screen.puzzles.attempt and screen.puzzles.attempt.marks)
    print("left", moment(screen), flush=True)
    # Nothing asks for a save: the game must write it by itself.
    wanted = dump_profile(bot.session.profile)
    while not any(path.read_bytes() == wanted for path in bot.session.data_dir.rglob("*.json")):
        time.sleep(0.2)
    os.kill(os.getpid(), signal.SIGKILL)
    return "not killed"
