from dataclasses import replace

from godot import Key, Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.combat.state import Side
from numerola.rules.journey.shortcuts import dev_profile
from numerola.services.content import load_content


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    session = bot.session
    session.launch = replace(session.launch, dev="boss")
    session.create_profile("Ada")
    session.profile = dev_profile(load_content().lands["numerola"], "boss", 1)
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    arena = screen.scene.encounters[0].arena.terrain.tiles
    assert min(map(screen.party.leader.cell.distance, arena)) == 2

    await bot.play_until(screen, lambda: screen.battle.desk.battle)
    waiting = screen.battle.desk.battle
    await bot.hands.press(Key.KEY_Q)
    assert screen.battle.desk.battle is waiting
    assert "Auto cannot" in screen.battle.hud.card_warning.text

    (golem,) = waiting.standing(Side.FOES)
    behind = golem.cell.shifted(-1, -1)
    while not screen.view.settled:
        await bot.hands.wait()
    for aside, picked in ((0, golem.cell), (11, behind)):
        place = screen.battle.troupe.board.top_of(behind) + Vector2(aside, 0)
        await bot.hands.hover(screen.view.to_screen(place))
        assert screen.battle.desk.aim.cursor == picked

    await bot.leave_by("%Retreat")
    screen = await bot.screen(LandScreen)
    assert session.journey.battle is None
    assert screen.party.leader.cell not in arena

    await bot.play_until(screen, lambda: "boss" in session.journey.marks and screen.notice.visible)
    gold = session.journey.gold
    session.flush()
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    assert screen.dialogue.line == screen.land.stage("boss").victory[0]
    await bot.play_until(screen, lambda: screen.explorer.active)
    assert (screen.area.id, session.journey.gold) == ("village", gold)
    return "scenario: passed"
