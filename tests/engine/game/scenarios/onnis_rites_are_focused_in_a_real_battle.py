from dataclasses import replace

from numerola.bots.captain import Captain
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.combat.commands import EndTurn
from numerola.rules.combat.orders import Order, order_at
from numerola.rules.journey.shortcuts import dev_profile
from numerola.services.content import load_content


def start(session):
    run_bot(session, play(Playthrough(session)))


def towards_focus(battle, skill):
    """Give the next command on the way to Focusing the skill. Other heroes pass."""
    if skill not in battle.active.skills:
        return EndTurn()
    units = [battle.active] if skill.shields else battle.opponents(battle.active)
    orders = (order_at(battle, unit.cell, skill, focus=True) for unit in units)
    return next((order.commands[0] for order in orders if isinstance(order, Order)), EndTurn())


async def play(bot):
    content = load_content()
    bot.session.create_profile("Ada")
    bot.session.profile = dev_profile(content.lands["chancewood"], "glade", 1)
    bot.session.launch = replace(bot.session.launch, dev="glade")
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    fight, panel = screen.battle, screen.puzzles
    captain = Captain(bot.hands, bot.album, fight)

    for name in ("fortunes_favour", "jinx", "dice_storm"):
        skill = content.skills[name]
        while True:
            await bot.play_until(screen, lambda: fight.desk.battle or panel.attempt)
            if panel.attempt:
                break
            await captain._issue(fight.desk.battle, towards_focus(fight.desk.battle, skill))
        await bot.album.shoot(name, 60)
        assert panel.attempt.puzzle.topic in skill.focus.topics
        assert fight.ritual.stage.drawing.sketch.tags
        await bot.play_until(screen, lambda: fight.desk.battle or not fight.battle)
    return "scenario: passed"
