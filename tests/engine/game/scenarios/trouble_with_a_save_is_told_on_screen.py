from dataclasses import replace

from godot import Key, Node
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.app.curtain import TITLE_SCREEN


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    session, hands = bot.session, bot.hands
    await bot.enter_land()
    folder = session.roster.folder("1")
    for notes in ("the previous save", "the latest save"):
        session.profile = replace(session.profile, notes=notes)
        session.notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
        assert notes in folder.latest.read_text("utf-8")
    await bot.curtain.change_screen(TITLE_SCREEN)

    with folder:
        assert "another window" in await continue_and_read(bot, "in-use")
    folder.latest.write_text('{"format": 999}')
    assert "newer Numerola" in await continue_and_read(bot, "too-new")
    assert (session.playing, folder.latest.read_text()) == (False, '{"format": 999}')
    folder.latest.write_text("{")
    assert "was damaged" in await continue_and_read(bot, "fell-back")
    assert session.profile.notes == "the previous save"
    await hands.wait(60)
    session.flush()
    assert (folder.path / "damaged-1.json").read_text() == "{"

    # No disk can write into a folder that has become a file.
    folder.path.rename(folder.path.with_name("elsewhere"))
    folder.path.touch()
    session.profile = replace(session.profile, notes="unsaved")
    while not bot.curtain.save_warning.visible:
        await hands.wait()
    await bot.album.shoot("cannot-save")
    return "scenario: passed"


async def continue_and_read(bot, shot):
    title = bot.hands.tree.current_scene
    await bot.hands.push(title.resume)
    notice = title.get_node("Notice")
    await bot.album.shoot(shot)
    words = notice.body.text
    await bot.hands.push(notice.proceed, Key.KEY_ENTER)
    return words
