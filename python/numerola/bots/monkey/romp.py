"""The monkey's run: rounds of random input, each from a new profile somewhere in the place."""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import replace
from random import Random
from time import process_time

from godot import Engine, Vector2i
from numerola.bots.guide import Guide
from numerola.bots.monkey import fence
from numerola.bots.monkey.lookout import Lookout, Targets
from numerola.bots.monkey.paws import Paws
from numerola.bots.running import run_bot
from numerola.nodes.access.keyring import Keyring
from numerola.nodes.app.session import Session
from numerola.rules.controls.buttons import DEFAULT_BUTTONS
from numerola.rules.controls.shortcuts import DEFAULT_KEYS

_ROUND = 600
_MOST_INPUTS_AWAY = 15
_EXITS = ("ToMap", "ToTitle")
_INPUTS_BEFORE_LEAVING = 450
"""Leaving cures a stuck screen, so the lookout must have had time to notice one."""
_MOST_GUIDED_FRAMES = 4000
_UNGUIDED_ONE_IN = 4


def start(session: Session) -> None:
    async def play() -> str:
        fence.put_up(session)
        await Romp(session).play(session.launch.inputs)
        print(f"{session.launch.inputs / process_time():.0f} inputs a CPU-second", file=sys.stderr)
        return f"monkey: sent {session.launch.inputs} inputs"

    run_bot(session, play())


class Romp:
    def __init__(self, session: Session) -> None:
        self._session, self._launch, self._settings = session, session.launch, session.settings
        self._guide = Guide(session)
        self._hands = self._guide.bot.hands
        self._targets = Targets(self._hands.tree)
        self._home = ""

    async def play(self, inputs: int) -> None:
        """Each round has a seed of its own, for its puzzles too, so it can be repeated alone."""
        await self._guide.go_to_title()
        await self._guide.begin()
        self._home = self._screen()
        for seed, sent in enumerate(range(0, inputs, _ROUND), self._launch.seed or 0):
            print(f"seed {seed}", file=sys.stderr)
            dice = Random(seed)
            await self._begin_round(seed, dice)
            screens = await self._play_round(min(_ROUND, inputs - sent), dice)
            tally = ", ".join(f"{count} in {name}" for name, count in screens.most_common())
            done = sent + screens.total()
            print(f"{done} inputs, frame {Engine.get_process_frames()}: {tally}", file=sys.stderr)

    async def _begin_round(self, seed: int, dice: Random) -> None:
        """Random input seldom gets far, so the place's own bot mostly leads the way for a while."""
        session, guide = self._session, self._guide
        await guide.go_to_title()
        session.launch = replace(self._launch, seed=seed)
        session.change_settings(self._settings)
        keyring = session.get_node("/root/Device/Keyring")
        assert isinstance(keyring, Keyring)
        keyring.change(DEFAULT_KEYS, DEFAULT_BUTTONS)
        session.change_language(self._launch.lang or "en")
        self._hands.tree.root.size, self._hands.mode = Vector2i(*session.launch.size), "mouse"
        stage = dice.choice(guide.stages) if guide.stages else None
        if seed % _UNGUIDED_ONE_IN == 1:
            await guide.begin(stage)
        else:
            await guide.lead(dice.randrange(_MOST_GUIDED_FRAMES), stage)

    async def _play_round(self, inputs: int, dice: Random) -> Counter[str]:
        paws = Paws(self._session, self._hands, dice)
        lookout, screens, away = Lookout(self._session), Counter[str](), 0
        for sent in range(inputs):
            away = 0 if self._screen() == self._home else away + 1
            if away > _MOST_INPUTS_AWAY:
                await self._guide.go_back()
            screens[self._screen() if away else self._guide.bot.scenery()] += 1
            self._shut_exits(sent < _INPUTS_BEFORE_LEAVING)
            controls = self._targets.live()
            lookout.check(controls)
            await (
                paws.act(controls) if lookout.tries < 0 else paws.insist(controls, lookout.tries)
            )
        return screens

    def _shut_exits(self, shut: bool) -> None:
        scene = self._hands.tree.current_scene
        if menu := scene and scene.get_node_or_null("%PauseMenu"):
            for name in _EXITS:
                menu.get_node(f"%{name}").set_block_signals(shut)

    def _screen(self) -> str:
        scene = self._hands.tree.current_scene
        return scene.name if scene else "no screen"
