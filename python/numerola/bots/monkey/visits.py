"""The monkey's run through the windows that lead outside: a short round in each, by turns."""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from godot import Image, Vector2i
from numerola.bots.guide import Guide
from numerola.bots.monkey.doorman import VISITS, Doorman
from numerola.bots.monkey.lookout import Lookout, Targets
from numerola.bots.monkey.parrot import start_parrot
from numerola.bots.monkey.paws import Paws
from numerola.bots.monkey.playmate import Playmate
from numerola.bots.monkey.yard import Yard
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session
from numerola.nodes.together.team import Team

_ROUND = 600
_MOST_INPUTS_AWAY = 3
_HELPED, _PATIENT = 0.15, 0.5
"""The chances that a window is filled in, and that the server may answer, before an input."""
_FILES = {
    "sums.csv": "question,answer\n" + "".join(f"{n} + 1,{n + 1}\n" for n in range(8)),
    "broken.csv": "question\n1 + 1\n",
    "broken.png": "no picture",
}


def start(session: Session) -> None:
    async def play() -> str:
        await Visits(session, Yard(session)).play(session.launch.inputs)
        return f"monkey: sent {session.launch.inputs} inputs"

    run_bot(session, play())


class Visits:
    def __init__(self, session: Session, yard: Yard) -> None:
        self._session, self._yard, self._guide = session, yard, Guide(session)
        self._hands = self._guide.bot.hands
        self._doorman = Doorman(self._guide.bot, yard.server)
        self._targets = Targets(self._hands.tree)
        self._settings = replace(session.settings, owl_address=start_parrot())
        team = session.get_node("/root/Team")
        assert isinstance(team, Team)
        self._team = team
        _lay_out_files(yard.folder)

    async def play(self, inputs: int) -> None:
        """A round's seed chooses its window too."""
        session = self._session
        for seed, sent in enumerate(range(0, inputs, _ROUND), session.launch.seed or 0):
            print(f"seed {seed}", file=sys.stderr)
            await self._guide.go_to_title()
            session.change_settings(self._settings)
            session.change_language("en")
            self._hands.tree.root.size = Vector2i(*session.launch.size)
            windows = await self._play_round(seed, min(_ROUND, inputs - sent))
            tally = ", ".join(f"{count} in {name}" for name, count in windows.most_common())
            print(f"{sent + windows.total()} inputs: {tally}", file=sys.stderr)

    async def _play_round(self, seed: int, inputs: int) -> Counter[str]:
        doorman, dice = self._doorman, Random(seed)
        visit, name = VISITS[seed % len(VISITS)], f"Monkey{seed % 10**6}"
        paws, lookout = Paws(self._session, self._hands, dice), Lookout(self._session)
        playmate = Playmate(self._team, self._yard.server, Random(seed))
        windows, away = Counter[str](), _MOST_INPUTS_AWAY
        for _ in range(inputs):
            away = 0 if doorman.window or self._team.room else away + 1
            if away > _MOST_INPUTS_AWAY:
                self._hands.mode, away = "mouse", 0
                await doorman.open(visit, name)
            if dice.random() < _PATIENT:
                await doorman.wait_for_the_server()
            if dice.random() < _HELPED:
                await doorman.help(name, playmate, visit, dice)
            doorman.fill_in_the_server()
            playmate.play()
            windows[self._whereabouts()] += 1
            controls = self._targets.live()
            lookout.check(controls)
            await (
                paws.act(controls) if lookout.tries < 0 else paws.insist(controls, lookout.tries)
            )
        playmate.leave()
        self._team.leave()
        return windows

    def _whereabouts(self) -> str:
        if room := self._team.room:
            return "a team's game" if room.started else "a room"
        window = self._doorman.window
        return type(window).__name__ if window else "other screens"


def _lay_out_files(folder: Path) -> None:
    """Give the file picker something to choose."""
    for name, text in _FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    photo = Image.create_empty(300, 200, False, Image.Format.FORMAT_RGB8)
    (folder / "photo.png").write_bytes(bytes(photo.save_png_to_buffer()))
