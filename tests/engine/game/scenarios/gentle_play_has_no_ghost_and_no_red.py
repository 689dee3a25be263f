from dataclasses import replace

from numerola.bots.mansion import Player
from numerola.bots.running import run_bot


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen = await bot.arrive()
    seen = set()
    for thing in (screen.haunting.ghost, screen.haunting.red):
        thing.visibility_changed.connect(lambda thing=thing: seen.add(thing.name))

    async def frights(*deeds, **settings):
        bot.session.change_settings(replace(bot.session.settings, **settings))
        await bot.hands.wait(100)
        seen.clear()
        for deed in deeds:
            await deed()
        return seen

    async def wrong_answers():
        await bot.open_clue(0)
        for _ in range(12):
            await bot.answer((screen.run.code[0] + 1) % 10)
        await bot.hands.push(screen.clue.leave)

    async def wrong_code():
        await bot.rambler.use(screen.house.door)
        assert screen.padlock.count.text == "Clues found: 0 / 6"
        await bot.hands.push(screen.padlock.escape)
        await bot.hands.push(screen.padlock.leave)

    async def stand_in_the_dark():
        await bot.hands.wait(60 * 90)

    for deed in (wrong_answers, wrong_code, stand_in_the_dark):
        assert await frights(deed) == {"Ghost", "Red"}, deed
    assert await frights(wrong_answers, wrong_code, stand_in_the_dark, gentle=True) == set()
    assert await frights(wrong_code, gentle=False, reduced_motion=True) == {"Ghost"}
    assert [sparkle.is_playing() for sparkle in screen.house.sparkles.values()] == [False] * 6
    return "scenario: passed"
