"""A visit to a person: their words, and the trial or the errand that follows."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from godot import Control, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.errands.errand_screen import ErrandScreen
from numerola.nodes.lands.host import Host
from numerola.nodes.lands.party import EYE_LINE, UNDER_A_NOTICE, Party
from numerola.nodes.motion import wait
from numerola.nodes.resources import add_scene, picture
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.effect import show_effect
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.kinds import Fighter, Skill
from numerola.rules.journey.progress import passed, sitting_at, with_sitting
from numerola.rules.journey.story import Conversation, Trial
from numerola.rules.journey.trial import against_the_clock, answered
from numerola.rules.learning import known_topics
from numerola.rules.terrain import Cell
from numerola.rules.text import msg, msg_plural

_ABOVE_THE_EASEL = 70
_LEAP = msg("You know this! Solve one more on your own, and the trial is passed.")


@exposed
class Visit(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    view = onready(WorldView, "%WorldView")
    screen = onready(Control, "..")

    host: Host
    party: Party

    def __init__(self) -> None:
        self.errand: ErrandScreen | None = None

    async def pay(
        self, person: Actor, talk: Conversation, occupied: Set[Cell] = frozenset()
    ) -> None:
        """Hear a conversation out. A visit that is resumed goes on without the words."""
        person.show_bubble(None)
        if self.host.content.people[person.id].opens_at is None:
            person.face(self.party.leader.cell)
        self.party.gather_round(person, occupied)
        self.view.look_at(person.body, Vector2.ZERO)
        if self.session.journey.talking_to != person.id:
            await self.host.say(talk.lines)
        journey = replace(self.session.journey, talking_to=person.id)
        self.session.journey = journey.marked(talk.mark) if talk.mark else journey
        beside = self.host.panel.elbow_room(self.view)
        self.view.look_at(
            person.body, beside + Vector2(0, _ABOVE_THE_EASEL / self.view.magnification)
        )
        if talk.opens:
            await self._run_errand(talk.opens)
        done = talk.trial is not None and await self._sit(talk.trial)
        self.session.journey = replace(self.session.journey, talking_to=None)
        if talk.trial and done:
            await self._reward(talk.trial, person)

    async def _run_errand(self, name: str) -> None:
        self.errand = add_scene(self.screen, f"errands/{name}", ErrandScreen)
        self.screen.move_child(self.errand, self.host.dialogue.get_index())
        await self.errand.visit(self.host)
        self.errand.queue_free()
        self.errand = None

    async def _sit(self, trial: Trial) -> bool:
        """Ask a trial's questions. Return False if the player leaves the rest for later."""
        panel, journey = self.host.panel, self.session.journey
        sitting = sitting_at(journey, trial, self.session.recent, self.session.class_level)
        self.session.journey = with_sitting(journey, sitting)
        self.sound.play_music("puzzle")
        if trial.skill:
            panel.open(msg("Trial: {skill}", skill=trial.skill.name), trial.skill.look.icon)
        else:
            panel.open(trial.name or self.host.person.name, trial.icon)
        while not sitting.passed:
            panel.show_stars(sitting.right, len(trial.questions))
            seconds = sitting.question.seconds * self.session.settings.timer_scale
            news = [_LEAP] if sitting.leaping and not self.session.journey.attempts else []
            news += [against_the_clock(seconds)] if seconds else []
            if news:
                await panel.brief(*news)
            if (attempt := await self.host.ask(sitting.puzzle, seconds=seconds)) is None:
                break
            sitting = answered(sitting, attempt, known_topics(self.session.guide))
            self.session.journey = replace(with_sitting(self.session.journey, sitting), attempts=())
            panel.show_stars(sitting.right, len(trial.questions))
            await panel.acknowledge()
        panel.close()
        return sitting.passed

    async def _reward(self, trial: Trial, person: Actor) -> None:
        self.session.journey = passed(self.session.journey, trial)
        if trial.hero and trial.skill:
            await self._announce(trial.hero, trial.skill)
        elif trial.gold:
            self.sound.play("coin")
            await self.host.notice.announce(
                picture("icons", trial.icon),
                msg("Well done!"),
                msg_plural("You earned {count} coin.", "You earned {count} coins.", trial.gold),
            )
        if self.host.content.people[person.id].opens_at == trial.id:
            self.view.look_at(person.body, EYE_LINE)
            self.sound.play("gate")
            self.view.shake(5)
            show_effect(self.view.board, "burst", person.cell)
            person.rest("open")
            await wait(self, 1.4)
        await self.host.say(trial.passed)

    async def _announce(self, learner: Fighter, skill: Skill) -> None:
        hero = next(hero for hero in self.party.heroes if hero.id == learner.id)
        self.sound.play("learn")
        hero.facing = "se"
        hero.rest("cheer")
        self.view.look_at(hero.body, UNDER_A_NOTICE)
        show_effect(self.view.board, "sparkle", hero.cell)
        await wait(self, 0.9)
        await self.host.notice.announce(
            picture("icons", skill.look.icon),
            msg("New skill!"),
            msg("{hero} learned {skill}.", hero=learner.name, skill=skill.name),
            skill.description,
        )
        hero.rest()
        self.view.look_at(hero.body, Vector2.ZERO)
