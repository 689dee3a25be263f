"""One of two real games that meet in the lobby and play the Tea House."""

import os
from pathlib import Path

from godot import Key
from numerola.bots import front_door
from numerola.bots.hands import Hands
from numerola.bots.lobby import Usher, say, until, write
from numerola.bots.running import run_bot
from numerola.bots.teahouse import Player
from numerola.nodes.teahouse.teahouse_screen import TeahouseScreen
from numerola.nodes.together.door import Way
from numerola.rules.teahouse.layout import FACES
from numerola.rules.teahouse.state import TeaPhase

CODE_FILE = Path(os.environ["ROOM_CODE_FILE"])
"""Stands for reading the code aloud."""


def start(session):
    run_bot(session, (Spotter if session.language == "en" else Turner)(session).play())


class Guest(Player):
    async def open_the_lobby(self):
        await front_door.reach_title(self.hands, self.session)
        self.session.create_profile("Clever Fox")
        await self.curtain.change_screen("res://scenes/teahouse/teahouse_screen.tscn")
        self.house = await self.screen(TeahouseScreen)
        await self.album.shoot("set-up")
        await self.hands.push(self.house.set_up.together)
        self.lobby = self.house.get_node("Lobby")
        self.usher, self.team = Usher(self.hands, self.lobby), self.lobby.team
        self.corner, self.tags = (
            self.house.get_node("%ChatCorner"),
            self.house.get_node("%CallTags"),
        )
        self.parlour = self.house.parlour
        await self.album.shoot("door")

    async def until(self, done, awaited):
        await until(self.hands, done, awaited)

    async def hear(self, words):
        def heard():
            return any(words in str(line.words) for line in self.team.conversation.lines)

        await self.until(heard, words)

    def unrolled(self):
        return [scroll.unrolled for scroll in self.parlour.scrolls.values()]


class Spotter(Guest):
    async def play(self):
        await self.open_the_lobby()
        await write(self.hands, self.lobby.door.nickname, "sh1t")
        await self.hands.push(self.lobby.door.create)
        assert self.lobby.note.text == "Please choose a kinder nickname."
        await write(self.hands, self.lobby.door.nickname, "Kai")
        code = await self.usher.create(Way.COMPUTER)
        draft = CODE_FILE.with_suffix(".draft")
        draft.write_text(code)
        draft.rename(CODE_FILE)

        chat = self.lobby.chat
        await self.hear("Good job!")
        assert chat.log.get_parsed_text() == "Kai (2): [b]voi[/b] *****\nKai (2): Good job!"
        await say(self.hands, chat, "/ping")
        assert chat.note.text == "No commands work here."
        await self.album.shoot("room")
        await self.hands.push(chat.mute)
        await self.hands.push(chat.mutes[0])
        await self.album.shoot("muted")
        assert "Kai" not in chat.log.get_parsed_text()
        await self.hands.push(chat.mutes[0])
        await self.usher.start()

        await self.until(lambda: self.game.phase is TeaPhase.PLAYING, "the dark")
        assert self.unrolled() == [True, True] and self.parlour.motifs.modulate.a == 0
        await self.hear("ready")
        assert self.corner.toggle.text == "Chat (1)"
        await self.album.shoot("spotter")
        cards = self.parlour.get_node("%SpotterCards")
        pictures = [card.get_node("Motif").frame for card in cards.cards]
        assert cards.visible and pictures == [jar.scroll_motif for jar in self.game.jars]
        first, second = self.game.lit[:2]
        scroll = self.parlour.scrolls[first.wall]
        await self.hands.click(scroll.motifs.get_child(first.number % 40).global_position)
        await self.hands.push(self.corner.toggle)
        assert self.corner.toggle.text == "Chat"
        await self.hands.click(cards.cards[second.number].global_position)
        await self.album.shoot("spotter-chat")
        await self.until(lambda: sum(jar.done for jar in self.game.jars) == 2, "two right jars")
        assert self.house.record.game is None
        await self.hear("bye")
        await self.leave_by("%Retreat")
        assert self.team.room is None and self.house.set_up.visible
        return "scenario: passed"


class Turner(Guest):
    async def play(self):
        await self.open_the_lobby()
        await write(self.hands, self.lobby.door.nickname, "Kai")
        await self.hands.push(self.lobby.door.ways[Way.SERVER])
        await self.hands.push(self.lobby.door.join)
        assert self.lobby.note.text.startswith("Valitse ensin palvelin.")
        await self.album.shoot("no-server")
        await self.until(CODE_FILE.exists, "the code")
        code = CODE_FILE.read_text()
        wrong = code[:3] + ("A" if code[3] != "A" else "B")
        assert not await self.usher.join(Way.NETWORK, wrong, "127.0.0.1")
        assert "koodi" in self.lobby.note.text
        await self.album.shoot("wrong-code")
        mode, self.hands.mode = self.hands.mode, "pad"
        await self.hands.push(self.lobby.door.ways[Way.COMPUTER])
        assert self.lobby.note.text == "Kirjoita painamalla kentän kohdalla A."
        await self.hands.wait(10)
        await self.hands.push(self.lobby.door.pad.keys[""])
        assert self.lobby.door.code.text == code[:3]
        assert await self.usher.join(Way.COMPUTER, code)

        chat = self.lobby.chat
        await say(Hands(self.hands.tree, mode), chat, "[b]voi[/b] v1ttu")
        await self.hands.push(chat.quick)
        await self.album.shoot("replies")
        while chat.reply_sheet.visible:
            await self.hands.push(chat.replies[-1])
        self.hands.mode = mode
        await self.until(lambda: self.house.light.visible, "the deal")

        await self.album.shoot("ready", 30)
        await self.hands.push(self.house.light, Key.KEY_ENTER)
        await self.until(lambda: self.game.phase is TeaPhase.PLAYING, "the dark")
        assert self.unrolled() == [False, False] and self.parlour.motifs.modulate.a == 1
        assert not self.parlour.get_node("%SpotterCards").cards
        assert not any(scroll.tab.visible for scroll in self.parlour.scrolls.values())
        await self.chat("ready, swede")  # Some of these letters also steer and turn.
        await self.hands.push(self.corner.toggle, Key.KEY_ESCAPE)
        await self.until(lambda: len(self.tags.tags) == 2, "two calls")
        await self.album.shoot("called")
        for shelf, tag in list(self.tags.tags.items()):
            jar, wanted = self.game.jar(shelf), tag.get_node("Motif").frame
            for _ in range((jar.motifs.index(wanted) - jar.face) % FACES):
                await self.touch_jar(shelf)
        await self.until(lambda: not self.tags.tags, "two right jars")
        await self.chat("bye")
        await self.until(lambda: self.house.set_up.visible, "the host to leave")
        assert self.team.room is None and "sulki huoneen" in self.house.set_up.note.text
        await self.album.shoot("host-left")
        return "scenario: passed"

    async def chat(self, words):
        await self.hands.push(self.corner.toggle, Key.KEY_T, "chat")
        await self.album.shoot("turner-chat")
        await say(self.hands, self.corner.chat, words)
