from shutil import copytree

from godot import Node
from numerola.bots.front_door import reach_title
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.resources import children_of
from numerola.nodes.ui.name_window import NameWindow
from numerola.nodes.ui.world_map import WorldMap
from numerola.services.saves.opening import open_folder
from numerola.services.saves.roster import Roster


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    hands, session = bot.hands, bot.session
    hands.mode = "touch"

    async def back():
        hands.tree.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        await hands.wait(3)

    assert not hands.tree.quit_on_go_back
    title = await reach_title(hands, session)
    await hands.push(title.play)
    assert children_of(title, NameWindow)
    await back()
    assert not children_of(title, NameWindow)

    screen = await bot.enter_land()
    pause, panel = screen.pause_menu, screen.puzzles
    await bot.play_until(screen, lambda: screen.explorer.active)
    await back()
    assert pause.visible and hands.tree.paused
    await hands.push(pause.get_node("%Settings"))
    await hands.push(pause.settings.steering)
    open_windows = []
    for _ in range(3):
        windows = (pause, pause.settings, pause.settings.steering.get_popup())
        open_windows.append(sum(window.visible for window in windows))
        await back()
    assert open_windows == [3, 2, 1]
    assert not hands.tree.paused and screen.hud.controls.visible

    await bot.play_until(screen, lambda: panel.attempt)
    await back()
    assert not (panel.attempt or pause.visible)

    await bot.play_until(screen, lambda: panel.attempt and panel.clock.visible)
    hands.tree.notification(Node.NOTIFICATION_APPLICATION_PAUSED)
    seconds_left = panel.clock.value
    copy = copytree(session.data_dir / "profiles", session.data_dir / "copy" / "profiles")
    assert open_folder(Roster(copy.parent).folder("1")).profile == session.profile
    hands.tree.notification(Node.NOTIFICATION_APPLICATION_RESUMED)
    await hands.wait(120)
    assert pause.visible and panel.clock.value == seconds_left
    await back()
    await hands.wait(10)
    assert panel.clock.value < seconds_left

    await bot.leave_by("%ToMap")
    await bot.screen(WorldMap)
    await back()
    await reach_title(hands, session)
    print("scenario: passed", flush=True)
    await back()
    await hands.wait(60)
    raise AssertionError("Back did not quit at the title screen")
