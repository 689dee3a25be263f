"""Gives each event its sound and its words."""

from __future__ import annotations

from godot import Node, exposed, onready, spawn
from numerola.nodes.app.sound import Sound
from numerola.nodes.devlandia.desk import ChallengeDesk
from numerola.nodes.devlandia.hud.hud import DevlandiaHud
from numerola.nodes.devlandia.speech import Speech
from numerola.rules.devlandia import events
from numerola.rules.devlandia.events import Event

_SOUNDS: dict[type[Event], str] = {
    events.Found: "pick_up",
    events.Ate: "eat",
    events.Hurt: "heart_lost",
    events.Downed: "downed",
    events.Revived: "revived",
    events.Dug: "dig",
    events.BadgeEarned: "badge",
    events.Achieved: "chest_open",
}


@exposed
class Herald(Node):
    sound = onready(Sound, "/root/Sound")
    hud = onready(DevlandiaHud, "%Hud")
    desk = onready(ChallengeDesk, "%Desk")
    speech = onready(Speech, "%Speech")

    def tell(self, event: Event) -> None:
        if sound := _SOUNDS.get(type(event)):
            self.sound.play(sound)
        match event:
            case events.Noted(message):
                self.hud.log(message)
            case events.Said(speaker, message):
                spawn(self.speech.tell(speaker, message))
            case events.Found(cheer):
                self.hud.pop(cheer)
            case events.Ate(_, cheer):
                self.hud.pop(cheer)
                self.hud.flash(hurt=False)
            case events.Hurt():
                self.hud.flash(hurt=True)
            case events.Answered(_, judged) if self.desk.window:
                self.desk.window.show_judged(judged)
