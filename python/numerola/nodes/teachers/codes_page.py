"""The teacher's page for making a class code."""

from __future__ import annotations

from godot import Button, exposed, onready
from numerola.nodes.teachers.page import Page
from numerola.nodes.teachers.topic_chooser import TopicChooser, name_of
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.class_codes import MOST_TOPICS, SEEDS, ClassCode, make_code
from numerola.rules.class_subjects import PLACES, SUBJECTS, WITHOUT_LEVELS
from numerola.rules.class_work import SET_SIZE
from numerola.rules.puzzles import TOPICS
from numerola.rules.text import msg

_SAME_LAND = msg("Everyone starts the land from its beginning, with the same puzzles.")
_PROMISES = {
    "mansion": msg("Everyone gets the same six clues."),
    "devlandia": msg("Everyone gets the same chests. The level makes no difference here."),
    "teahouse": msg("Everyone who plays with the same choices gets the same jars."),
    "mindwork": msg("Everyone gets the same shifts. The level makes no difference here."),
}


@exposed
class CodesPage(Page):
    chooser = onready(TopicChooser, "%Chooser")
    code = onready(MessageLabel, "%Code")
    make = onready(Button, "%Make")

    def prepare(self) -> None:
        self.chooser.offer(subject for subject in (*PLACES, *TOPICS) if subject in SUBJECTS)
        self._on_choice_changed()

    def _on_choice_changed(self) -> None:
        self.code.say()
        self.tell(
            msg("A class code gives every pupil the same puzzles."),
            msg("Choose one place, or 1–{most} topics.", most=MOST_TOPICS),
            *(msg("– {item}", item=name_of(subject)) for subject in self.chooser.chosen),
            *(_PROMISES[place] for place in self.chooser.chosen if place in WITHOUT_LEVELS),
        )

    def _on_make_pressed(self) -> None:
        seed = self.session.new_seed() % len(SEEDS)
        code = make_code(self.chooser.chosen, self.chooser.level, seed)
        if not isinstance(code, ClassCode):
            self.complain(code)
            return
        self.sound.play("right")
        self.code.say(msg("{value}", value=str(code)))
        self.tell(
            msg("Write the code on the board. Pupils enter it under Class code."),
            _PROMISES.get(code.place, _SAME_LAND)
            if code.place
            else msg("Everyone gets the same {total} puzzles, and a score.", total=SET_SIZE),
            *(msg("– {item}", item=name_of(subject)) for subject in code.subjects),
        )
