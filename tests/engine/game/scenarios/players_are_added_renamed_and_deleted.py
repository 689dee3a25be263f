from dataclasses import replace

from godot import Key
from numerola.bots import front_door
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.app.curtain import TITLE_SCREEN

AWKWARD = "[b]{x}%s../🦊"


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    for use_mouse in (True, False):
        bot.hands.mode = "mouse" if use_mouse else "keys"
        await manage_players(bot, bot.session, bot.hands, bot.album)
    return "scenario: passed"


async def to_title(bot):
    await bot.curtain.change_screen(TITLE_SCREEN)
    return await front_door.reach_title(bot.hands, bot.session)


async def manage_players(bot, session, hands, album):
    for name in ("Clever Fox", "Brave Otter"):
        await front_door.enter(hands, album, session)
        assert session.profile.name == name
        session.profile = left = replace(session.profile, notes=name)
        title = await to_title(bot)
    assert title.resume.text == "Continue\nBrave Otter"
    await front_door.resume(hands, album, session)
    assert session.profile == left
    assert session.profile is not left
    title = await to_title(bot)

    await hands.push(title.players)
    window = title.get_node("PlayersWindow")
    await album.shoot("players")
    for name in ("Play", AWKWARD):
        row = next(row for row in window.rows if row.player.id == "1")
        await hands.push(row.rename)
        naming = window.get_node("NameWindow")
        await hands.type("brave OTTER")
        await hands.push(naming.accept)
        assert naming.visible
        assert naming.advice.messages[0].id.startswith("Someone here has that name")
        await album.shoot("name-taken")
        await hands.type(name)
        await hands.press(Key.KEY_ENTER)
        assert {row.choose.text for row in window.rows} == {name, "Brave Otter"}

    await hands.push(window.rows[0].delete)
    await album.shoot("delete")
    await hands.push(window.delete_window.keep, Key.KEY_ENTER)
    await hands.push(window.rows[0].choose)
    assert (session.profile.name, session.profile.notes) == (AWKWARD, "Clever Fox")
    await hands.wait(60)
    title = await to_title(bot)
    assert title.resume.text == f"Continue\n{AWKWARD}"

    await hands.push(title.players)
    window = title.get_node("PlayersWindow")
    for _ in range(2):
        await hands.push(window.rows[0].delete)
        await hands.push(window.delete_window.delete)
    await hands.push(window.back, Key.KEY_ESCAPE)
    assert title.play.has_focus()
    assert not title.resume.visible
