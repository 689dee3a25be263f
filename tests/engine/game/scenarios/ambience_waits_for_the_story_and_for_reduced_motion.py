from dataclasses import replace

from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.journey.shortcuts import dev_profile
from numerola.services.content import load_content


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    session = bot.session
    session.create_profile("Ada")

    async def visit(stop):
        session.profile = dev_profile(load_content().lands["tidewatch"], stop, 1)
        await bot.curtain.go_on()
        return (await bot.screen(LandScreen)).scene.map

    def reduce_motion(reduced):
        session.change_settings(replace(session.settings, reduced_motion=reduced))

    async def turns(painted):
        beam = painted.get_node("Ambience/LighthouseBeam1/Beam")
        before = beam.rotation
        await bot.hands.wait(10)
        return beam.rotation != before

    assert not await turns(await visit("boss"))
    rock = await visit("home")
    assert await turns(rock)
    reduce_motion(True)
    assert not await turns(rock)

    rain = (await visit("reef")).get_node("Ambience/Rain1")
    assert not rain.visible
    reduce_motion(False)
    assert rain.visible
    return "scenario: passed"
