"""The Notebook's spread with a page for each learned topic: its rule and a worked example."""

from __future__ import annotations

from godot import Control, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.notebook_topics import NotebookTopics
from numerola.rules.notebook import example_of, learned_topics
from numerola.rules.puzzles import note_on
from numerola.rules.text import msg


@exposed
class NotebookFormulas(Control):
    session = onready(Session, "/root/Session")
    topics = onready(NotebookTopics, "%Topics")
    empty = onready(Control, "%Empty")
    sketches = onready(Control, "%Sketches")
    page = onready(Control, "%Page")
    title = onready(MessageLabel, "%Title")
    formula = onready(FormulaView, "%Formula")
    tip = onready(Control, "%Tip")
    rule = onready(MessageLabel, "%Rule")
    example = onready(MessageLabel, "%Example")

    def refresh(self) -> None:
        self.topics.offer(learned_topics(self.session.profile))
        self._show_page()

    def _show_page(self) -> None:
        topic = self.topics.chosen
        self.empty.visible = self.sketches.visible = topic is None
        self.page.visible = topic is not None
        if topic:
            note, example = note_on(topic), example_of(topic)
            self.title.say(note.name)
            self.formula.show_formula(note.formula)
            self.tip.visible = note.formula is not None
            self.rule.say(note.text)
            self.example.say(msg("Example: {puzzle}", puzzle=example.text), *example.solution)

    def _on_topic_picked(self) -> None:
        self._show_page()
