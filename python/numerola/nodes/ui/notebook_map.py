"""The Notebook's map of topics: the places on the left, and one place's trail on the right."""

from __future__ import annotations

from functools import partial

from godot import Button, Control, InstancePlaceholder, exposed, onready, signal
from numerola.nodes.access.naming import name_control
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.resources import children_of
from numerola.nodes.ui.icon_row import IconRow
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.notebook_landmark import NotebookLandmark
from numerola.nodes.ui.notebook_stop import star_icons
from numerola.nodes.ui.notebook_trail import NotebookTrail
from numerola.rules.learning import topic_title
from numerola.rules.learning.chart import Stop, suggested, trail
from numerola.rules.text import msg
from numerola.services.places import load_atlas


@exposed
class NotebookMap(Control):
    practice_requested = signal(str)

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    places = onready(Control, "%Places")
    heading = onready(MessageLabel, "%Heading")
    trail = onready(NotebookTrail, "%Trail")
    title = onready(MessageLabel, "%Title")
    stars = onready(IconRow, "%Stars")
    mastery = onready(MessageLabel, "%Mastery")
    tally = onready(MessageLabel, "%Tally")
    outlook = onready(MessageLabel, "%Outlook")
    legend = onready(Control, "%Legend")
    begin = onready(Button, "%Begin")

    def __init__(self) -> None:
        self.offers_practice = True
        self.chosen: str | None = None
        self._landmark: NotebookLandmark | None = None

    def _ready(self) -> None:
        self.landmarks = {it.place: it for it in children_of(self.places, NotebookLandmark)}
        for landmark in self.landmarks.values():
            landmark.pressed.connect(partial(self._on_landmark_pressed, landmark))

    def refresh(self) -> None:
        """Open where the player is, and afterwards where they last looked."""
        if isinstance(island := self.get_node("Sea/Island"), InstancePlaceholder):
            island.create_instance(True)  # Its pictures are large, and every screen has a Notebook.
        for landmark in self.landmarks.values():
            landmark.show_stops(self._stops(landmark))
            known = load_atlas().places.get(landmark.place)
            name_control(landmark, known.name if known else msg("Question packs"))
        shown = {place: it for place, it in self.landmarks.items() if it.visible}
        if self._landmark not in shown.values():
            self._landmark = None
        here = shown.get(self.session.profile.place or "numerola", shown["numerola"])
        self._show_place(self._landmark or here)

    def _stops(self, landmark: NotebookLandmark) -> list[Stop]:
        profile = self.session.profile
        return trail(landmark.place or None, profile.knowledge, profile.topics, self.session.today)

    def _show_place(self, landmark: NotebookLandmark) -> None:
        self._landmark, stops = landmark, self._stops(landmark)
        for other in self.landmarks.values():
            other.button_pressed = other is landmark
        place = load_atlas().places.get(landmark.place)
        self.heading.say(place.name if place else msg("Question packs"))
        stop = next((it for it in stops if it.topic == self.chosen), None) or suggested(stops)
        self.chosen = stop.topic
        self.trail.show_stops(stops, stop, landmark.ground)
        self._show_card(stop)

    def _show_card(self, stop: Stop) -> None:
        self.title.say(topic_title(stop.topic))
        self.stars.show_icons(star_icons(stop.record.mastery))
        self.mastery.say(stop.record.mastery.title)
        self.tally.say(stop.tally)
        self.outlook.say(stop.outlook)
        self.outlook.theme_type_variation = "InkRight" if stop.due else "InkSmall"
        self.legend.visible = stop.due
        self.begin.visible = self.offers_practice and stop.practisable

    def _on_landmark_pressed(self, landmark: NotebookLandmark) -> None:
        self.sound.play("page")
        self._show_place(landmark)

    def _on_stop_picked(self, topic: str) -> None:
        self.sound.play("click")
        self.chosen = topic
        self.refresh()
        if self.begin.visible:
            self.begin.grab_focus()

    def _on_begin_pressed(self) -> None:
        if self.chosen:
            self.practice_requested.emit(self.chosen)
