from contextlib import asynccontextmanager

from godot import Key, spawn
from numerola.bots import lobby
from numerola.bots.devlandia import Player
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.devlandia_screen import DevlandiaScreen
from numerola.nodes.together.colours import COLOURS
from numerola.nodes.together.signs import SIGNS
from numerola.rules.devlandia.state import Feat, Food, Region
from numerola.rules.rooms.protocol import Act, Ping, Say, Start, Welcomed
from numerola.services.rooms.dialling import dial
from numerola.services.rooms.host import LocalHost
from numerola.services.rooms.link import RoomLink


class Cable:
    cut = False

    @asynccontextmanager
    async def dial(self, url):
        self.check()
        async with dial(url) as self.socket:
            yield self

    async def send(self, text):
        self.check()
        await self.socket.send(text)

    async def recv(self):
        text = await self.socket.recv()
        self.check()
        return text

    def check(self):
        if self.cut:
            raise OSError("the cable is cut")


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen, hands = await bot.arrive(), bot.hands
    team, host, cable = screen.team, LocalHost(), Cable()
    await bot.use("Keeper")

    async def until(done):
        await lobby.until(hands, done, f"line {done.__code__.co_firstlineno}")

    async def welcome(link):
        heard = []
        await until(lambda: heard.extend(link.poll()) or heard)
        assert isinstance(heard[0], Welcomed)
        return heard[0]

    mia, pia, mine = (RoomLink(host.route, dial=it) for it in (None, None, cable.dial))
    mia.create("devlandia", "Mia", "no-such-class")
    code = (await welcome(mia)).room.code
    pia.join(code, "Pia", "tank")
    await welcome(pia)
    mia.send(Start())
    mine.join(code, "Kai", "mage")
    team.enter(mine)
    await until(lambda: team.room and team.room.started)
    team.held = True
    spawn(bot.curtain.go_on(), owner=bot.curtain)
    screen = bot.devlandia = await bot.screen(DevlandiaScreen)
    solo, trip, log = bot.session.profile.devlandia, screen.expedition, screen.hud.event_log.newest
    assert (solo.explorer.bag, bot.game.explorer.bag) == ((Food.SOUP,), ())

    mia.send(Act({"walk": trip.here.to_json()}))
    pia.send(Act({"walk": ["forest", 5, 5]}))
    await until(lambda: len(trip.dots.dots) == 2 and trip.crew.mine.at)
    assert [region for region, _ in trip.dots.dots] == [Region.PEAKS, Region.FOREST]
    assert len({SIGNS[COLOURS.index(colour)] for _, colour in trip.dots.dots}) == 2
    assert len(set(SIGNS)) == len(COLOURS)
    assert [tag.text for tag in trip.company.tags.values()] == ["Mia"]
    assert trip.bar.room.text == f"ROOM {code} · 3 online"

    await hands.type("/mute pia")
    await hands.press(Key.KEY_ENTER)
    await hands.press(Key.KEY_ESCAPE)
    pia.send(Say("Boo"))
    pia.send(Act({"badge": "sql"}))
    await until(lambda: log.text == "Pia earned the SQL badge.")
    assert not team.conversation.lines
    mia.send(Ping("the-moon", 1, 1))
    mia.send(Say("Hi"))
    await until(lambda: trip.bar.chat.text == "Chat (1)")
    assert not trip.company.marks

    mia.send(Act({"give": "herb", "to": team.me, "number": 1}))
    await until(lambda: bot.game.explorer.bag == (Food.HERB,))
    await bot.rambler.use(screen.view.zone.props["Gate"])
    await until(lambda: screen.desk.window)
    cable.cut, locks = True, bot.game.locks
    for feat, answer in (
        ("gate", locks.gate.wanted()),
        ("tower", list(locks.circuit.solutions()[0])),
        ("survey", None),
        ("cache", None),
        ("cipher", locks.cipher.place),
        ("semicolon", locks.cipher.place),
    ):
        mia.send(Act({"achieve": feat, "answer": answer}))
    await until(lambda: "rejoining" in trip.bar.room.text)
    assert Feat.GATE not in bot.game.shared.feats
    cable.cut = False
    await until(lambda: screen.ending.visible)
    assert screen.desk.window is None
    assert bot.game.explorer.bag == (Food.HERB,)
    assert bot.session.profile.devlandia == solo

    team.leave()
    for each in (pia, mia, host):
        each.close(5)
    return "scenario: passed"
