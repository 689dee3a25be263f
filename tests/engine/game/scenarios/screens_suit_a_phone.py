from godot import BaseButton, Rect2, Vector2, Vector2i
from numerola.bots.front_door import reach_title
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.resources import children_of
from numerola.nodes.ui.name_window import NameWindow

SAFE = Rect2(36, 0, 736, 360)


def start(session):
    run_bot(session, play(Playthrough(session)))


def misfits(screen):
    """Name the targets that are too small for a finger, or under a notch."""
    targets = [
        button
        for button in screen.find_children("*", "BaseButton", True, False)
        if button.is_visible_in_tree() and not button.is_in_group("keeps_its_size")
    ]
    assert targets
    return [
        f"{target.get_path()} {target.get_global_rect()}"
        for target in targets
        if min(target.size) < 44 or not SAFE.encloses(target.get_global_rect())
    ]


async def play(bot):
    hands, device = bot.hands, bot.session.get_node("/root/Device")
    hands.mode, hands.tree.root.size = "touch", Vector2i(800, 360)
    title = await reach_title(hands, bot.session)
    await hands.push(title.play)
    (naming,) = children_of(title, NameWindow)
    lift = device.get_node("KeyboardLift")
    lift.keyboard_height = lambda: 220
    await hands.wait(3)
    field = naming.field
    assert (field.get_global_transform_with_canvas() * field.size).y <= 140
    lift.keyboard_height = lambda: 0
    naming.close()
    await hands.wait(3)
    assert not hands.tree.root.canvas_transform.origin

    screen = await bot.enter_land()
    await bot.play_until(screen, lambda: screen.explorer.active)
    device.get_node("Notches").safe_area = lambda: SAFE
    await hands.wait(70)
    kit = screen.hud.controls
    assert kit.get_global_rect() == screen.hud.get_global_rect() == SAFE
    assert screen.view.magnification == 2
    assert misfits(screen) == []

    for reached in (
        lambda: screen.puzzles.attempt,
        lambda: screen.battle.desk.battle,
        lambda: screen.visit.errand,
        lambda: screen.visit.errand and screen.visit.errand.has_node("%Leave"),
    ):
        await bot.play_until(screen, reached)
        await hands.wait(30)
        assert misfits(screen) == [], misfits(screen)
    assert not screen.puzzles.field.virtual_keyboard_enabled

    await bot.play_until(screen, lambda: screen.explorer.active)
    await hands.push(screen.hud.get_node("%Notebook"))
    book = screen.notebook
    await hands.push(book.practice_tab)
    (topics,) = book.practice.find_children("*", "ScrollContainer", True, False)
    topics.get_child(0).custom_minimum_size = Vector2(0, 900)
    buttons = children_of(topics.get_child(0), BaseButton)
    chosen = [button.button_pressed for button in buttons]
    start = buttons[-1 if len(buttons) < 6 else 5].get_global_rect().get_center()
    await hands.drag(start, start - Vector2(0, 60))
    assert topics.scroll_vertical >= 30
    assert [button.button_pressed for button in buttons] == chosen
    return "scenario: passed"
