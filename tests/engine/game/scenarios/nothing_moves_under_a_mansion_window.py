from godot import Key, Vector2
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot

WALKING_KEYS = (Key.KEY_W, Key.KEY_A, Key.KEY_S, Key.KEY_D, Key.KEY_LEFT, Key.KEY_DOWN)


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen = await bot.arrive()

    async def moves():
        spots = {screen.view.walker.spot}
        for key in WALKING_KEYS:
            await bot.hands.press(key)
            spots.add(screen.view.walker.spot)
        await bot.hands.click(Vector2(12, 200))
        await bot.hands.wait(20)
        return len(spots | {screen.view.walker.spot}) > 1

    async def stands_still_until_escape(window):
        assert window.visible
        assert not await moves(), window.name
        await bot.hands.press(Key.KEY_ESCAPE)
        assert not window.visible
        assert not screen.pause_menu.visible

    assert await moves()
    await bot.open_clue(0)
    await bot.hands.press(Key.KEY_N)
    assert not screen.notebook.practice_tab.visible
    await stands_still_until_escape(screen.notebook)
    await stands_still_until_escape(screen.clue)
    assert screen.run.clues[0].puzzle.topic in bot.session.profile.topics
    assert bot.session.profile.recent == (screen.run.clues[0].puzzle,)

    for key in (Key.KEY_E, Key.KEY_ENTER, Key.KEY_SPACE):
        await bot.hands.press(key)
        assert not screen.clue.remark.visible, "the key that opened the clue also submitted"
        await stands_still_until_escape(screen.clue)

    await bot.rambler.use(screen.house.door)
    await stands_still_until_escape(screen.padlock)
    await bot.hands.press(Key.KEY_ESCAPE)
    await stands_still_until_escape(screen.pause_menu)
    assert await moves()
    return "scenario: passed"
