"""The card beside the panel: every hint asked for so far, or the worked solution after a slip."""

from __future__ import annotations

from godot import Control, TextureRect, exposed, onready
from numerola.nodes.motion import fade_in
from numerola.nodes.puzzles.maths_label import MathsLabel
from numerola.nodes.resources import fill, picture
from numerola.nodes.ui.large_panel import LargePanel
from numerola.nodes.ui.text_scroll import limit_texts
from numerola.rules.packs import is_pack_topic
from numerola.rules.puzzles import Attempt
from numerola.rules.text import msg


@exposed
class HelpCard(LargePanel):
    emblem = onready(TextureRect, "%HelpEmblem")
    lines = onready(Control, "%HelpLines")

    def show_attempt(self, attempt: Attempt, with_hints: bool = True) -> None:
        lines = attempt.hints if with_hints else ()
        from_pack = is_pack_topic(attempt.puzzle.topic)
        limit_texts(from_pack, self.lines)
        if attempt.finished:
            lines = () if attempt.grade.right and not from_pack else attempt.posed.solution
        self.emblem.texture = picture("icons", "notebook" if attempt.finished else "hint")
        labels = fill(self.lines, "puzzles/help_line", MathsLabel, len(lines))
        for number, (label, line) in enumerate(zip(labels, lines, strict=True), 1):
            label.say(
                line if attempt.finished else msg("{number}) {hint}", number=number, hint=line)
            )
        if not lines:
            self.hide()
        elif not self.visible:
            fade_in(self)
