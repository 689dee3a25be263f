from dataclasses import replace
from random import Random

from godot import spawn
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.combat.rites import RITES
from numerola.rules.combat.state import Charge
from numerola.rules.journey.shortcuts import dev_profile
from numerola.services.content import load_content


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    land = load_content().lands["eigenvale"]
    bot.session.create_profile("Ada")
    bot.session.profile = dev_profile(land, "mines", 1)
    bot.session.launch = replace(bot.session.launch, dev="mines")
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    fight, panel = screen.battle, screen.puzzles
    await bot.play_until(screen, lambda: fight.desk.battle)
    opening = fight.desk.battle
    hero = opening.active
    foe = min(opening.opponents(hero), key=lambda foe: foe.cell.distance(hero.cell))
    skills = [t.skill for t in land.trials if t.skill and t.skill.focus and t.skill.focus.rite]
    assert len(skills) == 5

    for skill in skills:
        charge = Charge(skill, skill.focus, foe.id)
        battle = opening.with_unit(replace(hero, charge=charge))
        riddle = RITES[skill.focus.rite].pose(battle, charge, foe, Random(1))
        fight.ritual.host.forget_answers()
        held = spawn(fight.ritual.hold(battle, riddle), owner=fight)
        if skill.focus.seconds:
            await bot.hands.wait(60)
            await bot.hands.push(panel.proceed)
        await bot.album.shoot(skill.id, 60)
        assert panel.clock.visible == bool(skill.focus.seconds)
        assert fight.ritual.stage.drawing.sketch.strokes
        for step in riddle.puzzles[0].steps:
            await bot.hands.type(step.shown("en"))
            await bot.hands.push(panel.check)
            await bot.hands.wait(20)
        assert (await held).grades[0].right
    return "scenario: passed"
