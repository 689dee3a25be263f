from godot import Key, MouseButton, Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    hands, screen = bot.hands, await bot.enter_land()
    view, desk = screen.view, screen.battle.desk
    await bot.play_until(screen, lambda: desk.battle)
    terrain = desk.battle.terrain
    summit = max(terrain.tiles, key=lambda cell: (terrain.height(cell), cell))
    zooms = []
    for zoom in (hands.press(Key.KEY_MINUS), hands.press(Key.KEY_PLUS)):
        await zoom
        zooms.append(view.magnification)
        await hands.hover(view.to_screen(screen.board.top_of(summit)))
        assert desk.aim.cursor == summit
    await hands.click(Vector2(320, 180), MouseButton.MOUSE_BUTTON_WHEEL_UP)
    assert [*zooms, view.magnification] == [1, 1.5, 2]

    before = view.to_world(Vector2.ZERO)
    for _ in range(10):
        await hands.press(Key.KEY_D)
    assert view.to_world(Vector2.ZERO).x > before.x
    return "scenario: passed"
